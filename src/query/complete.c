/* --complete: what may follow on a command line, for the shells' completion. */
#include "options.h"

#include "clbuiltins/constants.h"
#include "clbuiltins/platform.h"

typedef struct {
    job *job;
    clb_objects library;
    clb_text typed; /* the start that a candidate must have */
    map endings;
} completion;

static void offer(completion *self, clb_text candidate)
{
    const size_t typed = self->typed.length;
    if (candidate.length >= typed && memcmp(candidate.data, self->typed.data, typed) == 0)
        map_intern(self->job, &self->endings, text_skip(candidate, typed));
}

/* The identifier that the text ends with, or else all that follows its last space. */
static clb_text last_word(clb_text text, bool is_identifier)
{
    const char *start = text.data + text.length;
    while (start > text.data && (is_identifier ? clb_is_word(start[-1]) : !clb_is_space(start[-1])))
        start--;
    return text_between(start, text.data + text.length);
}

static void offer_extensions(completion *self)
{
    const clb_tables *tables = self->library.tables;
    for (size_t flag = 0; clb_flag_name(tables, flag); flag++) {
        if (is_extension_or_feature(tables, flag))
            offer(self, text_of(clb_flag_name(tables, flag)));
    }
}

static void offer_queries(completion *self)
{
    const clb_objects *library = &self->library;
    for (clb_name name = 0; name < clb_name_count(library->tables); name++)
        offer(self, clb_name_text(library->tables, name));
    for (uint16_t base = 1; clb_base_name(library->tables, base); base++) {
        if (clb_base_kind(library->tables, base) != CLB_KIND_PLACEHOLDER)
            offer(self, text_of(clb_base_name(library->tables, base)));
    }
    clb_definition definition;
    for (size_t index = 0; clb_definition_at(library->constants, index, &definition); index++)
        offer(self, text_of(definition.name));
    offer_extensions(self);
}

static void offer_values(completion *self, const char *option, clb_text value)
{
    const clb_tables *tables = self->library.tables;
    self->typed = value;
    if (strcmp(option, "cl-std") == 0) {
        clb_language language;
        for (size_t index = 0; clb_language_at(tables, index, &language); index++) {
            buffer name = {0};
            FORMAT(self->job, &name, clb_language_format, tables, language);
            offer(self, buffer_text(&name));
        }
    } else if (strcmp(option, "target") == 0) {
        for (clb_target target = 0; clb_target_name(tables, target); target++)
            offer(self, text_of(clb_target_name(tables, target)));
    } else if (strcmp(option, "cl-ext") == 0 || strcmp(option, "extensions") == 0) {
        self->typed = last_word(value, true);
        offer_extensions(self);
        if (strcmp(option, "cl-ext") == 0)
            offer(self, text_of("all"));
    }
}

/* Clang's own options have one dash. */
static void offer_options(completion *self, const struct option *options)
{
    for (const struct option *known = options; known->name; known++) {
        const bool is_clangs = text_starts_with(text_of(known->name), "cl-");
        offer(self, format_text(self->job, "%s%s%s", is_clangs ? "-" : "--", known->name,
                                known->has_arg ? "=" : ""));
    }
}

/* Returns the name of the option that the word spells, if that option takes a value. */
static const char *option_with_value(const struct option *options, clb_text word)
{
    const size_t dashes = (size_t)text_starts_with(word, "-") + text_starts_with(word, "--");
    for (const struct option *known = options; known->name && dashes > 0; known++) {
        if (known->has_arg && clb_text_is(text_skip(word, dashes), known->name))
            return known->name;
    }
    return NULL;
}

const char *list_completions(job *job, const struct option *options, const char *line)
{
    const clb_text word = last_word(text_of(line), false);
    const char *awaiting =
        option_with_value(options, last_word(text_trim(text_between(line, word.data)), false));
    clb_text value = word;
    const char *joined = option_with_value(options, text_cut(&value, '='));
    completion self = {.job = job, .library = clb_builtin_objects(), .typed = word};
    if (awaiting) {
        offer_values(&self, awaiting, word);
    } else if (joined && value.data) {
        offer_values(&self, joined, value);
    } else if (text_starts_with(word, "-")) {
        offer_options(&self, options);
    } else {
        self.typed = last_word(word, true);
        offer_queries(&self);
    }
    buffer out = {0};
    for (size_t index = 0; index < self.endings.entries.count; index++)
        buffer_printf(job, &out, "%s\n", map_key(&self.endings, index).data);
    return buffer_text(&out).data;
}

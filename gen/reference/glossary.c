/* The entries of what is no function: types, constants, macros, extensions and features. */
#include "reference.h"

#include "clb/facts/facts.h"
#include "clb/types/type.h"

#include <stdlib.h>

typedef enum { ADDS_FUNCTION, ADDS_TYPE, ADDS_CONSTANT, ADDS_KINDS } addition_kind;

typedef struct {
    buffer names[ADDS_KINDS];
    const entry *latest;
} additions;

typedef struct {
    outline *outline;
    job *job;
    const clb_objects *library;
    conditions *known;
    additions *of_flags; /* what each brings */
    buffer *of_bases;    /* the constants that are meant for each */
} glossary;

static chapter open_chapter(const glossary *self, const char *title)
{
    return (chapter){.title = text_of(title),
                     .anchor = claim_anchor(self->outline, "topic-", text_of(title)),
                     .division = "Besides functions"};
}

static void close_chapter(const glossary *self, const chapter *finished)
{
    if (finished->entries.count > 0)
        APPEND(self->job, self->outline->chapters, *finished);
}

/* Notes, for each flag in a gate, that the flag adds the entry. The flag's own entry lists these.
 */
static void credit_flags(const glossary *self, clb_gate gate, const entry *added,
                         addition_kind kind)
{
    const clb_tables *tables = self->library->tables;
    const clb_gate_record record = clb_view_gates(tables)[gate];
    if (record.op == CLB_GATE_AND || record.op == CLB_GATE_OR) {
        credit_flags(self, record.left, added, kind);
        credit_flags(self, record.right, added, kind);
    } else if (record.op == CLB_GATE_FLAG || record.op == CLB_GATE_ASKED) {
        const size_t flags[] = {record.right, clb_view_flags(tables)[record.right].twin};
        for (size_t index = 0; index < COUNT(flags); index++) {
            additions *list = &self->of_flags[flags[index]];
            if (!list->latest || !clb_same_text(list->latest->title, added->title))
                add_word(self->job, &list->names[kind], added->title);
            list->latest = added;
        }
    }
}

static void credit_functions(const glossary *self, const chapter *functions)
{
    for (size_t index = 0; index < functions->entries.count; index++) {
        const entry *each = functions->entries.items[index];
        for (size_t at = 0; !each->head && at < each->overloads.count; at++)
            credit_flags(self, clb_describe(self->library->tables, each->overloads.items[at]).gate,
                         each, ADDS_FUNCTION);
    }
}

/* Gives the entry a meaning with those facts, and with what the library says of its name. */
static void add_meaning(glossary *self, entry *to, need_set needs, worded_facts facts)
{
    const clb_description said = describe_name(self->job, self->library, to->title);
    const worded_facts more = description_in_words(self->job, &said);
    for (size_t index = 0; index < more.count; index++)
        APPEND(self->job, facts, more.items[index]);
    APPEND(self->job, to->content.meanings,
           (meaning){.summary = text_of(said.summary),
                     .known = self->known,
                     .needs = needs,
                     .facts = facts});
}

static clb_text type_text(const glossary *self, clb_type type)
{
    buffer text = {0};
    FORMAT(self->job, &text, clb_type_format, self->library->tables, type);
    return buffer_text(&text);
}

static void add_definition(glossary *self, entry *to, const clb_definition *defined)
{
    job *job = self->job;
    worded_facts facts = {0};
    add_worded_fact(self->job, &facts, "parameters", text_of(defined->params), FACT_CODE);
    add_worded_fact(self->job, &facts, "value", text_of(defined->value), FACT_CODE);
    if (defined->type.base != CLB_BASE_OTHER)
        add_worded_fact(self->job, &facts, "type", type_text(self, defined->type), FACT_CODE);
    if (defined->value_of != CLB_BASE_OTHER && defined->value_of != defined->type.base)
        add_worded_fact(self->job, &facts, "for",
                        type_text(self, (clb_type){.base = defined->value_of}), FACT_CODE);
    if (defined->value_of != CLB_BASE_OTHER && to->content.meanings.count == 0)
        add_word(job, &self->of_bases[defined->value_of], to->title);
    add_meaning(self, to, needs_of_gate(job, self->known, defined->gate), facts);
    credit_flags(self, defined->gate, to, ADDS_CONSTANT);
}

/* A name with several definitions has one entry. */
static chapter list_constants(glossary *self)
{
    chapter constants = open_chapter(self, "Constants and Macros");
    map names = {0};
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(self->library->constants, index, &defined); index++) {
        const uint32_t place = map_intern(self->job, &names, text_of(defined.name));
        if (place >= constants.entries.count)
            add_entry(self->outline, &constants, text_of(defined.name), NULL);
        add_definition(self, constants.entries.items[place], &defined);
    }
    return constants;
}

/* A type needs its base's gate, and those of the rules for its width and qualifiers. */
static entry *add_type(glossary *self, chapter *types, clb_type type, entry *scalar)
{
    const clb_tables *tables = self->library->tables;
    const clb_base_record *base = &clb_view_bases(tables)[type.base];
    entry *added = add_entry(self->outline, types, type_text(self, type), scalar);
    need_set needs = needs_of_gate(self->job, self->known, base->gate);
    type.access = base->kind == CLB_KIND_IMAGE ? CLB_ACCESS_READ_ONLY : CLB_ACCESS_DEFAULT;
    for (size_t index = 0; index < tables->rules.count; index++) {
        const clb_pattern_record *rule = &clb_view_rules(tables)[index];
        if (clb_pattern_matches(rule, type, base->kind))
            add_needs(self->job, self->known, &needs, rule->gate);
    }
    worded_facts facts = {0};
    if (scalar)
        add_worded_fact(self->job, &facts, "element", scalar->title, FACT_NAMES);
    else
        add_worded_fact(self->job, &facts, "values", buffer_text(&self->of_bases[type.base]),
                        FACT_NAMES);
    add_meaning(self, added, needs, facts);
    for (size_t index = 0; !scalar && index < needs.count; index++)
        credit_flags(self, gate_of_need(self->known, needs.items[index]), added, ADDS_TYPE);
    return added;
}

/* A placeholder is left out, since no program can spell it. */
static chapter list_types(glossary *self)
{
    static const uint8_t widths[] = {2, 3, 4, 8, 16};
    const clb_tables *tables = self->library->tables;
    chapter types = open_chapter(self, "Types");
    for (uint16_t base = 1; clb_base_name(tables, base); base++) {
        if (clb_base_kind(tables, base) == CLB_KIND_PLACEHOLDER)
            continue;
        entry *scalar = add_type(self, &types, (clb_type){.base = base}, NULL);
        for (size_t index = 0; index < COUNT(widths); index++) {
            const clb_type vector = {.base = base, .width = widths[index]};
            const clb_text name = type_text(self, vector);
            clb_type read;
            if (clb_type_parse(tables, name.data, name.length, &read, NULL) == CLB_PARSED &&
                read.base == base)
                add_type(self, &types, vector, scalar);
        }
        add_worded_fact(self->job, &scalar->content.facts, "vectors", buffer_text(&scalar->members),
                        FACT_NAMES);
    }
    return types;
}

static clb_text version_text(job *job, clb_version version)
{
    buffer text = {0};
    if (version != 0)
        buffer_put_version(job, &text, version);
    return buffer_text(&text);
}

static void add_flag(glossary *self, chapter *into, size_t index)
{
    static const char *const labels[ADDS_KINDS] = {"functions", "types", "constants"};
    const clb_tables *tables = self->library->tables;
    const clb_flag_record *flag = &clb_view_flags(tables)[index];
    worded_facts facts = {0};
    add_worded_fact(self->job, &facts, "since", version_text(self->job, flag->since), FACT_CODE);
    add_worded_fact(self->job, &facts, "core since", version_text(self->job, flag->core),
                    FACT_CODE);
    if (flag->twin != index)
        add_worded_fact(self->job, &facts, "same as", text_of(clb_flag_name(tables, flag->twin)),
                        FACT_NAMES);
    for (addition_kind kind = 0; kind < ADDS_KINDS; kind++)
        add_worded_fact(self->job, &facts, labels[kind],
                        buffer_text(&self->of_flags[index].names[kind]), FACT_NAMES);
    entry *added = add_entry(self->outline, into, text_of(clb_flag_name(tables, index)), NULL);
    add_meaning(self, added, needs_of_gate(self->job, self->known, flag->gate), facts);
    added->content.meanings.items->is_flag = true;
}

static int compare_titles(const void *left, const void *right)
{
    return strcmp((*(entry *const *)left)->title.data, (*(entry *const *)right)->title.data);
}

static void add_flags(glossary *self)
{
    const clb_tables *tables = self->library->tables;
    chapter extensions = open_chapter(self, "Extensions");
    chapter features = open_chapter(self, "Features");
    for (size_t index = 0; index < tables->flags.count; index++) {
        if (clb_view_flags(tables)[index].preset != CLB_PRESET_LANGUAGE)
            add_flag(self, *clb_flag_name(tables, index) == '_' ? &features : &extensions, index);
    }
    chapter others = open_chapter(self, "Extensions That Declare Nothing");
    const clb_notes *notes = self->library->notes;
    for (const char *rest = clb_value_at(notes, clb_heading_of(notes)->registered).text; *rest;) {
        entry *added =
            add_entry(self->outline, &others, job_copy(self->job, clb_take_word(&rest)), NULL);
        add_meaning(self, added, (need_set){0}, (worded_facts){0});
    }
    chapter *const chapters[] = {&extensions, &features, &others};
    for (size_t index = 0; index < COUNT(chapters); index++) {
        if (chapters[index]->entries.count > 1)
            qsort((void *)chapters[index]->entries.items, chapters[index]->entries.count,
                  sizeof(entry *), compare_titles);
        close_chapter(self, chapters[index]);
    }
}

void add_glossary(outline *outline)
{
    job *job = outline->catalog->job;
    const clb_objects *library = &outline->catalog->objects;
    glossary self = {outline,
                     job,
                     library,
                     NEW(job, conditions, 1),
                     NEW(job, additions, library->tables->flags.count),
                     NEW(job, buffer, library->tables->bases.count)};
    self.known->tables = library->tables;
    for (size_t index = 0; index < outline->chapters.count; index++)
        credit_functions(&self, &outline->chapters.items[index]);
    const chapter constants = list_constants(&self);
    const chapter types = list_types(&self);
    close_chapter(&self, &types);
    close_chapter(&self, &constants);
    add_flags(&self);
}

/* The chapters that list what is no function: types, constants and macros. */
#include "clbuiltins/constants.h"
#include "outline.h"

typedef struct {
    outline *outline;
    chapter chapter;
    map titles; /* of the entries, in their order */
} glossary;

static glossary open_chapter(outline *outline, const char *title)
{
    return (glossary){.outline = outline,
                      .chapter = {.title = text_of(title),
                                  .anchor = claim_anchor(outline, "topic-", text_of(title)),
                                  .division = "Types and constants"}};
}

static void close_chapter(const glossary *self)
{
    if (self->chapter.entries.count > 0)
        APPEND(self->outline->catalog->job, self->outline->chapters, self->chapter);
}

/* Adds a name to the entry with that title. */
static void list_under(glossary *self, clb_text title, listed_name listed)
{
    job *job = self->outline->catalog->job;
    const uint32_t index = map_intern(job, &self->titles, title);
    if (index == self->chapter.entries.count) {
        entry *added = NEW(job, entry, 1);
        *added = (entry){.title = title,
                         .anchor = claim_anchor(self->outline, "all-", title),
                         .topic = self->chapter.title};
        APPEND(job, self->chapter.entries, added);
    }
    listed.anchor = claim_anchor(self->outline, "", listed.name);
    listed.requires = conditions_text(self->outline->catalog, &listed.conditions);
    APPEND(job, self->chapter.entries.items[index]->names, listed);
}

/* NULL for a placeholder, which no program can spell. */
static const char *kind_title(clb_kind kind)
{
    switch (kind) {
    case CLB_KIND_OTHER:
    case CLB_KIND_PLACEHOLDER:
        return NULL;
    case CLB_KIND_ENUM:
        return "Enums";
    case CLB_KIND_IMAGE:
        return "Images";
    case CLB_KIND_OPAQUE:
        return "Opaque types";
    case CLB_KIND_ATOMIC:
        return "Atomic types";
    default:
        return "Scalars";
    }
}

static void add_types(outline *outline)
{
    const clb_tables *tables = outline->catalog->objects.tables;
    glossary types = open_chapter(outline, "Types");
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        const clb_kind kind = clb_base_kind(tables, base);
        if (!kind_title(kind))
            continue;
        const clb_type type = {.base = base,
                               .access = kind == CLB_KIND_IMAGE ? CLB_ACCESS_READ_ONLY
                                                                : CLB_ACCESS_DEFAULT};
        listed_name listed = {.name = text_of(clb_base_name(tables, base))};
        add_conditions(outline->catalog, &listed.conditions, clb_view_bases(tables)[base].gate);
        add_rule_conditions(outline->catalog, &listed.conditions, type);
        list_under(&types, text_of(kind_title(kind)), listed);
    }
    close_chapter(&types);
}

/* Constants are listed by the type that they are meant for, or else by their own. */
static clb_text definition_title(const catalog *catalog, const clb_definition *definition)
{
    if (definition->kind == CLB_DEFINES_MACRO || definition->kind == CLB_DEFINES_NAME)
        return text_of("Macros");
    const clb_type meant_for = {.base = definition->value_of};
    buffer title = {0};
    FORMAT(catalog->job, &title, clb_type_format, catalog->objects.tables,
           meant_for.base != CLB_BASE_OTHER ? meant_for : definition->type);
    buffer_put(catalog->job, &title, " constants");
    return buffer_text(&title);
}

static void add_constants(outline *outline)
{
    const catalog *catalog = outline->catalog;
    glossary constants = open_chapter(outline, "Constants and Macros");
    clb_definition definition;
    for (size_t index = 0; clb_definition_at(catalog->objects.constants, index, &definition);
         index++) {
        listed_name listed = {.name = text_of(definition.name),
                              .params = text_of(definition.params),
                              .value = text_of(definition.value)};
        if (definition.kind == CLB_DEFINES_NAME)
            listed.summary = text_of("Depends on the source, the build options or the device.");
        add_conditions(catalog, &listed.conditions, definition.gate);
        list_under(&constants, definition_title(catalog, &definition), listed);
    }
    close_chapter(&constants);
}

void add_glossary(outline *outline)
{
    add_types(outline);
    add_constants(outline);
}

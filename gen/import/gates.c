/* From TableGen's macros and versions to the text of gates. */
#include "importer.h"

static const char conjunction[] = " and ";

/* The gates here end in a NUL, and no term of theirs holds an `and`. */
static clb_text take_term(const char **rest)
{
    const char *start = *rest;
    const char *end = strstr(start, conjunction);
    *rest = end ? end + strlen(conjunction) : start + strlen(start);
    return text_between(start, end ? end : *rest);
}

static void add_term(importer *import, buffer *gate, clb_text term)
{
    spend(import->job, import->dump.root->at, gate->count + term.length);
    for (const char *rest = buffer_text(gate).data; *rest != '\0';) {
        if (clb_same_text(take_term(&rest), term))
            return;
    }
    buffer_put(import->job, gate, gate->count > 0 ? conjunction : "");
    buffer_add(import->job, gate, term);
}

clb_text both_gates(importer *import, clb_text a, clb_text b)
{
    if (a.length == 0 || b.length == 0)
        return a.length > 0 ? a : b;
    buffer gate = {0};
    buffer_add(import->job, &gate, a);
    for (const char *rest = b.data; *rest != '\0';)
        add_term(import, &gate, take_term(&rest));
    return buffer_text(&gate);
}

/* Returns NULL if the tables lack it. */
static const clb_flag_record *flag_named(const clb_tables *tables, clb_text name)
{
    for (uint32_t flag = 0; flag < tables->flags.count; flag++) {
        const clb_flag_record *record = &clb_view_flags(tables)[flag];
        if (record->length == name.length && clb_text_is(name, clb_flag_name(tables, flag)))
            return record;
    }
    return NULL;
}

/* Another vendor's flag is listed again, so that the overlay loads on the core alone. */
static void declare_flag(importer *import, clb_text name)
{
    if (flag_named(import->core, name))
        return;
    bool is_new = false;
    const map_entry *entry = map_get(import->job, &import->seen, SEEN_FLAG, name, &is_new);
    if (is_new)
        APPEND(import->job, import->flags, (declaration){.text = text_of(entry->key)});
    check_limit(import->job, import->dump.root->at,
                import->library->objects.tables->flags.count + import->flags.count, CLB_MAX_FLAGS,
                "flags");
}

/* Whether one gate spells out that another holds. A false "no" only leaves a redundant term. */
static bool demands(importer *import, clb_gate given, clb_gate wanted)
{
    const clb_gate_record gate = clb_view_gates(import->library->objects.tables)[given];
    spend(import->job, import->dump.root->at, 1);
    if (given == wanted)
        return true;
    if (gate.op == CLB_GATE_AND)
        return demands(import, gate.left, wanted) || demands(import, gate.right, wanted);
    return gate.op == CLB_GATE_OR && demands(import, gate.left, wanted) &&
           demands(import, gate.right, wanted);
}

static clb_text derived_term(importer *import, const clb_clang_macro *derived)
{
    const bool is_several = derived->since != 0 || strchr(derived->flags, ' ') != NULL;
    buffer term = {0};
    buffer_printf(import->job, &term, "%s%s", derived->when == CLB_DEFINED_IF_NONE ? "not " : "",
                  is_several ? "(" : "");
    for (const char *rest = derived->flags; *rest != '\0';) {
        const clb_text name = clb_take_word(&rest);
        declare_flag(import, name);
        buffer_printf(import->job, &term, "%.*s%s", WHOLE(name), *rest != '\0' ? " or " : "");
    }
    if (derived->since != 0) {
        buffer_put(import->job, &term, " or ");
        buffer_put_version(import->job, &term, (clb_version)derived->since);
    }
    buffer_put(import->job, &term, is_several ? ")" : "");
    return buffer_text(&term);
}

/* Returns "" for a macro that adds nothing to the gate `given`. */
static clb_text term_of_macro(importer *import, clb_text macro, clb_gate given)
{
    const clb_objects *library = &import->library->objects;
    if (clb_text_is(macro, "__cplusplus") && library->tables->languages.count > 0)
        return text_of(clb_flag_name(library->tables, clb_view_languages(library->tables)->flag));
    clb_clang_macro clangs;
    for (size_t index = 0; clb_clang_macro_at(library->clang, index, &clangs); index++) {
        if (clb_text_is(macro, clangs.name))
            return clangs.when == CLB_DEFINED_ALWAYS ? text_of("") : derived_term(import, &clangs);
    }
    const clb_flag_record *known = flag_named(library->tables, macro);
    if (known && demands(import, given, known->gate))
        return text_of("");
    declare_flag(import, macro);
    return macro;
}

clb_text macros_of(const dump *dump, const node *record)
{
    return field_text(dump, field_record(dump, record, "Extension"), "ExtName");
}

const char *read_macro_list(importer *import, clb_text macros, clb_gate given, clb_text *gate)
{
    buffer terms = {0};
    for (const char *rest = macros.data; *rest != '\0';) {
        const clb_text macro = clb_take_word(&rest);
        if (macro.length == 0)
            continue;
        if (!text_is_identifier(macro))
            return format_text(import->job, "'%.*s' is not a macro's name", QUOTED(macro)).data;
        spend(import->job, import->dump.root->at, import->core->flags.count / 8);
        const clb_text term = term_of_macro(import, macro, given);
        if (term.length > 0)
            add_term(import, &terms, term);
    }
    *gate = buffer_text(&terms);
    return NULL;
}

/* The index of the library's first version from a field's on, which may be past the last. */
static size_t version_from(const clb_tables *tables, uint16_t id)
{
    size_t index = 0;
    while (index < tables->versions.count && clb_version_at(tables, index) < id)
        index++;
    return index;
}

const char *read_version_range(importer *import, const node *record, clb_text *gate)
{
    const dump *dump = &import->dump;
    const clb_tables *tables = import->library->objects.tables;
    const uint16_t least = field_number(dump, field_record(dump, record, "MinVersion"), "ID");
    const uint16_t beyond = field_number(dump, field_record(dump, record, "MaxVersion"), "ID");
    const size_t count = tables->versions.count;
    const size_t first = version_from(tables, least);
    const size_t end = beyond == 0 ? count : version_from(tables, beyond);
    if (first >= end)
        return "no version lies from its MinVersion to before its MaxVersion";
    buffer terms = {0};
    if (first > 0)
        buffer_put_version(import->job, &terms, clb_version_at(tables, first));
    if (end < count) {
        buffer_printf(import->job, &terms, "%snot ", first > 0 ? conjunction : "");
        buffer_put_version(import->job, &terms, clb_version_at(tables, end));
    }
    *gate = buffer_text(&terms);
    return NULL;
}

#include "gates.h"

#include "load/gates/gate.h"
#include "clang/clang_inc_macros.h"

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

static const gate_symbol *library_flag(const importer *import, clb_text name)
{
    const map_entry *entry = map_find(&import->library->symbol_names, 0, name);
    const gate_symbol *symbol = entry ? &import->library->symbols.items[entry->value] : NULL;
    return symbol && symbol->is_flag ? symbol : NULL;
}

/* Another vendor's flag is listed again, so that the overlay loads on the core alone. */
static void declare_flag(importer *import, clb_text name)
{
    const gate_symbol *known = library_flag(import, name);
    if (known && known->at.source->unit == 0)
        return;
    bool is_new = false;
    const map_entry *entry = map_get(import->job, &import->seen, SEEN_FLAG, name, &is_new);
    if (is_new)
        APPEND(import->job, import->flags, (declaration){.text = text_of(entry->key)});
    check_limit(import->job, import->dump.root->at,
                import->library->flags.count + import->flags.count, CLB_MAX_FLAGS, "flags");
}

static bool is_demanded(importer *import, gate_id given, clb_text name)
{
    model *library = import->library;
    const gate_symbol *known = library_flag(import, name);
    if (!known || given == CLB_ALWAYS)
        return false;
    const gate_id off = gate_node_of(library, CLB_GATE_NOT, known->gate, 0);
    return !gate_can_hold(library, gate_and(library, given, off), 0, import->dump.root->at);
}

static clb_text derived_term(importer *import, const derived_macro *derived)
{
    const bool is_several = strchr(derived->flags, ' ') != NULL;
    buffer term = {0};
    buffer_printf(import->job, &term, "%s%s", derived->is_negated ? "not " : "",
                  is_several ? "(" : "");
    for (const char *rest = derived->flags; *rest != '\0';) {
        const clb_text name = clb_take_word(&rest);
        declare_flag(import, name);
        buffer_printf(import->job, &term, "%.*s%s", WHOLE(name), *rest != '\0' ? " or " : "");
    }
    buffer_put(import->job, &term, is_several ? ")" : "");
    return buffer_text(&term);
}

static clb_text term_of_macro(importer *import, clb_text macro)
{
    for (size_t index = 0; index < COUNT(derived_macros); index++) {
        if (clb_text_is(macro, derived_macros[index].name))
            return derived_term(import, &derived_macros[index]);
    }
    declare_flag(import, macro);
    return macro;
}

const char *read_extension(importer *import, const node *record, gate_id given, clb_text *gate)
{
    const dump *dump = &import->dump;
    const clb_text macros = field_text(dump, field_record(dump, record, "Extension"), "ExtName");
    buffer terms = {0};
    for (const char *rest = macros.data; *rest != '\0';) {
        const clb_text macro = clb_take_word(&rest);
        if (macro.length == 0 || clb_text_is(macro, CLANG_CONSTANT_MACRO))
            continue;
        if (clb_text_is(macro, "__cplusplus") || clb_text_is(macro, "__OPENCL_CPP_VERSION__"))
            return "it is for C++ for OpenCL alone, which no gate can say";
        if (!text_is_identifier(macro))
            return format_text(import->job, "'%.*s' is not a macro's name", QUOTED(macro)).data;
        if (!is_demanded(import, given, macro))
            add_term(import, &terms, term_of_macro(import, macro));
    }
    *gate = buffer_text(&terms);
    return NULL;
}

/* The index of the library's first version from a field's on, which may be past the last. */
static size_t version_from(const importer *import, uint16_t id)
{
    size_t index = 0;
    while (index < import->library->versions.count && import->library->versions.items[index] < id)
        index++;
    return index;
}

const char *read_version_range(importer *import, const node *record, clb_text *gate)
{
    const dump *dump = &import->dump;
    const uint16_t least = field_number(dump, field_record(dump, record, "MinVersion"), "ID");
    const uint16_t beyond = field_number(dump, field_record(dump, record, "MaxVersion"), "ID");
    const size_t count = import->library->versions.count;
    const size_t first = version_from(import, least);
    const size_t end = beyond == 0 ? count : version_from(import, beyond);
    if (first >= end)
        return "no version lies from its MinVersion to before its MaxVersion";
    buffer terms = {0};
    if (first > 0)
        buffer_put_version(import->job, &terms, import->library->versions.items[first]);
    if (end < count) {
        buffer_printf(import->job, &terms, "%snot ", first > 0 ? conjunction : "");
        buffer_put_version(import->job, &terms, import->library->versions.items[end]);
    }
    *gate = buffer_text(&terms);
    return NULL;
}

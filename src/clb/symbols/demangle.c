/* From a symbol, or from its types, to the overloads that have them. */
#include "mangling.h"

/* What a row must have. */
typedef struct {
    clb_name name;
    const clb_type *params;
    size_t count;
    bool is_variadic;
    bool is_vague;     /* about an address space, or the access of an image */
    unsigned excluded; /* traits */
} clb_wanted_row;

void clb_private_add_finding(clb_findings *found, clb_overload overload)
{
    const clb_gate gate = clb_traits_of(found->profile->tables, overload.opaque).gate;
    const size_t place = clb_is_open(found->profile, gate) ? found->open_count++ : found->count;
    for (size_t at = found->count++; at > place; at--) {
        if (at < found->capacity)
            found->items[at] = found->items[at - 1];
    }
    if (place == 0)
        found->name = overload.name;
    if (place < found->capacity)
        found->items[place] = overload;
}

/* Where the target spells two spaces alike, a symbol tells only which of its pointers are of the
 * same type. */
static bool clb_fits_vaguely(const clb_profile *profile, uint32_t row, const clb_wanted_row *wanted)
{
    clb_type moved[CLB_MAX_PARAMS];
    for (size_t index = 0; index < wanted->count; index++) {
        const clb_type given = wanted->params[index];
        const clb_type declared = clb_canonical_param(profile, row, index);
        moved[index] = given;
        if (clb_is_pointer(given) && clb_is_pointer(declared) &&
            clb_spelled_alike(profile, given.space, declared.space))
            moved[index].space = declared.space;
        for (size_t earlier = 0; earlier < index; earlier++) {
            if ((clb_type_bytes(&wanted->params[earlier]) == clb_type_bytes(&given)) !=
                (clb_type_bytes(&moved[earlier]) == clb_type_bytes(&moved[index])))
                return false;
        }
    }
    return clb_private_compare_row(profile, row, moved) == CLB_IDENTICAL;
}

/* The same as clb_private_compare_row where nothing is left open, which is most symbols. Rows
 * mostly differ in their last parameters. */
static inline bool clb_fits_exactly(const clb_profile *profile, uint32_t row,
                                    const clb_wanted_row *wanted)
{
    for (size_t index = wanted->count; index-- > 0;) {
        const clb_type declared = clb_canonical_param(profile, row, index);
        if (clb_type_bytes(&declared) != clb_type_bytes(&wanted->params[index]))
            return false;
    }
    return true;
}

static void clb_find_in_rows(const clb_wanted_row *wanted, clb_range rows, clb_findings *found)
{
    const clb_profile *profile = found->profile;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        const clb_traits_record traits = clb_traits_of(profile->tables, row);
        if (traits.param_count != wanted->count || (traits.bits & wanted->excluded) ||
            ((traits.bits & CLB_TRAIT_VARIADIC) != 0) != wanted->is_variadic)
            continue;
        if (wanted->is_vague ? clb_fits_vaguely(profile, row, wanted)
                             : clb_fits_exactly(profile, row, wanted))
            clb_private_add_finding(found, clb_overload_at(wanted->name, row));
    }
}

static void clb_find_rows(const clb_wanted_row *wanted, clb_findings *found)
{
    const clb_tables *tables = found->profile->tables;
    const clb_set_record *set = clb_set_of(tables, wanted->name);
    const clb_range loose = {set->first, set->first + set->loose};
    if (wanted->count > 0)
        clb_find_in_rows(
            wanted,
            clb_private_rows_led_by(tables, set, wanted->params->base, wanted->params->width),
            found);
    clb_find_in_rows(wanted, loose, found);
}

size_t clb_signature_overloads(const clb_profile *profile, const clb_signature *signature,
                               clb_overload *overloads, size_t capacity)
{
    clb_type params[CLB_MAX_PARAMS];
    clb_wanted_row wanted = {0,
                             params,
                             signature->count,
                             signature->variadic,
                             signature->has_unsure_space || signature->form == CLB_SYMBOL_SPIR12,
                             CLB_TRAIT_GENERIC};
    if (wanted.count > CLB_MAX_PARAMS ||
        !clb_name_find(profile->tables, signature->name.data, signature->name.length, &wanted.name))
        return 0;
    for (size_t index = 0; index < wanted.count; index++) {
        const clb_type given = signature->params[index].type;
        params[index] = clb_type_canonical(profile, given);
        params[index].reserved = 0;
        if (signature->form == CLB_SYMBOL_SPIR12 && given.access == CLB_ACCESS_DEFAULT)
            params[index].access = CLB_ACCESS_DEFAULT;
    }
    clb_findings found = {profile, overloads, capacity, 0, 0, 0};
    clb_find_rows(&wanted, &found);
    return found.count;
}

static void clb_find_unmangled(clb_name name, clb_findings *found)
{
    const clb_tables *tables = found->profile->tables;
    const clb_set_record *set = clb_set_of(tables, name);
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        if (clb_traits_of(tables, row).bits & CLB_TRAIT_C_LINKAGE)
            clb_private_add_finding(found, clb_overload_at(name, row));
    }
}

clb_status clb_private_find_symbol(clb_reader *reader, clb_name name, bool takes_spir12,
                                   clb_findings *found)
{
    clb_type params[CLB_MAX_PARAMS];
    const size_t count = clb_private_read_params(reader, params, CLB_MAX_PARAMS);
    clb_wanted_row wanted = {name,
                             params,
                             count,
                             reader->is_variadic,
                             reader->has_unsure_space || reader->form == CLB_SYMBOL_SPIR12,
                             CLB_TRAIT_GENERIC | CLB_TRAIT_C_LINKAGE};
    if (reader->status != CLB_READ_OK || reader->is_static || reader->form == CLB_SYMBOL_IRREGULAR)
        return CLB_NO_MATCH;
    if (reader->form == CLB_SYMBOL_PLAIN)
        clb_find_unmangled(name, found);
    else if (reader->form == CLB_SYMBOL_CLANG || takes_spir12)
        clb_find_rows(&wanted, found);
    if (found->count == 0 && takes_spir12 &&
        reader->is_variadic) { /* SPIR 1.2 mangles printf too */
        wanted.excluded = CLB_TRAIT_GENERIC;
        clb_find_rows(&wanted, found);
        reader->form = found->count > 0 ? CLB_SYMBOL_SPIR12 : reader->form;
    }
    return clb_status_of_findings(found);
}

clb_status clb_demangle(const clb_profile *profile, const char *symbol, size_t length,
                        clb_overload *overload)
{
    clb_reader reader;
    const clb_text name = clb_private_read_name(&reader, profile, clb_slice(symbol, length));
    if (name.length == 0 || reader.is_static)
        return CLB_INVALID;
    if (!clb_name_find(profile->tables, name.data, name.length, &overload->name))
        return reader.form == CLB_SYMBOL_PLAIN ? CLB_INVALID : CLB_UNKNOWN;
    clb_findings found = {profile, overload, 1, 0, 0, 0};
    return clb_private_find_symbol(&reader, overload->name, false, &found);
}

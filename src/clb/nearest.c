/* The overload or the names that a refused call most likely meant. */
#include "cost.h"

/* Each kind of fault outweighs any number of the conversions that break ties. */
enum {
    NEAR_INEXACT = 1,
    NEAR_CLOSED = 100,
    NEAR_QUALIFIER = 200,
    NEAR_SHAPE = 300,
    NEAR_TYPE = 400,
    NEAR_COUNT = 450,
    NEAR_IMAGE = 900 /* an author knows which image they hold */
};

static clb_fault fault_of(clb_type from, clb_type to)
{
    if (clb_is_pointer(from) != clb_is_pointer(to))
        return CLB_WRONG_TYPE;
    if (clb_is_pointer(from) && !clb_space_fits(from.space, to.space))
        return CLB_WRONG_SPACE;
    if (from.base != to.base)
        return CLB_WRONG_TYPE;
    return from.access != to.access ? CLB_WRONG_ACCESS : CLB_WRONG_WIDTH;
}

static size_t weigh_fault(const clb_tables *tables, clb_type from, clb_type to)
{
    if (from.base == to.base && from.width == to.width)
        return NEAR_QUALIFIER;
    if (clb_base_kind(tables, from.base) == CLB_KIND_IMAGE)
        return NEAR_IMAGE;
    const bool alike = from.base == to.base || from.width == to.width;
    return alike && clb_is_pointer(from) == clb_is_pointer(to) ? NEAR_SHAPE : NEAR_TYPE;
}

static size_t weigh_row(const clb_profile *profile, const clb_call *call, uint32_t row,
                        clb_mismatch *mismatch)
{
    const clb_traits_record traits = clb_traits_of(profile->tables, row);
    const size_t shared = call->count < traits.param_count ? call->count : traits.param_count;
    const bool fits_count = clb_takes_count(traits, call->count);
    size_t weight = clb_is_open(profile, traits.gate) ? 0 : NEAR_CLOSED;
    if (!fits_count)
        weight += NEAR_COUNT * (call->count + traits.param_count - 2 * shared);
    mismatch->fault = CLB_WRONG_COUNT;
    mismatch->argument = shared;

    for (size_t index = shared; index-- > 0 && !(traits.bits & CLB_TRAIT_GENERIC);) {
        const clb_type from = clb_type_canonical(profile, call->args[index].type);
        const clb_type to = clb_type_canonical(profile, clb_param_of(profile->tables, row, index));
        if (clb_accepts(profile, &call->args[index], to)) {
            weight += from.base != to.base || from.width != to.width ? NEAR_INEXACT : 0;
            continue;
        }
        weight += weigh_fault(profile->tables, from, to);
        if (fits_count) {
            mismatch->fault = fault_of(from, to);
            mismatch->argument = index;
        }
    }
    /* A row with no fault lost to an incompatible pointer, or cannot be had: it explains nothing.
     */
    return fits_count && mismatch->argument == shared && clb_is_open(profile, traits.gate)
               ? SIZE_MAX - 1
               : weight;
}

bool clb_nearest_overload(const clb_profile *profile, const clb_call *call, clb_mismatch *nearest)
{
    clb_name name = 0;
    if (!clb_name_find(profile->tables, call->name.data, call->name.length, &name))
        return false;
    const clb_set_record *set = clb_set_of(profile->tables, name);
    size_t lightest = SIZE_MAX;
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        clb_mismatch mismatch;
        mismatch.overload = clb_overload_at(name, row);
        const size_t weight = weigh_row(profile, call, row, &mismatch);
        if (weight < lightest) {
            lightest = weight;
            *nearest = mismatch;
        }
    }
    return true;
}

size_t clb_nearest_names(const clb_profile *profile, const char *text, size_t length,
                         clb_name *names, size_t capacity)
{
    size_t count = 0;
    unsigned nearest = CLB_FAR - 1;
    for (clb_name name = 0; name < clb_name_count(profile->tables); name++) {
        const clb_text known = clb_name_text(profile->tables, name);
        const unsigned distance = clb_private_distance(clb_slice(text, length), known);
        clb_iter iter;
        clb_overload any;
        if (distance > nearest || !clb_lookup(profile, known.data, known.length, &iter) ||
            !clb_next(&iter, &any))
            continue;
        if (distance < nearest)
            count = 0;
        nearest = distance;
        if (count < capacity)
            names[count++] = name;
    }
    return count;
}

/* The overload or the names that a refused call most likely meant. */
#include "cost.h"

/* A fault outweighs the small differences that break ties. */
enum {
    CLB_NEAR_INEXACT = 4,
    CLB_NEAR_CLOSED = 100,
    CLB_NEAR_QUALIFIER = 200,
    CLB_NEAR_MISSING = 280, /* a forgotten sampler is likelier than a wrong coordinate */
    CLB_NEAR_SHAPE = 300,
    CLB_NEAR_EXTRA = 380,
    CLB_NEAR_TYPE = 400,
    CLB_NEAR_IMAGE = 900 /* an author knows which image they hold */
};

static clb_fault clb_fault_of(clb_type from, clb_type to)
{
    if (clb_is_pointer(from) != clb_is_pointer(to))
        return CLB_WRONG_TYPE;
    if (clb_is_pointer(from) && !clb_space_fits(from.space, to.space))
        return CLB_WRONG_SPACE;
    if (from.base != to.base)
        return CLB_WRONG_TYPE;
    return from.access != to.access ? CLB_WRONG_ACCESS : CLB_WRONG_WIDTH;
}

static size_t clb_apart(size_t a, size_t b)
{
    return a > b ? a - b : b - a;
}

/* Below NEAR_QUALIFIER if the parameter takes the argument. */
static size_t clb_weigh_argument(const clb_profile *profile, const clb_arg *arg, clb_type param)
{
    const clb_type from = clb_type_canonical(profile, arg->type);
    const clb_type to = clb_type_canonical(profile, param);
    const bool is_same = from.base == to.base && from.width == to.width;
    if (clb_accepts(profile, arg, to))
        return is_same ? 0 : CLB_NEAR_INEXACT;
    if (is_same)
        return CLB_NEAR_QUALIFIER;
    const clb_base_record *bases = clb_view_bases(profile->tables);
    if (bases[from.base].kind == CLB_KIND_IMAGE) /* like images are declared together */
        return CLB_NEAR_IMAGE + clb_apart(from.base, to.base);
    const bool is_alike = (from.base == to.base || from.width == to.width) &&
                          clb_is_pointer(from) == clb_is_pointer(to) &&
                          clb_is_arithmetic_kind(bases[from.base].kind) ==
                              clb_is_arithmetic_kind(bases[to.base].kind);
    return (is_alike ? CLB_NEAR_SHAPE : CLB_NEAR_TYPE) + clb_apart(from.width, to.width) +
           (bases[from.base].bits != bases[to.base].bits);
}

/* The first argument is what the author holds, so a fault there is the least likely. */
static size_t clb_weigh_faults(const clb_profile *profile, const clb_call *call, uint32_t row,
                               size_t count, clb_mismatch *mismatch)
{
    size_t weight = 0;
    for (size_t index = count; index-- > 0;) {
        const clb_type param = clb_param_of(profile->tables, row, index);
        const size_t own = clb_weigh_argument(profile, &call->args[index], param);
        weight += index == 0 ? own + own / 8 : own;
        if (own >= CLB_NEAR_QUALIFIER) {
            mismatch->fault = clb_fault_of(clb_type_canonical(profile, call->args[index].type),
                                           clb_type_canonical(profile, param));
            mismatch->argument = index;
        }
    }
    return weight;
}

/* Arguments are missing or extra in one place. Moves that gap from the end to where it fits best,
 * and returns what is left of `weight`. */
static size_t clb_place_gap(const clb_profile *profile, const clb_call *call, uint32_t row,
                            size_t weight, size_t *gap)
{
    size_t lightest = weight;
    size_t param = clb_traits_of(profile->tables, row).param_count;
    const clb_arg *arg = call->args + call->count;
    const size_t first = call->count > param; /* the first argument is never the extra one */
    for (size_t index = *gap; index-- > first;) {
        weight += clb_weigh_argument(profile, --arg, clb_param_of(profile->tables, row, --param));
        weight -= clb_weigh_argument(profile, &call->args[index],
                                     clb_param_of(profile->tables, row, index));
        if (weight < lightest) {
            lightest = weight;
            *gap = index;
        }
    }
    return lightest;
}

/* Stops early at `bound` or above. */
static size_t clb_weigh_row(const clb_profile *profile, const clb_call *call, uint32_t row,
                            size_t bound, clb_mismatch *mismatch)
{
    const clb_traits_record traits = clb_traits_of(profile->tables, row);
    const size_t shared = call->count < traits.param_count ? call->count : traits.param_count;
    const size_t checked = traits.bits & CLB_TRAIT_GENERIC ? 0 : shared;
    const bool fits_count = clb_takes_count(traits, call->count);
    size_t weight = clb_is_open(profile, traits.gate) ? 0 : CLB_NEAR_CLOSED;
    if (!fits_count)
        weight += CLB_NEAR_MISSING * (traits.param_count - shared) +
                  CLB_NEAR_EXTRA * (call->count - shared);
    if (weight >= bound)
        return weight;
    mismatch->fault = CLB_WRONG_COUNT;
    mismatch->argument = shared;
    weight += clb_weigh_faults(profile, call, row, checked, mismatch);
    if (fits_count) /* an open row with no fault lost to another, and explains nothing */
        return mismatch->argument == shared && clb_is_open(profile, traits.gate) ? SIZE_MAX - 1
                                                                                 : weight;
    mismatch->fault = CLB_WRONG_COUNT;
    mismatch->argument = shared;
    return checked > 0 ? clb_place_gap(profile, call, row, weight, &mismatch->argument) : weight;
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
        const size_t weight = clb_weigh_row(profile, call, row, lightest, &mismatch);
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

/* The overload that a wrong call most likely meant. */
#include "explain.h"

/* A fault outweighs the small differences that break ties. */
enum {
    CLB_NEAR_INEXACT = 4,
    CLB_NEAR_CLOSED = 100,
    CLB_NEAR_QUALIFIER = 200,
    CLB_NEAR_MISSING = 280, /* a forgotten sampler is likelier than a wrong coordinate */
    CLB_NEAR_SHAPE = 300,
    CLB_NEAR_EXTRA = 380,
    CLB_NEAR_TYPE = 400,
    CLB_NEAR_IMAGE = 900,     /* an author knows which image they hold */
    CLB_NEAR_FOREIGN = 100000 /* and which language they write */
};

typedef struct {
    size_t weight;
    uint32_t row;
    size_t gap; /* where arguments are missing or extra */
} clb_weighed_row;

/* The parameter that an argument was last weighed against, which the next row often has too. */
typedef struct {
    uint32_t param, weight;
} clb_weighed_param;

static size_t clb_apart(size_t a, size_t b)
{
    return a > b ? a - b : b - a;
}

/* Below CLB_NEAR_QUALIFIER if the parameter takes the argument. */
static size_t clb_weigh_argument(const clb_profile *profile, const clb_operand *from,
                                 uint16_t param)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    const clb_type *to = &clb_view_types(profile->tables)[param];
    const uint16_t behind = clb_behind(profile, &bases[to->base]);
    const bool same_base = from->stored == behind;
    const bool same_width = from->type.width == to->width;
    if (clb_is_acceptable(clb_cost(profile, bases, from, to)))
        return same_base && same_width ? 0 : CLB_NEAR_INEXACT;
    if (same_base && same_width)
        return CLB_NEAR_QUALIFIER;
    const clb_base_record *own = &bases[from->stored];
    if (own->kind == CLB_KIND_IMAGE) /* like images are declared together */
        return CLB_NEAR_IMAGE + clb_apart(from->stored, behind);
    const bool is_alike =
        (same_base || same_width) && !((from->type.flags ^ to->flags) & CLB_POINTER) &&
        clb_is_arithmetic_kind(own->kind) == clb_is_arithmetic_kind(bases[behind].kind);
    return (is_alike ? CLB_NEAR_SHAPE : CLB_NEAR_TYPE) + clb_apart(from->type.width, to->width) +
           (own->bits != bases[behind].bits);
}

/* Arguments are missing or extra in one place. Moves that gap from the end to where it fits best.
 */
static void clb_place_gap(const clb_ranked_call *call, size_t param_count, clb_weighed_row *weighed)
{
    const uint16_t *params = clb_params_of(call->profile->tables, weighed->row);
    const clb_operand *operand = call->operands + call->count;
    const size_t first = call->count > param_count; /* the first argument is never the extra one */
    size_t weight = weighed->weight;
    for (size_t index = weighed->gap; index-- > first;) {
        weight += clb_weigh_argument(call->profile, --operand, params[--param_count]);
        weight -= clb_weigh_argument(call->profile, &call->operands[index], params[index]);
        if (weight < weighed->weight) {
            weighed->weight = weight;
            weighed->gap = index;
        }
    }
}

/* May stop early at `bound` or above. */
static clb_weighed_row clb_weigh_row(const clb_ranked_call *call, uint32_t row, size_t bound,
                                     clb_weighed_param *last)
{
    const clb_profile *profile = call->profile;
    const clb_traits_record traits = clb_traits_of(profile->tables, row);
    const bool is_open = clb_is_open(profile, traits.gate);
    const bool fits_count = clb_takes_count(traits, call->count);
    const size_t shared = call->ranked < traits.param_count ? call->ranked : traits.param_count;
    clb_weighed_row weighed = {is_open ? 0 : (size_t)CLB_NEAR_CLOSED, row, shared};
    if (!fits_count)
        weighed.weight += CLB_NEAR_MISSING * (traits.param_count - shared) +
                          CLB_NEAR_EXTRA * (call->count - shared);
    if (weighed.weight >= bound)
        return weighed;

    const uint16_t *params = clb_params_of(profile->tables, row);
    const size_t checked = traits.bits & CLB_TRAIT_GENERIC ? 0 : shared;
    bool has_fault = !fits_count;
    for (size_t index = 0; index < checked; index++) {
        if (last[index].param != params[index]) {
            last[index].param = params[index];
            last[index].weight =
                (uint32_t)clb_weigh_argument(profile, &call->operands[index], params[index]);
        }
        const size_t own = last[index].weight;
        /* The first argument is what the author holds, so a fault there is the least likely. */
        weighed.weight += index == 0 ? own + own / 8 : own;
        has_fault |= own >= CLB_NEAR_QUALIFIER;
        if (weighed.weight >= bound && fits_count)
            return weighed;
    }
    if (!fits_count && checked > 0 && call->count == call->ranked)
        clb_place_gap(call, traits.param_count, &weighed);
    if (is_open && !has_fault) /* it lost to another row, and explains nothing */
        weighed.weight = SIZE_MAX - 2;
    else if (!is_open && weighed.weight < bound && clb_private_is_foreign(profile, traits.gate))
        weighed.weight += CLB_NEAR_FOREIGN;
    return weighed;
}

/* Of rows that weigh the same, the first is taken. */
static void clb_find_lighter(const clb_ranked_call *call, clb_range range,
                             clb_weighed_row *lightest)
{
    clb_weighed_param last[CLB_MAX_PARAMS];
    for (size_t index = 0; index < call->ranked; index++)
        last[index].param = UINT32_MAX;
    for (uint32_t row = range.first; row < range.end; row++) {
        const size_t bound = lightest->weight + (row < lightest->row);
        const clb_weighed_row weighed = clb_weigh_row(call, row, bound, last);
        if (weighed.weight < bound)
            *lightest = weighed;
    }
}

static clb_fault clb_fault_of(const clb_operand *from, clb_type to)
{
    if (clb_is_pointer(from->type) != clb_is_pointer(to))
        return CLB_WRONG_TYPE;
    if (clb_is_pointer(to) && !clb_space_fits(from->type.space, to.space))
        return CLB_WRONG_SPACE;
    if (from->stored != to.base)
        return CLB_WRONG_TYPE;
    if (from->type.access != to.access)
        return CLB_WRONG_ACCESS;
    return from->type.width != to.width ? CLB_WRONG_WIDTH : CLB_WRONG_TYPE;
}

void clb_private_nearest(const clb_ranked_call *call, clb_mismatch *nearest)
{
    const clb_tables *tables = call->profile->tables;
    clb_weighed_row lightest = {SIZE_MAX - 1, 0, 0};
    /* The rows of the first argument's own type are mostly lightest, which cuts the others short.
     */
    const clb_range all = clb_rows_of(call->set);
    clb_range own = all;
    if (call->count > 0)
        own = clb_private_rows_led_by(tables, call->set, call->operands[0].stored,
                                      call->operands[0].type.width);
    clb_find_lighter(call, own, &lightest);
    const clb_range before = {all.first, own.first};
    const clb_range after = {own.end, all.end};
    clb_find_lighter(call, before, &lightest);
    clb_find_lighter(call, after, &lightest);

    nearest->overload.opaque = lightest.row;
    nearest->fault = CLB_WRONG_COUNT;
    nearest->argument = lightest.gap;
    if (!clb_takes_count(clb_traits_of(tables, lightest.row), call->count) ||
        clb_is_generic(tables, call->set))
        return;
    for (size_t index = lightest.gap; index-- > 0;) {
        const uint16_t param = clb_params_of(tables, lightest.row)[index];
        if (clb_weigh_argument(call->profile, &call->operands[index], param) >=
            CLB_NEAR_QUALIFIER) {
            nearest->fault =
                clb_fault_of(&call->operands[index],
                             clb_type_canonical(call->profile, clb_view_types(tables)[param]));
            nearest->argument = index;
        }
    }
}

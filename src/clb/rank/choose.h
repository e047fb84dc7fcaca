/* Choosing among the overloads of a name. */
#ifndef CLB_CHOOSE_H
#define CLB_CHOOSE_H

#include "../names/overload.h"
#include "cost.h"

enum { CLB_NO_SIFTER = CLB_MAX_PARAMS };

/* A call, ready to be ranked. An argument past the last possible parameter costs the same for every
 * overload, so it has no operand. */
typedef struct {
    const clb_profile *profile;
    const clb_set_record *set;
    const uint8_t *open; /* a bit for each gate whose rows take part, or NULL if all do */
    const clb_arg *args;
    size_t count, ranked;
    size_t sifter; /* the last argument that is fixed or a pointer to data, or CLB_NO_SIFTER */
    clb_operand operands[CLB_MAX_PARAMS];
} clb_ranked_call;

typedef struct {
    uint32_t row;
    uint32_t dubious; /* a bit for each argument */
    bool has_error;   /* the call would not compile if this row won */
    uint16_t costs[CLB_MAX_PARAMS];
} clb_viable_row;

/* Finds an open row whose parameters are spelled exactly as the arguments are, if no other can tie
 * with it. Most calls have one, and need no ranking. */
bool clb_private_find_identical(const clb_profile *profile, const clb_set_record *set,
                                const clb_arg *args, size_t count, uint32_t *found);

/* Readies a call for the profile's own overloads. Returns whether the profile has its types. */
bool clb_private_prepare(clb_ranked_call *call, const clb_profile *profile,
                         const clb_set_record *set, const clb_arg *args, size_t count);

/* The first argument whose type the profile lacks, or `count`. */
size_t clb_private_blocked_arg(const clb_profile *profile, const clb_arg *args, size_t count);

static inline clb_range clb_rows_of(const clb_set_record *set)
{
    const clb_range all = {set->first, set->first + set->count};
    return all;
}

static inline bool clb_takes_part(const clb_ranked_call *call, clb_gate gate)
{
    return !call->open || clb_bit(call->open, gate);
}

/* Finds the next viable row of a range, and moves the range past it. */
bool clb_private_next_viable(const clb_ranked_call *call, clb_range *range, clb_viable_row *viable);

/* The same among the rows whose parameter is like the argument `sifter`. For a fixed argument that
 * is its own type, for a pointer any that it is not dubious for, and for a number any but a vector.
 */
bool clb_private_next_sifted(const clb_ranked_call *call, size_t sifter, clb_range *range,
                             clb_viable_row *viable);

bool clb_private_beats(const clb_ranked_call *call, const clb_viable_row *a,
                       const clb_viable_row *b);

/* Gives CLB_OK, CLB_GENERIC, CLB_AMBIGUOUS or CLB_NO_MATCH. For all but the last it sets `best`. */
clb_status clb_private_choose(const clb_ranked_call *call, clb_viable_row *best);

#endif

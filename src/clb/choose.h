/* Choosing among the overloads that a profile has. */
#ifndef CLB_CHOOSE_H
#define CLB_CHOOSE_H

#include "clbuiltins/clbuiltins.h"

/* Like clb_resolve, but looks no further than the profile: CLB_DISABLED is for an argument's type
 * alone, and `row` is set only for CLB_OK, CLB_GENERIC and CLB_AMBIGUOUS. */
clb_status clb_private_choose(const clb_profile *profile, clb_name name, const clb_arg *args,
                              size_t count, uint32_t *row);

/* The first argument whose type the profile lacks, or `count`. */
size_t clb_private_blocked_arg(const clb_profile *profile, const clb_arg *args, size_t count);

#endif

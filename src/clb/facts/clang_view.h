/* What decides whether Clang's tables have an overload. The runtime evaluates it for one profile,
 * and the generator turns it into conditions for OpenCLBuiltins.inc. */
#ifndef CLB_CLANG_VIEW_H
#define CLB_CLANG_VIEW_H

#include "../view.h"

/* With the macro of the generic space: the gates under which the overload exists. Without it, only
 * its own gate counts, but in a second version too if it has a named pointer. This has no padding,
 * so its bytes can be a key. */
typedef struct {
    clb_gate own;
    clb_version least_version; /* that Clang takes any version to be */
    uint16_t has_named_pointer;
    uint16_t count;
    clb_gate with_generic[1 + CLB_MAX_STAND_INS];
} clb_clang_gating;

static inline bool clb_is_within_generic(unsigned space)
{
    return space == CLB_SPACE_PRIVATE || space == CLB_SPACE_GLOBAL || space == CLB_SPACE_LOCAL;
}

clb_clang_gating clb_private_clang_gating(const clb_tables *tables, const clb_clang *clang,
                                          clb_overload overload);

/* That second version, which may be `version` itself. */
clb_version clb_private_version_without_generic(const clb_clang *clang, clb_version version);

bool clb_private_clang_always_defines(const clb_tables *tables, const clb_clang *clang,
                                      size_t flag);

#endif

/* Why a call is refused, and the least change that would make it compile. */
#ifndef CLB_EXPLAIN_H
#define CLB_EXPLAIN_H

#include "resolve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Writes one line that tells a kernel's author why a call is refused and what to do about it.
 * A call that resolves gives "". */
size_t clb_explain(const clb_profile *profile, const clb_call *call, char *buffer, size_t size);

/* Whether a gate is why a call is refused, and the overload that it blocks. That may be so of an
 * ambiguous call too: without cl_khr_fp16, a pointer to half is equally wrong for all of prefetch.
 */
bool clb_blocked_overload(const clb_profile *profile, const clb_call *call, clb_overload *overload);

/* A change to a profile. One that ends in C++ for OpenCL or leaves it also switches the flag of
 * that language, which clb_fix_format writes as a part of -cl-std. */
typedef struct {
    clb_version version; /* 0 to keep the profile's */
    uint16_t count;
    struct {
        uint16_t flag; /* for clb_flag_name */
        bool on;
    } switches[CLB_MAX_SWITCHES];
} clb_fix;

/* Finds the least change that makes a call resolve, and the overload that it then resolves to.
 * Fewer options win, then the lower version, then fewer flags. Only if adding flags and raising the
 * version is not enough does it try, in this order: a vendor's stand-in for a flag, switching flags
 * off, an older version, and the other language. The search is bounded. If it runs out, the change
 * may not be the least, or none is found. Returns false if none is. */
bool clb_fix_call(const clb_profile *profile, const clb_call *call, clb_fix *fix,
                  clb_overload *overload);

/* The same for having a type, and for having any overload of a name. */
bool clb_fix_type(const clb_profile *profile, clb_type type, clb_fix *fix);
bool clb_fix_name(const clb_profile *profile, clb_name name, clb_fix *fix);

/* The same for meeting all of some gates. */
bool clb_fix_gates(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix);

/* Finds the oldest version at which all of the gates can be met, from the profile's own on, and
 * the fewest flags to add there. */
bool clb_fix_oldest(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix);

/* Tells the fixes for this profile which versions its device builds. A device's flags cannot
 * change, so a move to one of these versions then beats any other fix, and a version that the
 * device skips, as most of 3.0 skip 2.0, is never suggested. */
void clb_fix_for_device(clb_profile *profile, const clb_version *built, size_t count);

void clb_fix_apply(clb_profile *profile, const clb_fix *fix);

/* Writes a fix as options: "-cl-std=CL2.0 -cl-ext=+cl_khr_fp16". */
size_t clb_fix_format(const clb_tables *tables, const clb_fix *fix, char *buffer, size_t size);

/* Stores up to `capacity` of the overloads that tie for a call, and returns how many there are. */
size_t clb_ties(const clb_profile *profile, const clb_call *call, clb_overload *tied,
                size_t capacity);

typedef enum {
    CLB_WRONG_COUNT,  /* too many or too few arguments */
    CLB_WRONG_ACCESS, /* the right image under another access qualifier */
    CLB_WRONG_SPACE,  /* a pointer into another address space */
    CLB_WRONG_WIDTH,  /* the right elements in a vector of another width */
    CLB_WRONG_TYPE
} clb_fault;

typedef struct {
    clb_overload overload;
    clb_fault fault;
    size_t argument; /* the first one at fault, from 0 */
} clb_mismatch;

/* Finds the overload nearest to a call that has no match. Returns false if the name is unknown. */
bool clb_nearest_overload(const clb_profile *profile, const clb_call *call, clb_mismatch *nearest);

/* Stores up to `capacity` of the profile's names that are spelled most like the text, and returns
 * how many it stored. All are equally near. The search is bounded, so among many thousands of long
 * names that are alike it may miss the nearest. */
size_t clb_nearest_names(const clb_profile *profile, const char *text, size_t length,
                         clb_name *names, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif

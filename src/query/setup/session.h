/* What every query of one run is answered against. */
#ifndef QUERY_SESSION_H
#define QUERY_SESSION_H

#include "base/base.h"
#include "clbuiltins/tables.h"

typedef VECTOR(clb_overload) overload_list;
typedef VECTOR(clb_text) text_list;

typedef struct session {
    job *job;
    clb_objects library;
    clb_profile profile;
    clb_limit limits[CLB_MAX_LIMITS];
    size_t limit_count;
    const struct session *second; /* the profile after --versus, or NULL */
    const struct device *device;  /* or NULL */
    bool is_version_open;         /* no option chose among the versions that the device builds */
    bool is_target_named;         /* by an option, and not by the device or by default */
    clb_text listed;              /* the names that the device and --extensions list */
    const char *symbol_prefix;    /* or NULL */
    bool has_float_literals;      /* -cl-single-precision-constant */
    bool json, colour;
    bool expand;  /* text lists every overload on a line of its own */
    bool is_lone; /* there is one query, so a refusal need not repeat it */
    bool all_ok;  /* so far */
} session;

/* False for a flag that -cl-std switches. */
bool is_extension_or_feature(const clb_tables *tables, size_t flag);

/* Finds an extension or a feature. */
bool find_flag(const clb_tables *tables, clb_text name, size_t *flag);

/* These offer what a misspelt word may have meant. */
void offer_flags(const clb_tables *tables, spelling *near);
void offer_constants(const session *session, spelling *near);

static inline bool has_overload(const clb_profile *profile, clb_overload overload)
{
    return clb_gate_holds(profile, clb_describe(profile->tables, overload).gate);
}

#endif

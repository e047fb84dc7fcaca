/* What every query of one run is answered against, and the small tools that all stages share. */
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
    struct session *second;      /* the profile after --versus, or NULL */
    const struct device *device; /* or NULL */
    bool is_version_open;        /* no option chose among the versions that the device builds */
    bool is_target_named;        /* by an option, and not by the device or by default */
    clb_text listed;             /* the names that the device and --extensions list */
    const char *symbol_prefix;   /* or NULL */
    bool has_float_literals;     /* -cl-single-precision-constant */
    bool json, colour;
    bool expand;  /* text lists every overload on a line of its own */
    bool is_lone; /* there is one query, so a refusal need not repeat it */
    bool all_ok;  /* so far */
} session;

/* ---- The library's words ---- */

static inline bool find_builtin(const session *session, clb_text text, clb_name *name)
{
    return clb_name_find(session->profile.tables, text.data, text.length, name);
}

static inline bool is_builtin(const session *session, clb_text text)
{
    return find_builtin(session, text, &(clb_name){0});
}

/* Or a macro, under any profile. */
bool is_constant(const session *session, clb_text name);

static inline uint16_t base_named(const clb_tables *tables, const char *name)
{
    return clb_base_find(tables, name, strlen(name));
}

/* "CL1.2" */
const char *version_name(job *job, clb_version version);

/* Whether the word names an image or an opaque type. */
bool names_handle(const clb_tables *tables, clb_text word);

/* False for a flag that -cl-std switches. */
bool is_extension_or_feature(const clb_tables *tables, size_t flag);

/* Finds an extension or a feature. */
bool find_flag(const clb_tables *tables, clb_text name, size_t *flag);

/* These offer what a misspelt word may have meant. */
void offer_flags(const clb_tables *tables, spelling *near);
void offer_constants(const session *session, spelling *near);

/* ---- Profiles ---- */

static inline clb_gate gate_of(const clb_profile *profile, clb_overload overload)
{
    return clb_describe(profile->tables, overload).gate;
}

static inline bool has_overload(const clb_profile *profile, clb_overload overload)
{
    return clb_gate_holds(profile, gate_of(profile, overload));
}

/* The first of the overloads that the profile has, or NULL. */
const clb_overload *first_open(const clb_profile *profile, const overload_list *overloads);

static inline void set_flag(clb_profile *profile, const char *name, bool on)
{
    clb_profile_set(profile, name, strlen(name), on);
}

/* A profile for the same target, with every flag off. */
clb_profile bare_profile(const clb_profile *like, clb_version version);

/* ---- Sets ---- */

/* Adds the key, and returns whether it was absent. */
static inline bool add_new(job *job, map *set, uint32_t tag, clb_text key)
{
    bool is_new = false;
    map_get(job, set, tag, key, &is_new);
    return is_new;
}

typedef VECTOR(clb_gate) gate_list;

/* Adds the gate unless the list has it. */
void add_gate(job *job, gate_list *gates, clb_gate gate);

/* ---- Reading the output of another tool, line by line ---- */

/* Makes the file's text plain UTF-8. Aborts if it is no text, and says what was `expected`. */
void require_text(job *job, source *file, const char *expected);

/* A terminal's colours come along when grep or a log has added them. */
clb_text without_colours(job *job, clb_text text);

/* Cuts off a line and its end, which is LF, CR or both. */
clb_text cut_line(clb_text *rest);

/* Where a part of a line is, given where the line starts. */
place place_in_line(place start, clb_text line, clb_text part);

/* Cuts off the next run of letters, digits and underscores. It is empty at the end. */
clb_text cut_word(clb_text *rest);

/* Whether the word is one of those that cut_word gives. */
bool lists_name(clb_text list, clb_text word);

#endif

/* The chapters and entries of the reference, which the page and the Markdown share. */
#ifndef REFERENCE_OUTLINE_H
#define REFERENCE_OUTLINE_H

#include "base/base.h"
#include "needs.h"

#define REFERENCE_TITLE "OpenCL C builtins"

typedef VECTOR(clb_overload) overload_list;

/* One of the names that an entry lists: a function among its like, a constant or a type. */
typedef struct {
    clb_text name, anchor;
    clb_text params, value, summary,
        requires;        /* each may be empty */
    gate_set gates;      /* of a function's overloads; it exists where any of them holds */
    gate_set conditions; /* of a constant or a type; it exists where all of them hold */
} listed_name;

typedef struct entry {
    clb_text title, anchor;
    clb_text topic;
    overload_list overloads;   /* by name; none in an entry of constants or types */
    VECTOR(listed_name) names; /* none if the title is the only one */
    bool has_summary_by_name;  /* so the summaries stand in `names`, and not over the prototypes */
    const struct entry *twin;  /* a ring of the name's entries in other chapters, or NULL */
} entry;

typedef struct {
    clb_text title, anchor;
    const char *division; /* the heading over a run of chapters */
    place origin;         /* its first declaration, which orders the chapters */
    VECTOR(entry *) entries;
} chapter;

typedef struct {
    const catalog *catalog;
    VECTOR(chapter) chapters;
    map anchors;
} outline;

outline make_outline(const catalog *catalog);

/* Makes an anchor of word characters and hyphens that the outline has not given out before. An
 * identifier is its own anchor the first time. */
clb_text claim_anchor(outline *outline, const char *prefix, clb_text words);

/* Adds the chapters of types and of constants. */
void add_glossary(outline *outline);

#endif

/* The reference: an outline of chapters and entries, what each entry says, and the two markups. */
#ifndef REFERENCE_REFERENCE_H
#define REFERENCE_REFERENCE_H

#include "emit/emit.h"
#include "report/report.h"

/* ---- What an entry says, ready to be written in any markup ---- */

/* The prototypes under one "With" heading. It has what they need beyond what their meaning and
 * their variables' values need. */
typedef struct {
    need_set needs;
    VECTOR(folded_line) lines;
} prototype_block;

/* The overloads that share a summary, or one definition of a constant, or a type or a flag. */
typedef struct {
    clb_text summary;
    const conditions *known; /* of all the needs here */
    need_set needs;
    bool is_flag; /* its only need is the flag itself, which is not written */
    VECTOR(prototype_block) blocks;
    folding folded;
    worded_facts facts;
} meaning;

typedef struct {
    VECTOR(meaning) meanings;
    worded_facts facts; /* of all its meanings */
} article;

/* Leaves out each `not __no_*`. Such a flag is the library's own record of what a rare device
 * lacks, and tells a kernel's author nothing. */
need_set spoken_needs(job *job, const conditions *known, need_set needs);

/* "2, 4, left out for a scalar" */
clb_text values_in_words(job *job, piece_kind kind, const value_run *run);

/* What to call a link: its anchor, or else its file without the extension. "" if it is not one that
 * is safe to follow. */
clb_text link_label(clb_text url);

/* ---- The outline ---- */

typedef VECTOR(clb_overload) overload_list;

typedef struct entry {
    clb_text title, anchor;
    overload_list overloads; /* by name; none if it is no function's, and then `content` is set */
    article content;
    const struct entry *head; /* the entry that stands for it in an index, or NULL */
    buffer members;           /* the names that it stands for, separated by spaces */
} entry;

typedef struct {
    clb_text title, anchor;
    const char *division; /* the heading over a run of chapters */
    VECTOR(entry *) entries;
} chapter;

typedef struct {
    const catalog *catalog;
    clb_text title;
    VECTOR(chapter) chapters;
    map anchors;
} outline;

outline make_outline(const catalog *catalog);

/* Makes an anchor of word characters and hyphens that the outline has not given out before. An
 * identifier is its own anchor the first time. */
clb_text claim_anchor(outline *outline, const char *prefix, clb_text words);

/* Adds to words that are separated by spaces. */
void add_word(job *job, buffer *words, clb_text word);

/* Adds an entry to the end of a chapter. */
entry *add_entry(outline *outline, chapter *into, clb_text name, entry *head);

/* Adds the chapters of types, of constants and of extensions. */
void add_glossary(outline *outline);

article article_of(const catalog *catalog, const entry *entry);

/* ---- The parts of --emit=html ---- */

/* Adds markup in which each `@` stands for the next of the texts. The texts are escaped, so they
 * are safe between tags and in an attribute's quotes. */
#define MARKUP(job, out, markup, ...)                                                              \
    put_markup(job, out, markup, (const clb_text[]){__VA_ARGS__},                                  \
               COUNT(((const clb_text[]){__VA_ARGS__})))
void put_markup(job *job, buffer *out, const char *markup, const clb_text *texts, size_t count);

/* Returns where in `out` the lists under the prototypes start, or 0 if there is more than one run
 * of them. Only end tags follow them. */
size_t put_html_entry(const catalog *catalog, buffer *out, const entry *written);

/* Adds what profile.js needs to tell which gates a profile meets. */
void put_platform(json_writer *json, const clb_tables *tables);

/* The files page.html, page.css and the scripts, which mk/reference.mk compiles in. */
extern const unsigned char page_markup[], page_style[], page_script[];

#endif

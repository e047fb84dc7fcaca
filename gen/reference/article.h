/* What an entry says of its overloads, ready to be written in any markup. */
#ifndef REFERENCE_ARTICLE_H
#define REFERENCE_ARTICLE_H

#include "legend.h"
#include "outline.h"

typedef struct {
    folded_line line;
    size_t place;   /* among the meaning's lines */
    gate_set gates; /* of the overloads that it stands for */
} prototype_line;

/* Prototypes that have the same conditions and remarks. */
typedef struct {
    gate_set conditions; /* besides what the values of their variables need */
    const char *lead;    /* the words before `requires` */
    clb_text
        requires;     /* the conditions, less those of the whole meaning */
    clb_text remarks; /* "const", "deprecated since CL2.0" and so on, separated by commas */
    VECTOR(prototype_line) lines;
} prototype_block;

typedef enum { SOURCE_INSTRUCTION, SOURCE_FAMILY, SOURCE_LINK, SOURCE_KINDS } source_kind;
extern const char *const source_titles[SOURCE_KINDS];

/* The overloads of an entry that share a summary. */
typedef struct {
    clb_text summary;
    overload_list overloads;
    clb_text
        requires; /* what all of its blocks need, if there are several */
    VECTOR(prototype_block) blocks;
    legend legend;
    map sources[SOURCE_KINDS]; /* sets of identifiers, or of http(s) URLs */
} meaning;

typedef VECTOR(meaning) article;

article make_article(const catalog *catalog, const entry *entry);

/* What to call a link: its anchor, or else its file without the extension. */
clb_text link_label(clb_text url);

#endif

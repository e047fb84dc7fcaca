/* Parsing the files of a load, and following their includes. */
#ifndef LOAD_DOCUMENTS_H
#define LOAD_DOCUMENTS_H

#include "yaml/yaml_tree.h"

/* The sections that hold only facts, which are most of the library's text. */
typedef enum {
    SECTION_ENUMERATIONS,
    SECTION_SPIRV,
    SECTION_ANNOTATE,
    SECTION_DESCRIBE,
    FACT_SECTIONS
} fact_section;

/* Returns FACT_SECTIONS for any other key. */
fact_section fact_section_of(const char *key);

typedef struct {
    source *file;
    const node *root; /* in which a section that was cut out is empty */
    struct {
        clb_text text;    /* empty unless it was cut out */
        const node *root; /* NULL until it is parsed */
    } cut[FACT_SECTIONS];
} document;

/* In the order of reading. A unit is a file that the user named, and before it those that it
 * includes. */
typedef VECTOR(document) document_list;

/* Sets each source's unit. If the load is partial, the sections of facts are cut out for later,
 * except from the overlays of bundled files, whose every error is reported. */
document_list read_documents(job *job, source *const *files, size_t count, bool is_partial);

/* Parses a section that was cut out, and returns a map of that one key. */
const node *parse_cut_section(job *job, document *from, fact_section section);

#endif

/* Parsing the files of a load, and following their includes. */
#ifndef LOAD_DOCUMENTS_H
#define LOAD_DOCUMENTS_H

#include "yaml/yaml_tree.h"

/* The sections that a partial load may not need. They are most of the library's text. */
typedef enum {
    SECTION_ENUMERATIONS,
    SECTION_SPIRV,
    SECTION_ANNOTATE,
    SECTION_DESCRIBE,
    SECTION_BUILTINS, /* only a bundled file's is cut out */
    OPTIONAL_SECTIONS
} optional_section;

/* Returns OPTIONAL_SECTIONS for any other key. */
optional_section optional_section_of(const char *key);

typedef struct {
    source *file;
    const node *root; /* in which a section that was cut out is empty */
    cut_section cut[OPTIONAL_SECTIONS];
    const node *parsed[OPTIONAL_SECTIONS]; /* their values, once they have been needed */
} document;

/* In the order of reading. A unit is a file that the user named, and before it those that it
 * includes. */
typedef VECTOR(document) document_list;

/* Sets each source's unit. If the load is partial, the optional sections are cut out for later,
 * except from the overlays of bundled files, whose every error is reported. */
document_list read_documents(job *job, source *const *files, size_t count, bool is_partial);

/* The value of a section that was cut out. */
const node *parse_cut_section(job *job, document *from, optional_section section);

#endif

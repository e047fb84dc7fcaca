/* Parsing the files of a load, and following their includes. */
#ifndef LOAD_DOCUMENTS_H
#define LOAD_DOCUMENTS_H

#include "yaml/yaml_tree.h"

/* The root of each file, in the order of reading. A unit is a file that the user named, and before
 * it those that it includes. Sets each source's unit. */
typedef VECTOR(const node *) document_list;
document_list read_documents(job *job, source *const *files, size_t count);

#endif

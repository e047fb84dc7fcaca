/* clinfo's plain and --raw output, as the tree that its JSON would give. */
#ifndef QUERY_DEVICE_CLINFO_TEXT_H
#define QUERY_DEVICE_CLINFO_TEXT_H

#include "yaml/yaml_tree.h"

enum { MAX_DEVICE_PROPERTIES = 100000 }; /* in one file */

typedef VECTOR(const node *) device_list;

/* Returns a map for each device, with the API's names as keys. A list, such as the features, is one
 * text that holds all of its lines. */
device_list read_clinfo_text(job *job, source *file);

#endif

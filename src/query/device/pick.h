/* Finding the devices in a file of clinfo's, and choosing one. */
#ifndef QUERY_DEVICE_PICK_H
#define QUERY_DEVICE_PICK_H

#include "yaml/tree.h"

/* Returns a device's map of properties. `choice` is a number from 0, a part of a name, or NULL if
 * the file must hold one device. Aborts if the file is not clinfo's or the choice is not clear. */
const node *pick_device(job *job, source *file, const char *choice);

/* An item of a list, or a value of a map. */
static inline const node *entry_at(const node *collection, size_t index)
{
    return collection->kind == NODE_MAP ? node_value(collection, index) : collection->items[index];
}

#endif

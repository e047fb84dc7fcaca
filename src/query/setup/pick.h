/* Finding the devices in a file of clinfo's, and choosing one. */
#ifndef QUERY_DEVICE_PICK_H
#define QUERY_DEVICE_PICK_H

#include "clinfo_text.h"

/* Returns each device's map of properties. Aborts if there is none. */
device_list find_devices(job *job, source *file);

/* Returns one of those. `choice` is a number from 0, a part of a name, or NULL if
 * the file must hold one device. Aborts if the choice is not clear. */
const node *pick_device(job *job, source *file, const char *choice);

/* An item of a list, or a value of a map. */
static inline const node *entry_at(const node *collection, size_t index)
{
    return collection->kind == NODE_MAP ? node_value(collection, index) : collection->items[index];
}

#endif

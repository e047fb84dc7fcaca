/* A device, as `clinfo --json` describes it. */
#ifndef QUERY_DEVICE_H
#define QUERY_DEVICE_H

#include "yaml/tree.h"

typedef struct {
    clb_version version;
    clb_target target;
    clb_text flags; /* for clb_profile_apply */
    bool has_images;
    const node *properties;
} device;

/* `choice` is a number from 0, a part of a name, or NULL if the file must hold one device. Aborts
 * if the file is not clinfo's or the choice is not clear. */
device device_read(job *job, const clb_tables *tables, source *file, const char *choice);

/* Replaces the specification's minimums with the device's own figures. */
void device_set_limits(job *job, const device *device, const clb_profile *profile,
                       clb_limit *limits, size_t count);

#endif

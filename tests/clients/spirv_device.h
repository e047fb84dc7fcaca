/* The sizes that spirv_device.c and the tests that run it agree on. */
#ifndef CLIENTS_SPIRV_DEVICE_H
#define CLIENTS_SPIRV_DEVICE_H

#include <stdbool.h>

enum {
    WORK_ITEMS = 64, /* also the width of an image */
    IMAGE_ROWS = 3,
    IMAGE_SLICES = 2,
    IMAGE_BYTES = WORK_ITEMS * IMAGE_ROWS * IMAGE_SLICES * 4,

    /* A work-item's part of the output for one call: the result, and then what each of two pointers
     * points to. */
    REGION_BYTES = 256,
    SLOT_BYTES = 3 * REGION_BYTES,
    KERNEL_CALLS = 100,
    OUTPUT_BYTES = KERNEL_CALLS * WORK_ITEMS * SLOT_BYTES
};

#endif

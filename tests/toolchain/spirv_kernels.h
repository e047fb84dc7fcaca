/* OpenCL C kernels that call many builtins on seeded inputs, and store all that comes of it.
 *
 * A kernel calls sqrt as Sqrt. That is a macro for the builtin, unless IMPORTED is defined, when it
 * is a function that the compiler knows nothing of. */
#ifndef TOOLCHAIN_SPIRV_KERNELS_H
#define TOOLCHAIN_SPIRV_KERNELS_H

#include "clients/spirv_device.h"
#include "support/spirv_words.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const char *image; /* the type of its images, or NULL */
    clb_overload calls[KERNEL_CALLS];
    size_t count;
} test_kernel;

/* The arguments of a kernel that has images, and of one that has none, for spirv_device. */
#define IMAGE_ARGUMENTS "bbofiufiufiunl"
#define PLAIN_ARGUMENTS "bbo"
enum { KERNEL_IMAGES = 9 };

void write_inputs(const char *path);
void write_test_kernel(FILE *file, const test_kernel *kernel);

/* The type of what a call stores in one of the three regions of its slot. */
clb_type stored_type(clb_overload overload, size_t region);

#endif

/* The mangling of SPIR 1.2, which old libraries and drivers still have. */
#ifndef QUERY_SYMBOLS_SPIR12_H
#define QUERY_SYMBOLS_SPIR12_H

#include "base/base.h"

/* Rewrites one of today's symbols, or a mangled type, so that `const` and `volatile` come before
 * the address space. With `renames_images`, ocl_image2d_array_ro also becomes ocl_image2darray. */
clb_text spir12_symbol(job *job, clb_text symbol, bool renames_images);

#endif

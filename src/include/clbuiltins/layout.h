/* The size and alignment of each public struct, for callers in languages that cannot read a C
 * header. A struct is named as C names it: "clb_profile". */
#ifndef CLB_LAYOUT_H
#define CLB_LAYOUT_H

#include "clbuiltins.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In bytes. Both return 0 if this release has no such struct. */
size_t clb_struct_size(const char *name, size_t length);
size_t clb_struct_alignment(const char *name, size_t length);

#ifdef __cplusplus
}
#endif

#endif

/* Declares in OpenCL C the types and constants that Clang lacks. */
#ifndef CLANG_VENDOR_TYPES_H
#define CLANG_VENDOR_TYPES_H

#include "load/model/catalog.h"

/* Whether Clang has a type, or put_vendor_types declares it. */
bool can_spell(const catalog *catalog, uint16_t base);

/* Whether put_vendor_types declares it. */
bool is_vendor_type(const catalog *catalog, uint16_t base);

/* The macro that put_vendor_types defines along with a type. */
clb_text declared_macro(const catalog *catalog, const char *type_name);

/* Declares a typedef of the library, at the width of pointers. */
void put_typedef(const catalog *catalog, buffer *out, uint16_t base);

/* Declares each under its gate, with its enumerators, unless another of our headers has. Warns of
 * what is lost of an overlay's types. This must stand between put_prologue and put_epilogue. */
void put_vendor_types(const catalog *catalog, buffer *out);

/* Defines the other constants and macros that Clang lacks. It stands in the same place. */
void put_vendor_constants(const catalog *catalog, buffer *out);

#endif

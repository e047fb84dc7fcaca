/* The C++ by which OpenCLBuiltins.inc names types and turns them into Clang's QualTypes. */
#ifndef CLANG_CLANG_INC_TYPES_H
#define CLANG_CLANG_INC_TYPES_H

#include "clang_inc_terms.h"

/* Whether Clang has a type, or the types behind it. */
bool clang_has_base(const catalog *catalog, uint16_t base);

/* Whether Clang finds such a type in a header, which is an error if no header has declared it. */
bool clang_looks_up_base(const catalog *catalog, uint16_t base);

/* The macros without which Clang refuses a type, or has no declaration of it. */
term term_of_type(term_pool *pool, clb_type type);

/* Adds OpenCLTypeID, OpenCLAccessQual and OpenCLPlainType. */
void put_type_declarations(const catalog *catalog, buffer *out);

/* Adds the initializer of one OpenCLPlainType. */
void put_plain_type(const catalog *catalog, buffer *out, clb_type type);

/* Adds getOpenCLBaseType and getOpenCLDerivedType, and declares the two look-ups that the file's
 * user defines. */
void put_type_conversion(const catalog *catalog, buffer *out);

#endif

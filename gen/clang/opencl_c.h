/* What the outputs that Clang compiles share: gates as #if, and types as Clang spells them. */
#ifndef CLANG_OPENCL_C_H
#define CLANG_OPENCL_C_H

#include "load/model/catalog.h"

/* Defines the macros that conditions use and enables the types' extensions; then undoes both. */
void put_prologue(const catalog *catalog, buffer *out);
void put_epilogue(const catalog *catalog, buffer *out);

/* Writes a gate as an expression for #if. */
void put_condition(const catalog *catalog, buffer *out, clb_gate gate);

/* The same as one side of an `&&`. Clang takes the version to be at least `least`, which may be 0.
 */
void put_conjunct(const catalog *catalog, buffer *out, clb_gate gate, clb_version least);

/* Writes a type with the keywords that no macro and no C++ can take over, and a space or a star. */
void put_clang_type(const catalog *catalog, buffer *out, clb_type type);

/* Whether something was declared by an overlay, and not by the library. */
static inline bool is_from_overlay(place origin)
{
    return origin.source && origin.source->unit > 0;
}

/* Whether it is one of the library's functions that the compiler itself declares and checks, so
 * that no header or table needs to. */
bool is_clangs_own(const catalog *catalog, clb_overload overload);

/* Adds a name to the comment that ends an output, if `count` of its overloads are left out. */
void note_loss(const catalog *catalog, buffer *comment, clb_name name, unsigned count);

#endif

/* What the outputs that Clang compiles share: gates as #if, and types as Clang spells them. */
#ifndef CLANG_OPENCL_C_H
#define CLANG_OPENCL_C_H

#include "load/model/model.h"

/* Defines the macros that conditions use and enables the types' extensions; then undoes both. */
void put_prologue(const model *model, buffer *out);
void put_epilogue(const model *model, buffer *out);

/* Writes a gate as an expression for #if. */
void put_condition(const model *model, buffer *out, clb_gate gate);

/* Writes a type with the keywords that no macro and no C++ can take over, and a space or a star. */
void put_clang_type(const model *model, buffer *out, clb_type type);

/* Whether Clang lacks a named type, and a typedef can stand for it. */
bool needs_typedef(const base *type);

/* A bit for each of model.clang_needs that the type matches. */
uint64_t clang_needs_of(const model *model, clb_type type);

typedef bool overload_filter(const model *model, clb_overload overload);
typedef void overload_printer(const model *model, buffer *out, clb_overload overload);

/* Prints the wanted overloads that Clang can spell, with one #if around all that share a gate. */
void put_under_gates(const model *model, buffer *out, overload_filter *wanted,
                     overload_printer *print);

#endif

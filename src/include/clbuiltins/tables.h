/* The layout of generated tables. It is for the runtime and for generated files alone, and changes
 * between releases.
 *
 * Tables are a header and the arrays behind it. Records hold indexes and offsets and never
 * pointers, so an object file needs no relocations for them. */
#ifndef CLB_TABLES_H
#define CLB_TABLES_H

#include "private/tables_clang.h"
#include "private/tables_constants.h"
#include "private/tables_facts.h"
#include "private/tables_overloads.h"
#include "private/tables_platform.h"
#include "private/tables_spirv.h"

/* A generated file refuses to compile against another number. */
#define CLB_TABLES_LAYOUT 3

#define CLB_TABLE_ARRAYS(X) CLB_STAMP_ARRAY(X) CLB_PLATFORM_ARRAYS(X) CLB_OVERLOAD_ARRAYS(X)

struct clb_tables {
    CLB_TABLE_ARRAYS(CLB_SPAN_MEMBER)
};

/* What `builtin-gen --emit=tables` defines. Each is compiled to an object file of its own, so a
 * compiler links only those that it asks for. They are in the order of clb_objects.
 * X(name, type, function, arrays) */
#define CLB_OBJECTS(X)                                                                             \
    X(tables, clb_tables, clb_builtins, CLB_TABLE_ARRAYS)                                          \
    X(notes, clb_notes, clb_builtin_notes, CLB_FACT_ARRAYS)                                        \
    X(calls, clb_facts, clb_builtin_calls, CLB_FACT_ARRAYS)                                        \
    X(families, clb_facts, clb_builtin_families, CLB_FACT_ARRAYS)                                  \
    X(summaries, clb_facts, clb_builtin_summaries, CLB_FACT_ARRAYS)                                \
    X(instructions, clb_facts, clb_builtin_instructions, CLB_FACT_ARRAYS)                          \
    X(constants, clb_constants, clb_builtin_constants, CLB_CONSTANT_ARRAYS)                        \
    X(spirv, clb_spirv, clb_builtin_spirv, CLB_SPIRV_ARRAYS)                                       \
    X(clang, clb_clang, clb_builtin_clang, CLB_CLANG_ARRAYS)

#endif

/* The objects that hold a library. Each is linked only by a program that asks for it.
 *
 * The objects of one load, or of one run of the generator, share a stamp. A function gives no
 * answer (false, 0, empty text or CLB_UNKNOWN) for an object that is NULL, that holds another group
 * of facts, or whose stamp is not that of the tables. The tables themselves must not be NULL, but
 * for clb_fact and clb_fact_of. */
#ifndef CLB_OBJECTS_H
#define CLB_OBJECTS_H

#include "basics.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All that lookup, resolution and mangling need. */
typedef struct clb_tables clb_tables;

/* Parameter names and links. The other groups of facts have the same type; see facts.h. */
typedef struct clb_notes clb_notes;
typedef struct clb_notes clb_facts;

/* Constants, macros and the sizes of types. */
typedef struct clb_constants clb_constants;

/* A program that needs only some members may fill those and leave the others NULL. */
typedef struct {
    const clb_tables *tables;
    const clb_notes *notes;
    const clb_facts *calls, *families, *summaries, *instructions;
    const clb_constants *constants;
    const struct clb_spirv *spirv;
    const struct clb_clang *clang;
    const void *reserved[7];
} clb_objects;

/* The library that was compiled in, which `builtin-gen --emit=tables` defines. This links every
 * object. */
clb_objects clb_builtin_objects(void);

/* Each of these links one. spirv.h and clang.h have theirs. */
const clb_tables *clb_builtins(void);
const clb_notes *clb_builtin_notes(void);
const clb_facts *clb_builtin_calls(void);
const clb_facts *clb_builtin_families(void);
const clb_facts *clb_builtin_summaries(void);
const clb_facts *clb_builtin_instructions(void);
const clb_constants *clb_builtin_constants(void);

#ifdef __cplusplus
}
#endif

#endif

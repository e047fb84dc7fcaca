/* Types: reading and writing them, their sizes, and a device's limits on a kernel's parameters. */
#ifndef CLB_TYPES_H
#define CLB_TYPES_H

#include "profile.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    CLB_SPACE_DEFAULT, /* generic where the profile has that, and private elsewhere */
    CLB_SPACE_PRIVATE,
    CLB_SPACE_GLOBAL,
    CLB_SPACE_CONSTANT,
    CLB_SPACE_LOCAL,
    CLB_SPACE_GENERIC
} clb_space;

typedef enum {
    CLB_ACCESS_DEFAULT, /* read_only on an image or a pipe */
    CLB_ACCESS_READ_ONLY,
    CLB_ACCESS_WRITE_ONLY,
    CLB_ACCESS_READ_WRITE
} clb_access;

/* Bits of clb_type.flags. Const and volatile describe what a pointer points to. */
enum { CLB_POINTER = 1, CLB_CONST = 2, CLB_VOLATILE = 4, CLB_PIPE = 8 };

/* The base of a type that the tables do not name: a user's struct, or a pointer's inner pointer. */
enum { CLB_BASE_OTHER = 0 };

typedef struct {
    uint16_t base;  /* from clb_base_find, or a CLB_BASE_* of ids.h */
    uint8_t width;  /* the elements of a vector, or 0 */
    uint8_t space;  /* a clb_space: where a pointer points */
    uint8_t access; /* a clb_access */
    uint8_t flags;
    uint16_t reserved;
} clb_type;

typedef enum {
    CLB_KIND_OTHER,
    CLB_KIND_VOID,
    CLB_KIND_BOOL,
    CLB_KIND_SIGNED,
    CLB_KIND_UNSIGNED,
    CLB_KIND_ENUM,
    CLB_KIND_FLOAT,
    CLB_KIND_IMAGE,
    CLB_KIND_OPAQUE,
    CLB_KIND_ATOMIC,
    CLB_KIND_PLACEHOLDER /* any type or any block, in a function that the compiler checks */
} clb_kind;

/* Finds a scalar, image, opaque, enum, atomic or typedef name: "float", not "float4". Returns
 * CLB_BASE_OTHER if there is none. */
uint16_t clb_base_find(const clb_tables *tables, const char *name, size_t length);

/* Bases count from 0. Returns NULL past the last. */
const char *clb_base_name(const clb_tables *tables, uint16_t base);

/* A typedef has the kind of the type behind it. Past the last base this is CLB_KIND_OTHER. */
clb_kind clb_base_kind(const clb_tables *tables, uint16_t base);

/* The type that an atomic holds or that underlies an enum, and otherwise CLB_BASE_OTHER. */
uint16_t clb_base_element(const clb_tables *tables, uint16_t base);

typedef enum {
    CLB_PARSED,
    CLB_PARSE_NO_TYPE,      /* there is no type name */
    CLB_PARSE_UNKNOWN_TYPE, /* the type is filled in all the same, with CLB_BASE_OTHER */
    CLB_PARSE_BAD_WIDTH,    /* such as float5 or bool2 */
    CLB_PARSE_BAD_ACCESS,   /* an access qualifier on neither an image nor a pipe */
    CLB_PARSE_CONFLICT,     /* a second address space, access qualifier or type name */
    CLB_PARSE_UNEXPECTED    /* anything else that has no place in a parameter */
} clb_parse_status;

/* Reads one parameter, such as "__global const unsigned int *restrict p". An array is read as a
 * pointer. `word` may be NULL; it gets the parameter's name (empty if it has none), or on failure
 * the text at fault. */
clb_parse_status clb_type_parse(const clb_tables *tables, const char *text, size_t length,
                                clb_type *type, clb_text *word);

/* Writes a type as OpenCL C spells it: "global const float *". */
size_t clb_type_format(const clb_tables *tables, clb_type type, char *buffer, size_t size);

/* The type as the profile sees it: typedefs replaced, and defaults filled in. */
clb_type clb_type_canonical(const clb_profile *profile, clb_type type);

/* A gate of the type that the profile does not meet, or CLB_ALWAYS if the profile has the type. */
clb_gate clb_type_blocker(const clb_profile *profile, clb_type type);

/* ---- Sizes ---- */

/* What sizeof and alignof give on the profile's target. They are 0 for void, a placeholder and
 * CLB_BASE_OTHER, unless the type is a pointer to one or a pipe of one. */
uint32_t clb_type_size(const clb_profile *profile, const clb_constants *constants, clb_type type);
uint32_t clb_type_alignment(const clb_profile *profile, const clb_constants *constants,
                            clb_type type);

typedef struct {
    const char *name;
    clb_type type;
    uint32_t count; /* the elements of an array, or 0 */
    uint32_t reserved;
} clb_member;

/* The members of a struct such as ndrange_t count from 0. Returns false past the last. */
bool clb_member_at(const clb_constants *constants, uint16_t base, size_t index, clb_member *member);

/* ---- Kernels ---- */

/* How a kernel stands against one device limit. */
typedef struct {
    const char *name; /* such as "CL_DEVICE_MAX_SAMPLERS" */
    uint32_t allowed;
    uint32_t used;
    size_t first_over; /* the first parameter past the limit, from 0, if used > allowed */
    size_t opaque;
} clb_limit;

/* Stores the limits that the profile has, each allowing the least that the specification lets a
 * device allow, and returns how many there are. Put a device's own figures in `allowed`. */
size_t clb_limits(const clb_profile *profile, clb_limit limits[CLB_MAX_LIMITS]);

/* Counts a kernel's parameters against the limits. Returns whether it is within them all. */
bool clb_limits_count(const clb_profile *profile, const clb_type *params, size_t param_count,
                      clb_limit *limits, size_t limit_count);

#ifdef __cplusplus
}
#endif

#endif

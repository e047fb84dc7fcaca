/* The symbol of any function, builtin or not: reading its types, writing it, and finding the
 * builtins that it stands for in any of the forms that tools give it. */
#ifndef CLB_SIGNATURES_H
#define CLB_SIGNATURES_H

#include "symbols.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CLB_MAX_SYMBOL_PARAMS = 128,
    CLB_MAX_SYMBOL_DEPTH = 12,  /* pointers and arrays in one parameter */
    CLB_MAX_SYMBOL_INNER = 128, /* different names and `inner` types in all of the parameters */
    CLB_MAX_SYMBOL_PARTS = 512  /* types that a later one could refer back to */
};

/* A type that may be more than a clb_type can hold. Most need only `type`, with the rest zero.
 * Where type.base is CLB_BASE_OTHER, `name` or `inner` says what stands in its place:
 *
 *     global struct box *     {global pointer, name "box"}
 *     global int *local *     {local pointer, inner {global pointer to int}}
 *     global int (*)[4]       {global pointer, inner {int, is_array, length 4}}
 *
 * A symbol does not tell a struct from a union or an enum. Of pipes it tells only which are of the
 * same type, so the reader gives those the same `length`, and neither packets nor access. */
typedef struct clb_full_type {
    clb_type type;
    clb_text name;
    const struct clb_full_type *inner;
    uint32_t length;  /* of the array, or 0 if it has no bound */
    bool is_array;    /* of the base, the name or `inner`; only in an `inner` that is no pointer */
    bool is_restrict; /* of a pointer; it counts only in an `inner` */
    uint16_t reserved;
} clb_full_type;

/* Writes a type as OpenCL C spells it: "global int *local *". */
size_t clb_full_type_format(const clb_tables *tables, const clb_full_type *type, char *buffer,
                            size_t size);

typedef enum {
    CLB_SYMBOL_CLANG,     /* as Clang 22 mangles it */
    CLB_SYMBOL_PLAIN,     /* not mangled, so it tells no parameters: printf */
    CLB_SYMBOL_SPIR12,    /* const before the address space, or an image with no access */
    CLB_SYMBOL_IRREGULAR, /* its types are clear, but Clang would refer back to them otherwise */
    CLB_SYMBOL_LOWERED    /* what a compiler calls in place of a builtin: __read_pipe_2 */
} clb_symbol_form;

/* A function's name and parameters. After clb_symbol_read, texts point into the symbol and `inner`
 * into this struct, so keep both in place. */
typedef struct {
    clb_text name;
    size_t count;
    clb_symbol_form form; /* only for reading */
    bool variadic;
    bool is_static;
    bool has_unsure_space; /* the target spells two address spaces alike, and a pointer is in one */
    uint8_t reserved[9];
    clb_full_type params[CLB_MAX_SYMBOL_PARAMS];
    clb_full_type opaque[CLB_MAX_SYMBOL_INNER];
} clb_signature;

typedef enum {
    CLB_READ_OK,
    CLB_READ_MALFORMED,  /* it is no symbol, or it ends early */
    CLB_READ_NOT_OPENCL, /* OpenCL C cannot declare it on this target: a template, a reference */
    CLB_READ_TOO_LARGE   /* it is past one of the limits above */
} clb_read_status;

/* Reads a symbol of the profile's target. The types are canonical, but for an image of SPIR 1.2,
 * whose access is CLB_ACCESS_DEFAULT. After a failure, the name is empty or right, and `count`
 * parameters were read before the fault. */
clb_read_status clb_symbol_read(const clb_profile *profile, const char *symbol, size_t length,
                                clb_signature *signature);

/* Writes the symbol that Clang 22 gives an overloadable function. It is "" if the name is no
 * identifier, if OpenCL C cannot declare a parameter, or past one of the limits above. */
size_t clb_symbol_write(const clb_profile *profile, const clb_signature *signature, char *buffer,
                        size_t size);

/* Stores up to `capacity` of the overloads, whatever their gates, that have exactly the name and
 * the parameters, const and volatile included. Returns how many there are. In CLB_SYMBOL_SPIR12, an
 * image with no access stands for any. */
size_t clb_signature_overloads(const clb_profile *profile, const clb_signature *signature,
                               clb_overload *overloads, size_t capacity);

typedef struct {
    clb_symbol_form form;
    bool has_prefix;
    clb_name name; /* unless the status is CLB_UNKNOWN or CLB_INVALID */
    size_t count;  /* of the overloads that fit, which may be more than were stored */
    uint32_t reserved[4];
} clb_identity;

/* Like clb_demangle, for every form but CLB_SYMBOL_IRREGULAR, which no compiler calls. Several
 * overloads may fit, and those that the profile has are stored first. `prefix` is what a library
 * puts before the builtins' names, such as PoCL's "_cl_", and may be empty. `calls` gives the
 * lowered names, and may be NULL. */
clb_status clb_identify(const clb_profile *profile, const clb_facts *calls, clb_text prefix,
                        const char *symbol, size_t length, clb_identity *identity,
                        clb_overload *overloads, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif

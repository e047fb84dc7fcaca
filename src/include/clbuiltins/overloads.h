/* Finding a builtin's name, and walking over its overloads. */
#ifndef CLB_OVERLOADS_H
#define CLB_OVERLOADS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Names count from 0 in byte order, as `builtin-gen --emit=def` lists them. */
typedef uint32_t clb_name;

typedef struct {
    clb_name name;
    uint32_t opaque;
} clb_overload;

typedef struct {
    clb_name name;
    struct {
        uint32_t next, end;
        const clb_tables *tables;
        const clb_profile *profile;
    } opaque;
} clb_iter;

uint32_t clb_name_count(const clb_tables *tables);
clb_text clb_name_text(const clb_tables *tables, clb_name name);

/* Whether the text names a builtin under any profile. This is the fast test for a lexer. */
bool clb_name_find(const clb_tables *tables, const char *text, size_t length, clb_name *name);

/* Like clb_name_find, and readies `iter` for the overloads that the profile has, which may be
 * none. The profile must outlive the iterator. */
bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter);

/* The overloads of a name under every profile. */
clb_iter clb_all_overloads(const clb_tables *tables, clb_name name);

/* Fetches the next overload. Returns false after the last. */
bool clb_next(clb_iter *iter, clb_overload *overload);

typedef enum { CLB_ATTR_NONE, CLB_ATTR_CONST, CLB_ATTR_PURE, CLB_ATTR_CONVERGENT } clb_attribute;

/* "const", "pure" or "convergent", and NULL for any other value. */
const char *clb_attribute_name(clb_attribute attribute);

typedef struct {
    clb_type returns;
    size_t param_count;
    clb_gate gate;
    clb_attribute attribute; /* convergent wherever CLB_FACT_CONVERGENT holds */
    bool variadic;           /* `...` follows the parameters */
    bool c_linkage;          /* the symbol is the plain name, as for printf */
    bool generic; /* only a shape: the compiler checks the call itself, and there is no symbol */
    uint32_t reserved[3];
} clb_info;

clb_info clb_describe(const clb_tables *tables, clb_overload overload);

/* A parameter as declared, typedefs and all. `index` must be below clb_info.param_count. */
clb_type clb_param(const clb_tables *tables, clb_overload overload, size_t index);

/* Writes the prototype without parameter names: "int get_image_width(read_only image2d_t)". */
size_t clb_format(const clb_tables *tables, clb_overload overload, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif

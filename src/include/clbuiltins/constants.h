/* What OpenCL C predeclares besides functions: constants, enumerators and macros. */
#ifndef CLB_CONSTANTS_H
#define CLB_CONSTANTS_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    CLB_DEFINES_CONSTANT,   /* a macro that stands for a value of a known type */
    CLB_DEFINES_ENUMERATOR, /* no macro; its type is its enum */
    CLB_DEFINES_MACRO,      /* any other macro */
    CLB_DEFINES_NAME        /* a macro such as __LINE__, whose value no profile decides */
} clb_definition_kind;

/* Where Clang 22 gets a definition from. */
typedef enum {
    CLB_CLANG_LACKS,     /* nowhere, so our header or our plugin must bring it */
    CLB_CLANG_HEADER,    /* opencl-c-base.h */
    CLB_CLANG_PREDEFINES /* it is the compiler's to define or not, and belongs in no header */
} clb_provider;

typedef struct {
    const char *name;
    const char *params;    /* "(X, typen)" for a macro that has them, and otherwise "" */
    const char *value;     /* as OpenCL C text; "" for CLB_DEFINES_NAME */
    const char *expansion; /* the same with the suffix or cast of its type: what to #define */
    clb_definition_kind kind;
    clb_type type;         /* of a constant or an enumerator */
    uint16_t value_of;     /* the base that it is meant for, such as sampler_t, or CLB_BASE_OTHER */
    clb_gate gate;         /* by the specification */
    clb_constant constant; /* CLB_VARIABLE unless it is an integer or a null pointer */
    int64_t integer;       /* an integer's value; cast it to uint64_t if the type is unsigned */

    clb_provider provider;
    clb_gate header_gate;         /* `gate`, and wherever else Clang's header has it */
    const char *header_expansion; /* `expansion`, or what Clang needs in its place */
    uint32_t reserved[4];
} clb_definition;

/* Definitions count from 0 in the order of the files, under every profile. One name may have
 * several, of which a profile has at most one. Returns false past the last. */
bool clb_definition_at(const clb_constants *constants, size_t index, clb_definition *definition);

/* Returns CLB_OK, CLB_UNKNOWN, or CLB_DISABLED with a definition that a gate blocks. */
clb_status clb_definition_find(const clb_profile *profile, const clb_constants *constants,
                               const char *name, size_t length, clb_definition *definition);

/* A constant or an enumerator as the argument of a call. In C an enumerator is an int. */
clb_arg clb_definition_arg(const clb_profile *profile, const clb_definition *definition);

/* Writes a #define line for each macro that the profile has, its flags included. */
size_t clb_predefines(const clb_profile *profile, const clb_constants *constants, char *buffer,
                      size_t size);

#ifdef __cplusplus
}
#endif

#endif

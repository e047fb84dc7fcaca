/* From overloads to SPIR-V instructions and back, and reading a SPIR-V module.
 *
 * Every number is SPIR-V's own. The capabilities, the extensions and the names of the numbers are
 * facts; see facts.h. A clb_spirv must come from the same run of the generator as the tables.
 *
 * Types here are SPIR-V's: an integer is unsigned, an atomic or an enum is what it holds, and a
 * pointer has no const or volatile. A function that takes types accepts OpenCL C's as well. */
#ifndef CLB_SPIRV_H
#define CLB_SPIRV_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct clb_spirv clb_spirv;

const clb_spirv *clb_builtin_spirv(void);

/* ---- Instructions ---- */

enum { CLB_OP_EXT_INST = 12, CLB_OP_LOAD = 61, CLB_MAX_OPERANDS = 16 };

/* How a back end makes an operand. Those up to CLB_OPERAND_FENCE are made from an argument. */
typedef enum {
    CLB_OPERAND_ARGUMENT,  /* as it is; to clb_spirv_raise, any value that is not a constant */
    CLB_OPERAND_WIDENED,   /* repeated to the result's width, if it is a scalar */
    CLB_OPERAND_NONZERO,   /* compared with 0 */
    CLB_OPERAND_NEGATIVE,  /* the top bit of each element, as a bool */
    CLB_OPERAND_NEGATED,   /* with its sign changed */
    CLB_OPERAND_LOADED,    /* what it points to */
    CLB_OPERAND_GATHERED,  /* a vector of it and the next ones, or the array that it points to */
    CLB_OPERAND_SAMPLED,   /* the image, combined with the call's sampler */
    CLB_OPERAND_CONVERTED, /* converted to the opaque type that the instruction takes */
    CLB_OPERAND_SCOPE,     /* a memory_scope, as a Scope */
    CLB_OPERAND_ORDER,     /* a memory_order, as Memory Semantics */
    CLB_OPERAND_FENCE,     /* cl_mem_fence_flags, as Memory Semantics */
    CLB_OPERAND_SEMANTICS, /* the order in `value`, with the bits for the memory that it affects */
    CLB_OPERAND_CONSTANT,  /* a constant with `value`; null if the operand has no type */
    CLB_OPERAND_LITERAL,   /* `value` itself, and not an id */
    CLB_OPERAND_OTHER      /* what only the compiler knows, such as the size of a pipe's packets */
} clb_operand_kind;

typedef struct {
    clb_type type; /* zero for a literal, and where it is not known */
    uint32_t value;
    uint8_t kind;     /* a clb_operand_kind */
    uint8_t argument; /* from 0 */
    uint16_t reserved;
} clb_spirv_operand;

typedef struct {
    uint32_t op;
    uint32_t extended;  /* of OpenCL.std, if `op` is CLB_OP_EXT_INST */
    uint32_t builtin;   /* the BuiltIn of the variable, if `op` is CLB_OP_LOAD */
    uint32_t rounding;  /* the decoration FPRoundingMode, if `has_rounding` */
    uint32_t component; /* the element of the result that the call returns, if `has_component` */
    bool has_rounding, has_component;
    bool saturated; /* the decoration SaturatedConversion */
    bool ordinary;  /* an operator of the language makes the same instruction */
    bool variadic;  /* the call's further arguments follow the operands */
    bool partial;   /* to clb_spirv_raise: a type, a pointee or a component that is not given fits
                       any. With `variadic`, so do the decorations and the operands after `count`. */
    uint8_t reserved[10];
    clb_type result;
    size_t count; /* of the operands after the result, or after OpExtInst's set and number */
    clb_spirv_operand operands[CLB_MAX_OPERANDS];
} clb_instruction;

/* The instruction that does an overload's work. Returns false if it has none. */
bool clb_spirv_lower(const clb_profile *profile, const clb_spirv *spirv, clb_overload overload,
                     clb_instruction *instruction);

/* Finds an overload that has the instruction; clb_mangle gives its symbol. Start from a zeroed
 * instruction. Give each id its type, and each constant and literal its value. An OpExtInst or an
 * OpLoad needs no result type. Where several overloads fit, this takes the first declared that the
 * profile has. Returns CLB_OK, CLB_DISABLED if the profile has none of them, or CLB_NO_MATCH. */
clb_status clb_spirv_raise(const clb_profile *profile, const clb_spirv *spirv,
                           const clb_instruction *instruction, clb_overload *overload);

/* Stores up to `capacity` of all that fit, whatever their gates, and returns how many there are. */
size_t clb_spirv_raise_all(const clb_profile *profile, const clb_spirv *spirv,
                           const clb_instruction *instruction, clb_overload *overloads,
                           size_t capacity);

/* Writes an instruction for people: "OpExtInst fmax(float4, float4)". */
size_t clb_spirv_format(const clb_tables *tables, const clb_spirv *spirv,
                        const clb_instruction *instruction, char *buffer, size_t size);

/* The type that an OpType instruction with these literals declares. OpTypePointer gives a pointer
 * to void, and a vector is its element with a width. Returns false if OpenCL C has no such type. */
bool clb_spirv_type(const clb_spirv *spirv, uint32_t op, const uint32_t *literals, size_t count,
                    clb_type *type);

/* ---- Symbols ---- */

/* Reads a symbol of the Khronos translator's own form as an instruction: "_Z17__spirv_ocl_s_absi",
 * "_Z22__spirv_ControlBarrieriii" or "__spirv_BuiltInWorkgroupId". Its address spaces are those of
 * the profile's target. Returns CLB_OK, CLB_INVALID if it is not of that form, CLB_UNKNOWN if the
 * data lacks the name, or CLB_AMBIGUOUS if the symbol does not tell all of the instruction, which
 * is usual outside OpenCL.std. An operand whose value is not told is CLB_OPERAND_OTHER, and fits
 * any. `ordinary` is set if a kernel can have the instruction without calling a builtin. */
clb_status clb_spirv_demangle(const clb_profile *profile, const clb_spirv *spirv,
                              const char *symbol, size_t length, clb_instruction *instruction);

/* ---- Modules ---- */

enum {
    CLB_MAX_MODULE = 64 << 20, /* bytes */
    CLB_MAX_IDS = 4194303,     /* SPIR-V's own limit on the bound */
    CLB_MAX_IMPORT = 1023      /* bytes of an imported name that are reported */
};

typedef enum {
    CLB_MODULE_OK,
    CLB_MODULE_NOT_SPIRV,
    CLB_MODULE_TOO_LARGE,
    CLB_MODULE_TRUNCATED,
    CLB_MODULE_MALFORMED,
    CLB_MODULE_NOT_OPENCL /* a shader, or a version of SPIR-V after 1.x */
} clb_module_status;

typedef struct {
    clb_module_status status;
    const char *error;     /* the cause, as a clause; "" if there is none */
    size_t error_offset;   /* in bytes */
    size_t workspace_size; /* in bytes */
    unsigned pointer_bits; /* known once the module is read */
    struct {
        const uint8_t *bytes;
        uint32_t words, bound;
        bool is_big_endian;
        uint64_t spare[4];
    } opaque;
} clb_module;

/* Reads the header, in either byte order and at any alignment. The bytes must outlive `module`. */
clb_module_status clb_module_open(clb_module *module, const void *bytes, size_t size);

/* An instruction that may be a builtin, or a function that the module imports. */
typedef struct {
    size_t offset;                      /* in bytes */
    const clb_profile *profile;         /* the caller's, on SPIR's target for the pointer width */
    const clb_instruction *instruction; /* NULL for an import */
    const char *name; /* the import's, or that of an instruction set other than OpenCL.std, or "" */
    clb_status status; /* CLB_OK or CLB_DISABLED if `overload` is set; any other is unidentified */
    clb_overload overload;
    const void *reserved[4];
} clb_use;

/* What `use` points to lasts only for the call. */
typedef void clb_use_visitor(void *context, const clb_use *use);

/* Checks the module's structure, and only if that is sound, visits each use in order. It is not a
 * validator. `workspace` has `workspace_size` bytes, aligned as malloc aligns. */
clb_module_status clb_module_read(clb_module *module, const clb_profile *profile,
                                  const clb_spirv *spirv, void *workspace, clb_use_visitor *visit,
                                  void *context);

#ifdef __cplusplus
}
#endif

#endif

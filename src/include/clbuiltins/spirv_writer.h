/* Writing the SPIR-V for any call of a builtin, with the types, constants, variables, capabilities
 * and extensions that it needs. docs/back-ends.md opens with a whole program. */
#ifndef CLB_SPIRV_WRITER_H
#define CLB_SPIRV_WRITER_H

#include "objects.h"
#include "spirv.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A caller's buffer. As with snprintf, `count` goes on past `capacity`, and nothing is stored
 * there. */
typedef struct {
    uint32_t *words;
    size_t capacity, count;
} clb_words;

/* The parts of a module in their order, and then two lists that are no parts of it. A caller may
 * take the words of any part but the index, and set its count back to 0. */
typedef enum {
    CLB_PART_CAPABILITIES,
    CLB_PART_EXTENSIONS,
    CLB_PART_IMPORTS,
    CLB_PART_ENTRY_POINTS, /* with execution modes and debug names; only the caller writes here */
    CLB_PART_DECORATIONS,
    CLB_PART_GLOBALS, /* types, constants and variables */
    CLB_PART_CODE,
    CLB_PART_INTERFACE, /* the ids of the built-in variables, for OpEntryPoint */
    CLB_PART_INDEX,     /* the writer's memory of what is declared */
    CLB_PARTS
} clb_part;

/* What a module has only once: a capability, an extension, an import, a type, a constant or a
 * built-in variable. */
typedef struct {
    uint32_t op;
    uint32_t type;            /* the id of a constant's or a variable's type, and otherwise 0 */
    const uint32_t *operands; /* those after the result's id */
    size_t count;
    uint32_t builtin; /* the BuiltIn of a variable, and otherwise 0 */
    uint32_t reserved;
} clb_spirv_declaration;

/* Gives the caller's own id for a declaration (any but 0 for a capability or an extension), or 0 to
 * leave it to the writer. It is asked once for each. It may take ids from `next_id`. */
typedef uint32_t clb_spirv_supplier(void *context, const clb_spirv_declaration *wanted);

/* Versions are as a module's header has them: SPIR-V 1.4 is 0x10400. */
typedef struct {
    clb_words parts[CLB_PARTS];
    uint32_t next_id;       /* the caller takes its own ids from here too */
    uint32_t version;       /* to write, and to make use of; or 0 for the lowest that serves */
    uint32_t least_version; /* that the calls so far need */
    uint32_t label;         /* set by a call that branches, to the block in which it ends */
    clb_version
        environment; /* of the device, by default the profile's; before 2.0 it is stricter */
    clb_spirv_supplier *supply; /* or NULL */
    void *context;
    struct {
        const clb_profile *profile;
        const clb_objects *objects;
        uint64_t spare[6];
    } opaque;
} clb_spirv_writer;

/* Shares `count` words of memory among the parts; the caller may then give any part another buffer.
 * The profile and the objects must outlive the writer. Of the objects it reads only `spirv`,
 * `instructions`, `calls` and `constants`. */
void clb_spirv_start(clb_spirv_writer *writer, const clb_profile *profile,
                     const clb_objects *objects, uint32_t *memory, size_t count);

/* An argument or a result. */
typedef struct {
    uint32_t id;      /* may be 0 for a constant, which the writer then declares */
    uint32_t type_id; /* the caller's own id for the type, or 0 */
    clb_type type;    /* of an argument, read only where the parameter is generic or absent */
    uint64_t bits;    /* a constant's value: an integer, a sampler's bits, or 0 for a null */
    bool is_constant;
    uint8_t reserved[7];
} clb_spirv_value;

/* The arguments have the parameters' types already. A pipe's are followed by the size and the
 * alignment of a packet. */
typedef struct {
    clb_overload overload;
    const clb_spirv_value *args;
    size_t count;
    uint32_t result_type; /* the caller's own id for it, or 0 */
    uint32_t reserved[3];
} clb_spirv_call;

typedef enum {
    CLB_WRITTEN,
    CLB_WRITE_FULL,           /* some part's count is past its capacity */
    CLB_WRITE_UNMAPPED,       /* the data has no steps for the overload */
    CLB_WRITE_BLOCK,          /* it takes a block */
    CLB_WRITE_BAD_ARGUMENTS,  /* too few or too many, or one with neither an id nor a value */
    CLB_WRITE_NEEDS_CONSTANT, /* an argument must be one */
    CLB_WRITE_NEEDS_TYPE,     /* the caller must give a type, or its id */
    CLB_WRITE_NEEDS_VERSION   /* `version` is too low */
} clb_write_status;

/* The cause as a clause, such as "it takes a block". NULL past the last. */
const char *clb_write_status_text(clb_write_status status);

/* Appends a call's instructions to the code, and what they need to the other parts. `result` may be
 * NULL; its id is 0 for void. A refused call adds no code, though it may have declared a type. */
clb_write_status clb_spirv_write_call(clb_spirv_writer *writer, const clb_spirv_call *call,
                                      clb_spirv_value *result);

/* The id of a type, or 0 if SPIR-V lacks it. A pointer to void points to bytes. */
uint32_t clb_spirv_type_id(clb_spirv_writer *writer, clb_type type);

/* The id of a constant, or 0 if it cannot be one. Each element of a vector has the bits. */
uint32_t clb_spirv_constant_id(clb_spirv_writer *writer, clb_type type, uint64_t bits);

/* The id of any declaration, which is added unless it is there already. */
uint32_t clb_spirv_declare(clb_spirv_writer *writer, const clb_spirv_declaration *wanted);

/* Appends one of the caller's own instructions. `operands` includes any result and its type. */
void clb_spirv_put(clb_spirv_writer *writer, clb_part part, uint32_t op, const uint32_t *operands,
                   size_t count);

/* Adds a string, or more words, to the end of the instruction that starts at `start` in a part and
 * is the last there. */
void clb_spirv_add_string(clb_spirv_writer *writer, clb_part part, size_t start, const char *text,
                          size_t length);
void clb_spirv_add_words(clb_spirv_writer *writer, clb_part part, size_t start,
                         const uint32_t *words, size_t count);

/* Appends the header, the memory model and the parts to `module`. If that or any part is too small,
 * returns CLB_WRITE_FULL, and each count then tells a size that is enough. */
clb_write_status clb_spirv_finish(clb_spirv_writer *writer, clb_words *module);

#ifdef __cplusplus
}
#endif

#endif

/* What the parts of the module reader share: the words, and what is known of each id. */
#ifndef CLB_SPIRV_READ_H
#define CLB_SPIRV_READ_H

#include "../forms.h"

enum {
    CLB_DECORATION_BUILTIN = 11,
    CLB_DECORATION_SATURATED = 28,
    CLB_DECORATION_ROUNDING = 39,
    CLB_DECORATION_LINKAGE = 41
};

enum { CLB_HEADER_WORDS = 5, CLB_WORD_BYTES = 4 };

/* The bits of Memory Semantics that give the order. */
enum { CLB_ORDER_BITS = 0x1e };

/* How the name of an instruction set starts if a driver may ignore the set. */
#define CLB_NON_SEMANTIC "NonSemantic."

typedef enum {
    CLB_ID_UNKNOWN,
    CLB_ID_TYPE,
    CLB_ID_VALUE,
    CLB_ID_CONSTANT,
    CLB_ID_FUNCTION,
    CLB_ID_GROUP,        /* of decorations */
    CLB_ID_STANDARD_SET, /* OpenCL.std */
    CLB_ID_QUIET_SET,    /* debug information, or another set that computes nothing */
    CLB_ID_FOREIGN_SET
} clb_id_role;

enum {
    CLB_MARK_ROUNDED = 1,
    CLB_MARK_SATURATED = 2,
    CLB_MARK_EXTRACTED = 4, /* an element of it is taken */
    CLB_MARK_SHUFFLED = 8,
    CLB_MARK_BUILTIN = 16
};

typedef struct {
    clb_type type;
    uint32_t value; /* a constant's; otherwise the word at which the id is defined */
    uint8_t role, marks;
    uint16_t rounding;
} clb_id;

typedef struct {
    clb_module *module;
    const clb_spirv *spirv;
    clb_id *ids;
} clb_module_reader;

/* One instruction: where it starts, and its number of words. */
typedef struct {
    uint32_t at, op, length;
} clb_statement;

static inline uint32_t clb_module_word(const clb_module *module, uint32_t at)
{
    const uint8_t *bytes = module->opaque.bytes + (size_t)at * CLB_WORD_BYTES;
    if (module->opaque.is_big_endian)
        return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 |
               bytes[3];
    return (uint32_t)bytes[3] << 24 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[1] << 8 | bytes[0];
}

static inline clb_statement clb_statement_at(const clb_module *module, uint32_t at)
{
    const uint32_t word = clb_module_word(module, at);
    const clb_statement statement = {at, word & 0xffff, word >> 16};
    return statement;
}

/* A word of an instruction, counting its first as 0. One that it lacks reads as 0. */
static inline uint32_t clb_word_of(const clb_module_reader *reader, clb_statement statement,
                                   uint32_t index)
{
    return index < statement.length ? clb_module_word(reader->module, statement.at + index) : 0;
}

/* The id that a word names. Any word that names none gives id 0, which stays unknown. */
static inline const clb_id *clb_id_of(const clb_module_reader *reader, clb_statement statement,
                                      uint32_t index)
{
    const uint32_t id = clb_word_of(reader, statement, index);
    return &reader->ids[id < reader->module->opaque.bound ? id : 0];
}

static inline bool clb_string_starts_with(const char *string, const char *prefix)
{
    for (; *prefix != '\0' && *prefix == *string; string++)
        prefix++;
    return *prefix == '\0';
}

/* Records the first error, and returns false. */
bool clb_private_refuse_module(clb_module *module, clb_module_status status, uint32_t at,
                               const char *error);

/* Copies the string that starts at a word. Returns the index of the word after it, or 0 if the
 * instruction ends first. */
uint32_t clb_private_read_string(const clb_module_reader *reader, clb_statement statement,
                                 uint32_t index, char *buffer, size_t size);

/* Records what an instruction declares or decorates. Returns false if it is malformed. */
bool clb_private_define_ids(clb_module_reader *reader, clb_statement statement);

/* Checks that a word names an id below the bound. */
bool clb_private_check_id(const clb_module_reader *reader, clb_statement statement, uint32_t index);

/* The builtins' instruction that this is, after any synonym, or NULL. */
const clb_opcode_record *clb_private_opcode_of(const clb_module_reader *reader,
                                               clb_statement statement);

/* The word after any result. A synonym need not have a result where its instruction has one. */
static inline uint32_t clb_first_operand(const clb_module_reader *reader,
                                         const clb_opcode_record *opcode, clb_statement statement)
{
    if (statement.op == CLB_OP_EXT_INST)
        return 5;
    if (statement.op != opcode->op)
        return clb_id_of(reader, statement, 1)->role == CLB_ID_TYPE ? 3 : 1;
    return opcode->has_result ? 3 : 1;
}

/* Whether an instruction can be in a kernel that calls no builtin. Any capability that it takes is
 * declared, so it needs nothing more. */
bool clb_private_is_language_op(uint32_t op);

void clb_private_visit_uses(const clb_module_reader *reader, const clb_profile *profile,
                            clb_use_visitor *visit, void *context);

#endif

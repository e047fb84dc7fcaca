/* The layout of the overloads' SPIR-V instructions, and of the index that leads back from them. */
#ifndef CLB_TABLES_SPIRV_H
#define CLB_TABLES_SPIRV_H

#include "../spirv.h"
#include "tables_record.h"
#include "tables_spirv_steps.h"

/* The values of an operand's `argument` and `width` that are not numbers. */
enum { CLB_NO_ARGUMENT = 254, CLB_AS_RETURNED = 255 };

/* An operand or a result. Its type is its argument's, with any `base` and `width` put in. */
#define clb_operand_record_FIELDS(F)                                                               \
    F(uint32_t, value)                                                                             \
    F(uint32_t, alternative) /* another value that leads back to the overload */                   \
    F(uint16_t, base)                                                                              \
    F(uint16_t, kind)                                                                              \
    F(uint16_t, argument)                                                                          \
    F(uint16_t, width)
CLB_RECORD(clb_operand_record);

enum {
    CLB_FORM_ROUNDED = 1,
    CLB_FORM_SATURATED = 2,
    CLB_FORM_COMPONENT = 4,
    CLB_FORM_ORDINARY = 8,
    CLB_FORM_VARIADIC = 16,
    CLB_FORM_AS_INTEGERS = 32,  /* floats are passed as integers of the same size */
    CLB_FORM_INDIRECT = 64,     /* it changes or reorders arguments, so other forms are preferred */
    CLB_FORM_UNDESCRIBED = 128, /* the operands are not known, so nothing leads back to it */
    CLB_FORM_ONLY_STEPS = 256   /* the overload has no instruction of its own */
};

/* An instruction less its types, which overloads share. Form 0 stands for no instruction. */
#define clb_form_record_FIELDS(F)                                                                  \
    F(uint16_t, op)                                                                                \
    F(uint16_t, variant) /* the extended instruction or the built-in variable, or 0 */             \
    F(uint16_t, result)  /* in the operands, where the form's own follow it */                     \
    F(uint16_t, count)                                                                             \
    F(uint16_t, flags)                                                                             \
    F(uint16_t, rounding)                                                                          \
    F(uint16_t, component)
CLB_RECORD(clb_form_record);

/* What the forms of one instruction have in common. Sorted by op, then variant. */
#define clb_opcode_record_FIELDS(F)                                                                \
    F(uint32_t, op_name)                                                                           \
    F(uint32_t, variant_name)                                                                      \
    F(uint16_t, op)                                                                                \
    F(uint16_t, variant)                                                                           \
    F(uint16_t, ids)  /* a bit for each operand that is one */                                     \
    F(uint8_t, flags) /* those of any of its forms */                                              \
    F(uint8_t, has_result)
CLB_RECORD(clb_opcode_record);

/* An instruction that has a name in the data, but no record of its own above. */
#define clb_op_name_record_FIELDS(F)                                                               \
    F(uint32_t, name)                                                                              \
    F(uint32_t, op)
CLB_RECORD(clb_op_name_record);

/* An instruction that is read as another. */
#define clb_synonym_record_FIELDS(F)                                                               \
    F(uint16_t, op)                                                                                \
    F(uint16_t, as_op)                                                                             \
    F(uint16_t, as_variant)
CLB_RECORD(clb_synonym_record);

enum { CLB_MAX_TYPE_LITERALS = 8 };

#define clb_declaration_record_FIELDS(F)                                                           \
    F(uint16_t, op)                                                                                \
    F(uint16_t, count)                                                                             \
    F(uint16_t, literals[CLB_MAX_TYPE_LITERALS])                                                   \
    F(uint16_t, base)                                                                              \
    F(uint16_t, space)                                                                             \
    F(uint16_t, access)                                                                            \
    F(uint16_t, flags)
CLB_RECORD(clb_declaration_record);

/* A clb_need. A later record overrides an earlier one. */
#define clb_need_record_FIELDS(F)                                                                  \
    F(uint32_t, name)                                                                              \
    F(uint32_t, number)                                                                            \
    F(uint32_t, gate)                                                                              \
    F(uint16_t, kind)                                                                              \
    F(uint16_t, is_queried)
CLB_RECORD(clb_need_record);

/* An overload, as its name and its place among that name's. */
#define clb_entry_record_FIELDS(F)                                                                 \
    F(uint16_t, name)                                                                              \
    F(uint16_t, place)
CLB_RECORD(clb_entry_record);

#define CLB_SPIRV_ARRAYS(X)                                                                        \
    CLB_STAMP_ARRAY(X)                                                                             \
    X(text, char, "The names of instructions.")                                                    \
    X(operands, clb_operand_record, "Runs of a result and its operands.")                          \
    X(forms, clb_form_record, "Each different instruction.")                                       \
    X(first_overloads, uint32_t, "Where each name starts in the next array.")                      \
    X(overload_forms, uint16_t, "The form of each overload.")                                      \
    X(opcodes, clb_opcode_record, "The instructions that some overload has.")                      \
    X(op_names, clb_op_name_record, "The names of the other instructions.")                        \
    X(synonyms, clb_synonym_record, "Instructions that mean the same as one of those.")            \
    X(declarations, clb_declaration_record, "The types of SPIR-V that OpenCL C has.")              \
    X(needs, clb_need_record, "The gates of capabilities, extensions, scopes and orders.")         \
    X(classes, uint16_t, "Each base as SPIR-V has it, at 32 and 64 bits; 0 fits any type.")        \
    X(buckets, uint32_t, "Where the entries with each hash start; a power of two, plus 1.")        \
    X(entries, clb_entry_record, "Overloads by the hash of their instruction and first types.")    \
    CLB_STEP_ARRAYS(X)

struct clb_spirv {
    CLB_SPIRV_ARRAYS(CLB_SPAN_MEMBER)
};

#endif

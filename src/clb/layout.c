/* The sizes and alignments of the public structs. */
#include "../include/clbuiltins.h"
#include "text.h"

#ifdef __cplusplus
#define CLB_LAYOUT_OF(type) {#type, sizeof(type), alignof(type)}
#else
#define CLB_LAYOUT_OF(type) {#type, sizeof(type), _Alignof(type)}
#endif

/* The name is held in place, since a pointer would need a relocation. */
typedef struct {
    char name[32];
    uint16_t size, alignment;
} clb_struct_layout;

static clb_struct_layout clb_find_layout(const char *name, size_t length)
{
    static const clb_struct_layout layouts[] = {
        CLB_LAYOUT_OF(clb_arg),           CLB_LAYOUT_OF(clb_call),
        CLB_LAYOUT_OF(clb_clang_macro),   CLB_LAYOUT_OF(clb_clang_type),
        CLB_LAYOUT_OF(clb_definition),    CLB_LAYOUT_OF(clb_description),
        CLB_LAYOUT_OF(clb_fact_info),     CLB_LAYOUT_OF(clb_fix),
        CLB_LAYOUT_OF(clb_full_type),     CLB_LAYOUT_OF(clb_identity),
        CLB_LAYOUT_OF(clb_info),          CLB_LAYOUT_OF(clb_instruction),
        CLB_LAYOUT_OF(clb_iter),          CLB_LAYOUT_OF(clb_language),
        CLB_LAYOUT_OF(clb_limit),         CLB_LAYOUT_OF(clb_lowering),
        CLB_LAYOUT_OF(clb_member),        CLB_LAYOUT_OF(clb_mismatch),
        CLB_LAYOUT_OF(clb_module),        CLB_LAYOUT_OF(clb_need),
        CLB_LAYOUT_OF(clb_note),          CLB_LAYOUT_OF(clb_objects),
        CLB_LAYOUT_OF(clb_overload),      CLB_LAYOUT_OF(clb_own_type),
        CLB_LAYOUT_OF(clb_profile),       CLB_LAYOUT_OF(clb_signature),
        CLB_LAYOUT_OF(clb_spirv_call),    CLB_LAYOUT_OF(clb_spirv_declaration),
        CLB_LAYOUT_OF(clb_spirv_operand), CLB_LAYOUT_OF(clb_spirv_value),
        CLB_LAYOUT_OF(clb_spirv_writer),  CLB_LAYOUT_OF(clb_text),
        CLB_LAYOUT_OF(clb_type),          CLB_LAYOUT_OF(clb_use),
        CLB_LAYOUT_OF(clb_value),         CLB_LAYOUT_OF(clb_verdict),
        CLB_LAYOUT_OF(clb_words),
    };
    for (size_t index = 0; index < sizeof layouts / sizeof *layouts; index++) {
        if (clb_text_is(clb_slice(name, length), layouts[index].name))
            return layouts[index];
    }
    const clb_struct_layout none = {"", 0, 0};
    return none;
}

size_t clb_struct_size(const char *name, size_t length)
{
    return clb_find_layout(name, length).size;
}

size_t clb_struct_alignment(const char *name, size_t length)
{
    return clb_find_layout(name, length).alignment;
}

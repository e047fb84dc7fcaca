/* What a module asks of a device besides its builtins. */
#include "clbuiltins/module_needs.h"
#include "read.h"

static clb_need clb_unknown_need(clb_need_kind kind, uint32_t number, const char *name)
{
    const clb_need need = {kind,       number, name,  {CLB_BASE_OTHER, 0, 0, 0, 0, 0},
                           CLB_ALWAYS, false,  false, {0, 0, 0, 0}};
    return need;
}

clb_need clb_spirv_need(const clb_spirv *spirv, clb_need_kind kind, uint32_t number,
                        const char *name)
{
    if (kind == CLB_NEED_ATOMIC_ORDER || kind == CLB_NEED_FENCE_ORDER)
        number &= CLB_ORDER_BITS;
    clb_need need = clb_unknown_need(kind, number, kind == CLB_NEED_EXTENSION ? name : "");
    for (uint32_t left = spirv ? spirv->needs.count : 0; left > 0 && !need.is_known; left--) {
        const clb_need_record *record = CLB_ARRAY(spirv, clb_need_record, needs) + left - 1;
        const char *own_name = CLB_ARRAY(spirv, char, text) + record->name;
        need.is_known = record->kind == kind &&
                        (kind == CLB_NEED_EXTENSION ? clb_text_is(clb_text_of(name), own_name)
                                                    : record->number == number);
        if (need.is_known) {
            need.name = own_name;
            need.gate = (clb_gate)record->gate;
            need.is_queried = record->is_queried != 0;
        }
    }
    return need;
}

/* Numbers and pointers have capabilities, which say more than their types do: a pointer to half is
 * allowed where half is not. */
static bool clb_declares_opaque_type(const clb_module_reader *reader, clb_statement statement)
{
    const clb_id *id = clb_id_of(reader, statement, 1);
    if (id->role != CLB_ID_TYPE || id->value != statement.at)
        return false;
    return statement.op == CLB_OP_TYPE_IMAGE ||
           (statement.op > CLB_OP_TYPE_POINTER && id->type.base != CLB_BASE_OTHER &&
            !clb_is_pointer(id->type));
}

/* Returns false if the instruction needs nothing. */
static bool clb_need_of(const clb_module_reader *reader, clb_statement statement,
                        char name[CLB_MAX_NAME + 1], clb_need *need)
{
    const clb_spirv *spirv = reader->spirv;
    switch (statement.op) {
    case CLB_OP_CAPABILITY:
        *need = clb_spirv_need(spirv, CLB_NEED_CAPABILITY, clb_word_of(reader, statement, 1), "");
        return true;
    case CLB_OP_EXTENSION:
    case CLB_OP_EXT_INST_IMPORT:
        clb_private_read_string(reader, statement, statement.op == CLB_OP_EXTENSION ? 1 : 2, name,
                                CLB_MAX_NAME + 1);
        *need = clb_spirv_need(spirv, CLB_NEED_EXTENSION, 0, name);
        return !clb_string_starts_with(name, CLB_NON_SEMANTIC);
    case CLB_OP_VARIABLE:
    case CLB_OP_UNTYPED_VARIABLE:
        *need = clb_spirv_need(spirv, CLB_NEED_VARIABLE, clb_word_of(reader, statement, 3), "");
        return need->is_known && !(clb_id_of(reader, statement, 2)->marks & CLB_MARK_BUILTIN);
    default:
        *need = clb_unknown_need(CLB_NEED_TYPE, statement.op, "");
        need->type = clb_id_of(reader, statement, 1)->type;
        need->is_known = need->type.base != CLB_BASE_OTHER;
        return clb_declares_opaque_type(reader, statement);
    }
}

void clb_module_needs(clb_module *module, const clb_spirv *spirv, void *workspace,
                      clb_need_visitor *visit, void *context)
{
    if (module->status != CLB_MODULE_OK || !spirv)
        return;
    const clb_module_reader reader = {module, spirv, (clb_id *)workspace};
    clb_need need =
        clb_unknown_need(CLB_NEED_VERSION, 100 + 10 * (clb_module_word(module, 1) >> 8 & 0xff), "");
    need.is_known = true;
    visit(context, &need);
    char name[CLB_MAX_NAME + 1];
    for (uint32_t at = CLB_HEADER_WORDS; at < module->opaque.words;) {
        const clb_statement statement = clb_statement_at(module, at);
        if (statement.op == CLB_OP_FUNCTION)
            return;
        if (clb_need_of(&reader, statement, name, &need))
            visit(context, &need);
        at += statement.length;
    }
}

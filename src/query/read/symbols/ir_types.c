/* The types that LLVM IR shows a need for. */
#include "symbols.h"

#include <stdlib.h>

static void add_spelling(ir_reader *self, const char *spelling, clb_type type)
{
    job *job = self->code->job;
    if (add_new(job, &self->types, 0, text_of(spelling)))
        APPEND(job, self->known_types, type);
}

/* A target that numbers its address spaces does so alike in symbols and in IR. */
static void add_space(ir_reader *self, clb_space space)
{
    job *job = self->code->job;
    const clb_profile *profile = &self->code->profile;
    const clb_type pointer = {base_named(profile->tables, "void"), .space = space,
                              .flags = CLB_POINTER};
    buffer mangled = {0};
    FORMAT(job, &mangled, clb_type_mangle, profile, pointer);
    const char *number = strstr(buffer_text(&mangled).data, "AS");
    self->numbers_spaces |= number != NULL;
    if (number)
        add_spelling(self, format_text(job, "addrspace(%lu)", strtoul(number + 2, NULL, 10)).data,
                     pointer);
}

static void learn_types(ir_reader *self)
{
    static const char *const scalars[][2] = {
        {"double", "double"}, {"half", "half"}, {"i64", "long"}};
    job *job = self->code->job;
    const clb_objects *library = &self->session->library;
    if (self->types.entries.count > 0)
        return;
    for (size_t index = 0; index < COUNT(scalars); index++) {
        const char *name = scalars[index][1];
        add_spelling(self, scalars[index][0],
                     (clb_type){.base = base_named(library->tables, name)});
    }
    add_space(self, CLB_SPACE_GLOBAL);
    add_space(self, CLB_SPACE_GENERIC);
    for (uint16_t base = 0; clb_base_name(library->tables, base); base++) {
        const clb_kind kind = clb_base_kind(library->tables, base);
        const bool has_access = kind == CLB_KIND_IMAGE || kind == CLB_KIND_PLACEHOLDER;
        for (unsigned access = has_access; access <= (has_access ? CLB_ACCESS_READ_WRITE : 0);
             access++) {
            const clb_type type = {base, .access = (uint8_t)access,
                                   .flags = kind == CLB_KIND_PLACEHOLDER ? CLB_PIPE : 0};
            clb_lowering lowering;
            if (!clb_type_lowering(library->notes, type, &lowering))
                continue;
            add_spelling(self, lowering.llvm, type);
            add_spelling(self, format_text(job, "%%%s", lowering.llvm_typed).data, type);
        }
    }
}

const clb_type *ir_type_at(const ir_reader *self, clb_text token, clb_text rest)
{
    enum { LONGEST_TYPE = 80 };
    if (text_starts_with(rest, "(")) {
        const char *closing =
            memchr(rest.data, ')', rest.length < LONGEST_TYPE ? rest.length : LONGEST_TYPE);
        token = closing ? text_between(token.data, closing + 1) : token;
    }
    const map_entry *entry = map_find(&self->types, 0, token);
    return entry ? &self->known_types.items[entry - self->types.entries.items] : NULL;
}

static bool is_arithmetic(clb_text line)
{
    clb_text rest = line;
    const clb_text function = cut_ir_function(&rest);
    return (text_starts_with(function, "llvm.") && !text_starts_with(function, "llvm.mem")) ||
           has_ir_word(line,
                       "fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc fptosi fptoui sitofp "
                       "uitofp add sub mul sdiv udiv srem urem icmp");
}

/* Memory may hold halves without the extension, and a constant i64 is only an index or a size. */
static bool is_value(clb_text type, clb_text next, bool is_code)
{
    if (clb_text_is(type, "half"))
        return is_code && !clb_lists_word("* addrspace", next);
    return !clb_text_is(type, "i64") || text_starts_with(next, "%") || clb_text_is(next, ">");
}

/* A CPU's calling convention passes a float2 as a double, so there only arithmetic shows a need. */
void read_ir_types(ir_reader *self, clb_text line, bool is_code)
{
    learn_types(self);
    if (!self->numbers_spaces && !is_arithmetic(line))
        return;
    is_code = is_code && !has_ir_word(line, "getelementptr alloca");
    for (clb_text token; (token = cut_ir_token(&line)).length > 0;) {
        const clb_type *type = ir_type_at(self, token, line);
        clb_text rest = line;
        if (type && is_value(token, cut_ir_token(&rest), is_code))
            add_need(self->code,
                     &(clb_need){CLB_NEED_TYPE, .name = "", .type = *type, .is_known = true});
    }
}

void add_spirv_need(ir_reader *self, clb_need_kind kind, uint32_t number)
{
    const clb_need need = clb_spirv_need(self->session->library.spirv, kind, number, "");
    if (need.is_known)
        add_need(self->code, &need);
}

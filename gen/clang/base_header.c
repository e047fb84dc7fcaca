/* --emit=base-header: a drop-in for Clang's opencl-c-base.h. */
#include "outputs.h"

/* Lines that follow each other under one gate share their #if. */
typedef struct {
    const catalog *catalog;
    const clb_tables *tables;
    const clb_constants *constants;
    job *job;
    buffer *out;
    clb_gate open;
} base_header;

static void under(base_header *self, clb_gate gate)
{
    if (gate == self->open)
        return;
    buffer_put(self->job, self->out, self->open != CLB_ALWAYS ? "#endif\n" : "");
    self->open = gate;
    if (gate == CLB_ALWAYS)
        return;
    buffer_put(self->job, self->out, "#if ");
    put_condition(self->catalog, self->out, gate);
    buffer_put(self->job, self->out, "\n");
}

static void start_part(base_header *self, const char *title)
{
    under(self, CLB_ALWAYS);
    buffer_printf(self->job, self->out, "\n/* %s */\n", title);
}

static clb_gate header_gate_of(const base_header *self, uint16_t base)
{
    return CLB_ARRAY(self->constants, uint16_t, header_gates)[base];
}

static void put_derived_macros(base_header *self)
{
    start_part(self, "Macros that Clang's own tables of builtins test.");
    clb_clang_macro macro;
    for (size_t index = 0; clb_clang_macro_at(self->catalog->objects.clang, index, &macro);
         index++) {
        if (macro.when == CLB_DEFINED_ALWAYS)
            continue;
        buffer_put(self->job, self->out, macro.when == CLB_DEFINED_IF_ANY ? "#if (0" : "#if !(0");
        for (const char *rest = macro.flags; *rest != '\0';) {
            const clb_text flag = clb_take_word(&rest);
            buffer_printf(self->job, self->out, " || defined(%.*s)", WHOLE(flag));
        }
        if (macro.since != 0)
            buffer_printf(self->job, self->out,
                          with_prefix(self->catalog, " || __clb_version >= %u"), macro.since);
        buffer_printf(self->job, self->out, ")\n#define %s 1\n#endif\n", macro.name);
    }
}

/* A base header with a prefix may follow Clang's own, or ours. */
static void put_numbers(base_header *self)
{
    const bool may_follow = catalog_has_prefix(self->catalog);
    start_part(self, "Scalars and vectors.");
    buffer_put(self->job, self->out, may_follow ? "#ifndef _OPENCL_BASE_H_\n" : "");
    for (uint16_t base = 0; clb_base_name(self->tables, base); base++) {
        if (!c_scalar_of(self->catalog, base))
            continue;
        under(self, header_gate_of(self, base));
        put_scalar_names(self->catalog, self->out, base, true);
    }
    under(self, CLB_ALWAYS);
    buffer_put(self->job, self->out, may_follow ? "#endif\n" : "");
}

static void put_enum(base_header *self, uint16_t base)
{
    const clb_gate gate = header_gate_of(self, base);
    buffer_printf(self->job, self->out, "typedef enum %s {\n",
                  clb_string_at(self->tables, clb_view_bases(self->tables)[base].mangled));
    base_header inner = *self;
    inner.open = CLB_ALWAYS;
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(self->constants, index, &defined); index++) {
        if (defined.kind != CLB_DEFINES_ENUMERATOR || defined.type.base != base ||
            defined.provider != CLB_CLANG_HEADER)
            continue;
        under(&inner, defined.header_gate == gate ? (clb_gate)CLB_ALWAYS : defined.header_gate);
        buffer_printf(self->job, self->out, "    %s = %lld,\n", defined.name,
                      (long long)defined.integer);
    }
    under(&inner, CLB_ALWAYS);
    buffer_printf(self->job, self->out, "} %s;\n", clb_base_name(self->tables, base));
}

/* It has no tag, as in Clang's header, so that a symbol and the IR spell it by its typedef. */
static void put_struct(base_header *self, uint16_t base)
{
    buffer_put(self->job, self->out, "typedef struct {\n");
    clb_member member;
    for (size_t index = 0; clb_member_at(self->constants, base, index, &member); index++) {
        buffer_printf(self->job, self->out, "    %s %s",
                      clb_base_name(self->tables, member.type.base), member.name);
        if (member.count > 0)
            buffer_printf(self->job, self->out, "[%u]", member.count);
        buffer_put(self->job, self->out, ";\n");
    }
    buffer_printf(self->job, self->out, "} %s;\n", clb_base_name(self->tables, base));
}

static bool has_enumerator(const base_header *self, uint16_t base)
{
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(self->constants, index, &defined); index++) {
        if (defined.type.base == base && defined.provider == CLB_CLANG_HEADER)
            return true;
    }
    return false;
}

static void put_named_type(base_header *self, uint16_t base)
{
    clb_member member;
    under(self, header_gate_of(self, base));
    if (clb_clang_type_of(self->catalog->objects.clang, base).is_typedef)
        put_typedef(self->catalog, self->out, base);
    else if (clb_member_at(self->constants, base, 0, &member))
        put_struct(self, base);
    else if (clb_base_kind(self->tables, base) == CLB_KIND_ENUM && has_enumerator(self, base))
        put_enum(self, base);
    else
        report_warning(self->job, CLB_CODE_LEFT_OUT, self->catalog->type_origins[base],
                       "the base header leaves out '%s', since nothing says what it holds" HINT
                       "give it members under `layouts`, or enumerators with `in_clang: yes`",
                       clb_base_name(self->tables, base));
}

/* Clang declares the typedefs of atomics itself. Structs come last, since they use the others. */
static void put_named_types(base_header *self)
{
    start_part(self, "Typedefs, enums and structs.");
    for (int wants_structs = 0; wants_structs <= 1; wants_structs++) {
        for (uint16_t base = 0; clb_base_name(self->tables, base); base++) {
            const char *member = clb_clang_type_of(self->catalog->objects.clang, base).member;
            const clb_kind kind = clb_base_kind(self->tables, base);
            if (strcmp(member, "typedef") == 0 && kind != CLB_KIND_ATOMIC &&
                (kind == CLB_KIND_OPAQUE) == wants_structs)
                put_named_type(self, base);
        }
    }
}

static void put_macros(base_header *self)
{
    start_part(self, "Constants and macros.");
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(self->constants, index, &defined); index++) {
        if (defined.provider != CLB_CLANG_HEADER || defined.kind == CLB_DEFINES_ENUMERATOR ||
            defined.kind == CLB_DEFINES_NAME)
            continue;
        under(self, defined.header_gate);
        buffer_printf(self->job, self->out, "#define %s%s %s\n", defined.name, defined.params,
                      with_prefix(self->catalog, defined.header_expansion));
    }
}

static void put_reinterpretations(base_header *self)
{
    start_part(self, "Reinterpreting the bits of a value.");
    for (clb_name name = 0; name < clb_name_count(self->tables); name++) {
        clb_iter iter = clb_all_overloads(self->tables, name);
        clb_overload overload;
        clb_next(&iter, &overload);
        const clb_info info = clb_describe(self->tables, overload);
        const char *rules = clb_fact_of(&self->catalog->objects, overload, CLB_FACT_CHECK).text;
        if (!info.generic || info.param_count != 1 || strcmp(rules, "same_size") != 0)
            continue;
        const clb_text spelled = clb_name_text(self->tables, name);
        const bool is_overlays = is_from_overlay(origin_of(self->catalog, overload));
        under(self, is_overlays ? info.gate : header_gate_of(self, info.returns.base));
        buffer_printf(self->job, self->out, "#define %.*s(__x) __builtin_astype((__x), ",
                      WHOLE(spelled));
        FORMAT(self->job, self->out, clb_type_format, self->tables, info.returns);
        buffer_put(self->job, self->out, ")\n");
    }
}

void emit_base_header(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_constants *constants = catalog->objects.constants;
    base_header self = {catalog, catalog->objects.tables, constants, job, out, CLB_ALWAYS};
    put_c_banner(catalog, out);
    if (catalog_has_prefix(catalog))
        buffer_put(
            job, out,
            with_prefix(catalog, "#ifndef __CLB_OPENCL_C_BASE_H\n#define __CLB_OPENCL_C_BASE_H\n"));
    else
        buffer_put(job, out,
                   "#ifndef _OPENCL_BASE_H_\n"
                   "#define _OPENCL_BASE_H_ /* so that Clang's own header stands aside */\n");
    put_prologue(catalog, out);
    put_derived_macros(&self);
    put_numbers(&self);
    put_named_types(&self);
    put_macros(&self);
    put_reinterpretations(&self);
    under(&self, CLB_ALWAYS);
    const clb_text own_text =
        clb_slice(CLB_ARRAY(constants, char, header_text), constants->header_text.count);
    buffer_put(job, out, with_prefix(catalog, job_copy(job, own_text).data));
    put_vendor_types(catalog, out);
    put_vendor_constants(catalog, out);
    put_epilogue(catalog, out);
    buffer_put(job, out, "#endif\n");
}

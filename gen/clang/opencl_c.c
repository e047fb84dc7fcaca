#include "opencl_c.h"

#include "clb/type.h"

/* A flag that follows from more than its own macro gets one of ours, with this prefix. */
#define HAS "__clb_has_"

static void put_expression(const model *model, buffer *out, clb_gate index, unsigned outer)
{
    job *job = model->job;
    const clb_gate_record gate = clb_view_gates(model->output.objects.tables)[index];
    if (gate.op == CLB_GATE_TRUE) {
        buffer_put(job, out, "1");
    } else if (gate.op == CLB_GATE_VERSION || gate.op == CLB_GATE_POINTER64) {
        const bool is_version = gate.op == CLB_GATE_VERSION;
        buffer_printf(job, out, outer == CLB_GATE_NOT ? "(%s >= %d)" : "%s >= %d",
                      is_version ? "__clb_version" : "__SIZE_WIDTH__", is_version ? gate.left : 64);
    } else if (gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG) {
        buffer_printf(job, out, gate.op == CLB_GATE_ASKED ? "defined(%s)" : HAS "%s",
                      clb_flag_name(model->output.objects.tables, gate.right));
    } else if (gate.op == CLB_GATE_NOT) {
        buffer_put(job, out, "!");
        put_expression(model, out, gate.left, gate.op);
    } else {
        const bool nested = outer != CLB_GATE_TRUE && outer != gate.op;
        buffer_put(job, out, nested ? "(" : "");
        put_expression(model, out, gate.left, gate.op);
        buffer_put(job, out, gate.op == CLB_GATE_AND ? " && " : " || ");
        put_expression(model, out, gate.right, gate.op);
        buffer_put(job, out, nested ? ")" : "");
    }
}

void put_condition(const model *model, buffer *out, clb_gate gate)
{
    put_expression(model, out, gate, CLB_GATE_TRUE);
}

/* Clang wants a pragma for some types, and the gates of the types tell which those can be. */
static void put_pragmas(const model *model, buffer *out)
{
    job *job = model->job;
    const clb_tables *tables = model->output.objects.tables;
    bool *is_used = NEW(job, bool, tables->gates.count);
    for (size_t index = 0; index < tables->bases.count; index++)
        is_used[clb_view_bases(tables)[index].gate] = true;
    for (size_t index = 0; index < tables->rules.count; index++)
        is_used[clb_view_rules(tables)[index].gate] = true;
    buffer_put(
        job, out,
        "#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-Wignored-pragmas\"\n"
        "#pragma clang diagnostic ignored \"-Wpedantic-core-features\"\n");
    for (size_t index = tables->gates.count; index-- > 0;) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        if (!is_used[index])
            continue;
        if (clb_gate_arity(gate.op) > 0)
            is_used[gate.left] = true;
        if (clb_gate_arity(gate.op) == 2)
            is_used[gate.right] = true;
        const char *flag = gate.op == CLB_GATE_ASKED ? clb_flag_name(tables, gate.right) : "_";
        if (*flag != '_')
            buffer_printf(job, out, "#ifdef %s\n#pragma OPENCL EXTENSION %s : enable\n#endif\n",
                          flag, flag);
    }
    buffer_put(job, out, "#pragma clang diagnostic pop\n");
}

void put_prologue(const model *model, buffer *out)
{
    job *job = model->job;
    buffer_put(job, out,
               "\n/* Each version of C++ for OpenCL has the builtins of a version of OpenCL C. */\n"
               "#ifdef __OPENCL_CPP_VERSION__\n"
               "#define __clb_version (__OPENCL_CPP_VERSION__ < 202100 ? 200 : 300)\n"
               "#else\n#define __clb_version __OPENCL_C_VERSION__\n#endif\n\n"
               "/* The flags that a version demands, or that depend on others. */\n");
    for (size_t index = 0; index < model->output.objects.tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(model->output.objects.tables)[index];
        if (gate.op != CLB_GATE_FLAG)
            continue;
        const char *flag = clb_flag_name(model->output.objects.tables, gate.right);
        buffer_put(job, out, "#if ");
        put_condition(model, out, gate.left);
        buffer_printf(job, out, "\n#define " HAS "%s 1\n#else\n#define " HAS "%s 0\n#endif\n", flag,
                      flag);
    }
    buffer_put(job, out, "\n");
    put_pragmas(model, out);
}

void put_epilogue(const model *model, buffer *out)
{
    buffer_put(model->job, out, "\n#pragma OPENCL EXTENSION all : disable\n#undef __clb_version\n");
    for (size_t index = 0; index < model->output.objects.tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(model->output.objects.tables)[index];
        if (gate.op == CLB_GATE_FLAG)
            buffer_printf(model->job, out, "#undef " HAS "%s\n",
                          clb_flag_name(model->output.objects.tables, gate.right));
    }
}

static void put_keyword(job *job, buffer *out, const char *keyword)
{
    if (*keyword == '\0')
        return;
    buffer_put(job, out, "__");
    buffer_put(job, out, keyword);
    buffer_put(job, out, " ");
}

void put_clang_type(const model *model, buffer *out, clb_type type)
{
    put_keyword(model->job, out, clb_private_access_name(type.access));
    put_keyword(model->job, out, clb_private_space_name(type.space));
    type.access = CLB_ACCESS_DEFAULT;
    type.space = CLB_SPACE_DEFAULT;
    FORMAT(model->job, out, clb_type_format, model->output.objects.tables, type);
    if (!clb_is_pointer(type))
        buffer_put(model->job, out, " ");
}

bool needs_typedef(const base *type)
{
    const unsigned kind = type->record.kind;
    return type->clang.length == 0 && type->row &&
           (kind == CLB_KIND_OPAQUE || kind == CLB_KIND_ENUM || type->is_typedef);
}

uint64_t clang_needs_of(const model *model, clb_type type)
{
    const clb_kind kind = clb_base_kind(model->output.objects.tables, type.base);
    uint64_t needs = 0;
    for (size_t at = 0; at < model->clang_needs.count; at++) {
        if (clb_pattern_matches(&model->clang_needs.items[at].pattern, type, kind))
            needs |= UINT64_C(1) << at;
    }
    return needs;
}

/* What Clang asks of an overload beyond its gate. */
typedef struct {
    uint64_t needs; /* a bit for each of model.clang_needs */
    uint32_t gate;
    uint32_t is_unspellable;
} clang_gate;

/* Clang's atomics are the library's own, for OpenCL C has no way to declare another. */
static bool can_spell(const model *model, uint16_t index)
{
    const base *type = &model->bases.items[index];
    if (type->is_typedef && type->clang.length == 0)
        return can_spell(model, type->record.narrow) && can_spell(model, type->record.wide);
    return type->clang.length > 0 || needs_typedef(type) ||
           type->record.kind == CLB_KIND_PLACEHOLDER ||
           (type->record.kind == CLB_KIND_ATOMIC && type->at.source->unit == 0);
}

static clang_gate clang_gate_of(const model *model, clb_overload overload, const clb_info *info)
{
    clang_gate gate = {.gate = info->gate};
    for (size_t index = 0; index <= info->param_count; index++) {
        const clb_type type = index < info->param_count
                                  ? clb_param(model->output.objects.tables, overload, index)
                                  : info->returns;
        gate.is_unspellable |= !can_spell(model, type.base);
        gate.needs |= clang_needs_of(model, type);
    }
    return gate;
}

typedef struct {
    clang_gate gate;
    buffer text;
} gated_text;

static void put_gated(const model *model, buffer *out, const gated_text *group)
{
    job *job = model->job;
    buffer_put(job, out, "\n#if ");
    put_expression(model, out, (clb_gate)group->gate.gate,
                   group->gate.needs ? CLB_GATE_AND : CLB_GATE_TRUE);
    for (size_t at = 0; at < model->clang_needs.count; at++) {
        if (group->gate.needs >> at & 1)
            buffer_printf(job, out, " && defined(%.*s)", WHOLE(model->clang_needs.items[at].word));
    }
    buffer_put(job, out, "\n");
    buffer_add(job, out, buffer_text(&group->text));
    buffer_put(job, out, "#endif\n");
}

void put_under_gates(const model *model, buffer *out, overload_filter *wanted,
                     overload_printer *print)
{
    VECTOR(gated_text) groups = {0};
    map places = {0};
    for (clb_name name = 0; name < clb_name_count(model->output.objects.tables); name++) {
        clb_iter iter = clb_all_overloads(model->output.objects.tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(model->output.objects.tables, overload);
            const clang_gate gate = clang_gate_of(model, overload, &info);
            if (gate.is_unspellable || !wanted(model, overload))
                continue;
            const uint32_t place = map_intern(model->job, &places, BYTES(gate));
            if (place == groups.count)
                APPEND(model->job, groups, (gated_text){.gate = gate});
            print(model, &groups.items[place].text, overload);
        }
    }
    for (size_t index = 0; index < groups.count; index++)
        put_gated(model, out, &groups.items[index]);
}

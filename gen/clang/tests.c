/* --emit=tests: OpenCL C with a function for each overload, which passes its parameters on. */
#include "clb/type.h"
#include "emit/emit.h"
#include "opencl_c.h"

/* No header can declare a generic or a variadic function, and Clang has only the library's own. */
static bool can_be_called(const model *model, clb_overload overload)
{
    const clb_info info = clb_describe(model->output.objects.tables, overload);
    const uint32_t place =
        overload.opaque - clb_set_of(model->output.objects.tables, overload.name)->first;
    const uint32_t origin =
        model->overloads.items[model->sorted.items[overload.name].members[place]].origin;
    return !(info.generic || info.variadic) || model->origins.items[origin]->at.source->unit == 0;
}

static bool is_block(const model *model, clb_type type)
{
    return clb_base_kind(model->output.objects.tables, type.base) == CLB_KIND_PLACEHOLDER &&
           strcmp(clb_base_name(model->output.objects.tables, type.base), "block") == 0;
}

/* Any type becomes int, or the result's type where the two must be of one size, as in as_float4. */
static clb_type made_concrete(const model *model, clb_type type, clb_type returns)
{
    if (clb_base_kind(model->output.objects.tables, type.base) != CLB_KIND_PLACEHOLDER)
        return type;
    const clb_kind result = clb_base_kind(model->output.objects.tables, returns.base);
    if (type.flags == 0 && result != CLB_KIND_PLACEHOLDER && result != CLB_KIND_VOID)
        return returns;
    type.base = clb_base_find(model->output.objects.tables, "int", strlen("int"));
    return type;
}

static void put_params(const model *model, buffer *out, clb_overload overload, const clb_info *info)
{
    const size_t start = out->count;
    for (size_t index = 0; index < info->param_count; index++) {
        const clb_type type = clb_param(model->output.objects.tables, overload, index);
        if (is_block(model, type))
            continue;
        buffer_put(model->job, out, out->count > start ? ", " : "");
        put_clang_type(model, out, made_concrete(model, type, info->returns));
        buffer_printf(model->job, out, "a%zu", index);
    }
    buffer_put(model->job, out, out->count > start ? "" : "void");
}

/* A block must be a literal, with a local pointer for each size that follows it. */
static void put_arguments(const model *model, buffer *out, clb_overload overload,
                          const clb_info *info)
{
    for (size_t index = 0; index < info->param_count; index++) {
        buffer_put(model->job, out, index > 0 ? ", " : "");
        if (is_block(model, clb_param(model->output.objects.tables, overload, index)))
            buffer_put(model->job, out,
                       index + 1 < info->param_count ? "^(__local void *p) { (void)p; }" : "^{}");
        else
            buffer_printf(model->job, out, "a%zu", index);
    }
    if (info->variadic && !info->generic)
        buffer_put(model->job, out, ", 0");
}

static void put_call(const model *model, buffer *out, clb_overload overload)
{
    job *job = model->job;
    const clb_info info = clb_describe(model->output.objects.tables, overload);
    const clb_text name = clb_name_text(model->output.objects.tables, overload.name);
    const clb_type returns = made_concrete(model, info.returns, info.returns);
    const bool is_void =
        clb_base_kind(model->output.objects.tables, returns.base) == CLB_KIND_VOID &&
        !clb_is_pointer(returns);
    put_clang_type(model, out, returns);
    buffer_printf(job, out, "call_%.*s_%u(", WHOLE(name),
                  overload.opaque - clb_set_of(model->output.objects.tables, overload.name)->first);
    put_params(model, out, overload, &info);
    buffer_printf(job, out, ") { %s%.*s(", is_void ? "" : "return ", WHOLE(name));
    put_arguments(model, out, overload, &info);
    buffer_put(job, out, "); }\n");
}

void emit_tests(const catalog *catalog, buffer *out)
{
    const model *model = catalog->model;
    put_c_banner(&model->output, out);
    put_prologue(model, out);
    put_under_gates(model, out, can_be_called, put_call);
    put_epilogue(model, out);
}

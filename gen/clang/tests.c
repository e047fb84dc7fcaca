/* --emit=tests: OpenCL C with a function for each overload, which passes its parameters on. */
#include "outputs.h"

static bool is_block(const catalog *catalog, clb_type type)
{
    return clb_clang_type_of(catalog->objects.clang, type.base).is_block;
}

/* A number that must be a compile-time constant. */
static bool is_literal(const catalog *catalog, clb_overload overload, size_t index)
{
    const clb_type type = clb_param(catalog->objects.tables, overload, index);
    const clb_kind kind = clb_base_kind(catalog->objects.tables, type.base);
    const bool is_number = kind == CLB_KIND_BOOL || kind == CLB_KIND_SIGNED ||
                           kind == CLB_KIND_UNSIGNED || kind == CLB_KIND_ENUM ||
                           kind == CLB_KIND_FLOAT;
    const clb_value constants = clb_fact_of(&catalog->objects, overload, CLB_FACT_CONSTANT_PARAMS);
    for (size_t at = 0; at < constants.count; at++) {
        if (constants.numbers[at] == index)
            return is_number && type.flags == 0;
    }
    return false;
}

/* Any type becomes int, or the result's type where the two must be of one size, as in as_float4. */
static clb_type made_concrete(const catalog *catalog, clb_type type, clb_type returns)
{
    if (clb_base_kind(catalog->objects.tables, type.base) != CLB_KIND_PLACEHOLDER)
        return type;
    const clb_kind result = clb_base_kind(catalog->objects.tables, returns.base);
    if (type.flags == 0 && result != CLB_KIND_PLACEHOLDER && result != CLB_KIND_VOID)
        return returns;
    type.base = clb_base_find(catalog->objects.tables, "int", strlen("int"));
    return type;
}

static void put_params(const catalog *catalog, buffer *out, clb_overload overload,
                       const clb_info *info)
{
    const size_t start = out->count;
    for (size_t index = 0; index < info->param_count; index++) {
        const clb_type type = clb_param(catalog->objects.tables, overload, index);
        if (is_block(catalog, type) || is_literal(catalog, overload, index))
            continue;
        buffer_put(catalog->job, out, out->count > start ? ", " : "");
        put_clang_type(catalog, out, made_concrete(catalog, type, info->returns));
        buffer_printf(catalog->job, out, "a%zu", index);
    }
    buffer_put(catalog->job, out, out->count > start ? "" : "void");
}

/* A block must be a literal, with a local pointer for each size that follows it. */
static void put_arguments(const catalog *catalog, buffer *out, clb_overload overload,
                          const clb_info *info)
{
    for (size_t index = 0; index < info->param_count; index++) {
        buffer_put(catalog->job, out, index > 0 ? ", " : "");
        const clb_type type = clb_param(catalog->objects.tables, overload, index);
        if (is_block(catalog, type)) {
            buffer_put(catalog->job, out,
                       index + 1 < info->param_count ? "^(__local void *p) { (void)p; }" : "^{}");
        } else if (is_literal(catalog, overload, index)) {
            buffer_put(catalog->job, out, "(");
            FORMAT(catalog->job, out, clb_type_format, catalog->objects.tables, type);
            buffer_put(catalog->job, out, ")1");
        } else {
            buffer_printf(catalog->job, out, "a%zu", index);
        }
    }
    if (info->variadic && !info->generic)
        buffer_put(catalog->job, out, ", 0");
}

static void put_call(const catalog *catalog, buffer *out, clb_overload overload,
                     const spelled_type *unused)
{
    (void)unused; /* a call spells placeholders in its own way */
    job *job = catalog->job;
    const clb_info info = clb_describe(catalog->objects.tables, overload);
    const clb_text name = clb_name_text(catalog->objects.tables, overload.name);
    const clb_type returns = made_concrete(catalog, info.returns, info.returns);
    const bool is_void = clb_base_kind(catalog->objects.tables, returns.base) == CLB_KIND_VOID &&
                         !clb_is_pointer(returns);
    put_clang_type(catalog, out, returns);
    buffer_printf(job, out, "call_%.*s_%u(", WHOLE(name),
                  overload.opaque - clb_set_of(catalog->objects.tables, overload.name)->first);
    put_params(catalog, out, overload, &info);
    buffer_printf(job, out, ") { %s%.*s(", is_void ? "" : "return ", WHOLE(name));
    put_arguments(catalog, out, overload, &info);
    buffer_put(job, out, "); }\n");
}

void emit_tests(const catalog *catalog, buffer *out)
{
    put_c_banner(catalog, out);
    put_prologue(catalog, out);
    put_under_gates(
        catalog, out,
        &(overload_output){.name = "the tests leave", .has_clangs_own = true, .print = put_call});
    put_epilogue(catalog, out);
}

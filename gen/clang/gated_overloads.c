/* Grouping the overloads that OpenCL C can declare by their #if. */
#include "outputs.h"

/* It has no padding, because its bytes are a key. */
typedef struct {
    uint32_t gate;
    uint32_t least_version;
    uint64_t needs; /* from clb_clang_needs */
} condition;

typedef struct {
    condition when;
    VECTOR(clb_overload) overloads;
} gated_group;

/* The result counts as the type after the last parameter. */
static clb_type type_at(const catalog *catalog, clb_overload overload, const clb_info *info,
                        size_t index)
{
    return index < info->param_count ? clb_param(catalog->objects.tables, overload, index)
                                     : info->returns;
}

static condition condition_of(const catalog *catalog, clb_overload overload, const clb_info *info)
{
    condition when = {.gate = info->gate,
                      .least_version = clb_clang_overload_version(
                          catalog->objects.tables, catalog->objects.clang, overload, 0)};
    for (size_t index = 0; index <= info->param_count; index++)
        when.needs |= clb_clang_needs(catalog->objects.tables, catalog->objects.clang,
                                      type_at(catalog, overload, info, index));
    return when;
}

/* A type of the overload that neither Clang nor a header can provide, or NULL. */
static const char *missing_type(const catalog *catalog, clb_overload overload, const clb_info *info)
{
    for (size_t index = 0; index <= info->param_count; index++) {
        const uint16_t base = type_at(catalog, overload, info, index).base;
        if (!can_spell(catalog, base))
            return clb_base_name(catalog->objects.tables, base);
    }
    return NULL;
}

/* Whether the output can hold an overload. Warns if it cannot. */
static bool is_held(const catalog *catalog, clb_overload overload, const clb_info *info,
                    const overload_output *output)
{
    const char *missing = missing_type(catalog, overload, info);
    const bool is_declarable = !info->generic && !info->variadic;
    if (!is_declarable && !missing && is_clangs_own(catalog, overload))
        return output->has_clangs_own;
    if ((is_declarable && !missing) || clb_clang_is_left_out(catalog->objects.clang, overload.name))
        return is_declarable && !missing;
    const place origin = origin_of(catalog, overload);
    const clb_text name = clb_name_text(catalog->objects.tables, overload.name);
    if (!is_declarable)
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "%s out '%.*s', since OpenCL C cannot declare a function that takes %s",
                       output->name, WHOLE(name), info->generic ? "any type" : "`...`");
    else
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "%s out '%.*s' where it has the type '%s', which Clang lacks", output->name,
                       WHOLE(name), missing);
    return false;
}

static void put_gated(const catalog *catalog, buffer *out, const gated_group *group,
                      const overload_output *output)
{
    job *job = catalog->job;
    buffer_put(job, out, "\n#if ");
    put_conjunct(catalog, out, (clb_gate)group->when.gate, (clb_version)group->when.least_version);
    const char *macro = NULL;
    for (size_t at = 0; (macro = clb_clang_need(catalog->objects.clang, at)); at++) {
        if (group->when.needs >> at & 1)
            buffer_printf(job, out, " && defined(%s)", macro);
    }
    buffer_put(job, out, "\n");
    for (size_t index = 0; index < group->overloads.count; index++) {
        output->print(catalog, out, group->overloads.items[index]);
        spool_if_large(job, out);
    }
    buffer_put(job, out, "#endif\n");
}

void put_under_gates(const catalog *catalog, buffer *out, const overload_output *output)
{
    const clb_tables *tables = catalog->objects.tables;
    VECTOR(gated_group) groups = {0};
    map places = {0};
    buffer losses = {0};
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        unsigned left_out = 0;
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(tables, overload);
            if (!is_held(catalog, overload, &info, output)) {
                left_out++;
                continue;
            }
            const condition when = condition_of(catalog, overload, &info);
            const uint32_t place = map_intern(catalog->job, &places, BYTES(when));
            if (place >= groups.count)
                APPEND(catalog->job, groups, (gated_group){.when = when});
            APPEND(catalog->job, groups.items[place].overloads, overload);
        }
        note_loss(catalog, &losses, name, left_out);
    }
    for (size_t index = 0; index < groups.count; index++)
        put_gated(catalog, out, &groups.items[index], output);
    buffer_add(catalog->job, out, buffer_text(&losses));
}

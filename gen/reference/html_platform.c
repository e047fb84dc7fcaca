/* The gates, flags, languages and targets, as the page's script reads them. */
#include "base/base.h"
#include "clbuiltins/platform.h"
#include "html.h"

static void put_gates(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    size_t *overload_counts = NEW(job, size_t, tables->gates.count);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);)
            overload_counts[clb_describe(tables, overload).gate]++;
    }
    for (size_t index = 0; index < tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        buffer_printf(job, out, "%s[%u,%u,%u,%zu]", index > 0 ? "," : "", gate.op, gate.left,
                      gate.right, overload_counts[index]);
    }
}

static void open_row(job *job, buffer *out, size_t index, clb_text name)
{
    buffer_put(job, out, index > 0 ? ",[" : "[");
    buffer_add_json(job, out, name);
}

static void put_flags(job *job, buffer *out, const clb_tables *tables)
{
    for (size_t index = 0; index < tables->flags.count; index++) {
        const clb_flag_record *flag = &clb_view_flags(tables)[index];
        open_row(job, out, index, text_of(clb_flag_name(tables, index)));
        buffer_printf(job, out, ",%u,%u,%u]", flag->gate, flag->twin, flag->preset);
    }
}

/* A language that is a version and a flag has the flag as a third member. */
static void put_languages(job *job, buffer *out, const clb_tables *tables)
{
    clb_language language;
    for (size_t index = 0; clb_language_at(tables, index, &language); index++) {
        buffer name = {0};
        FORMAT(job, &name, clb_language_format, tables, language);
        open_row(job, out, index, buffer_text(&name));
        buffer_printf(job, out, ",%u", language.version);
        if (index >= tables->versions.count)
            buffer_printf(job, out, ",%u",
                          clb_view_languages(tables)[index - tables->versions.count].flag);
        buffer_put(job, out, "]");
    }
}

static void put_targets(job *job, buffer *out, const clb_tables *tables)
{
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        open_row(job, out, target, text_of(clb_target_name(tables, target)));
        buffer_printf(job, out, ",%u]", clb_target_pointer_bits(tables, target));
    }
}

void put_platform(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    buffer_printf(job, out, "{\"defaultVersion\":%u,\"defaultTarget\":%u,\"gates\":[",
                  clb_default_version(tables), clb_default_target(tables));
    put_gates(catalog, out);
    buffer_put(job, out, "],\"flags\":[");
    put_flags(job, out, tables);
    buffer_put(job, out, "],\"languages\":[");
    put_languages(job, out, tables);
    buffer_put(job, out, "],\"targets\":[");
    put_targets(job, out, tables);
    buffer_put(job, out, "]}");
}

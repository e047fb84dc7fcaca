/* The gates, flags, languages and targets, as the page's script reads them: each is a short list.
 */
#include "reference.h"

/* Starts with the name, if there is one. */
static void put_row(json_writer *json, const char *name, const size_t *numbers, size_t count)
{
    json_open_list(json, NULL);
    if (name)
        json_put_name(json, NULL, name);
    for (size_t index = 0; index < count; index++)
        json_put_number(json, NULL, numbers[index]);
    json_close_list(json);
}

static void put_gates(json_writer *json, const clb_tables *tables)
{
    size_t *overload_counts = NEW(json->job, size_t, tables->gates.count);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);)
            overload_counts[clb_describe(tables, overload).gate]++;
    }
    json_open_list(json, "gates");
    for (size_t index = 0; index < tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        put_row(json, NULL, (size_t[]){gate.op, gate.left, gate.right, overload_counts[index]}, 4);
    }
    json_close_list(json);
}

/* A language that is a version and a flag has the flag as a third member. */
static void put_languages(json_writer *json, const clb_tables *tables)
{
    json_open_list(json, "languages");
    clb_language language;
    for (size_t index = 0; clb_language_at(tables, index, &language); index++) {
        buffer name = {0};
        FORMAT(json->job, &name, clb_language_format, tables, language);
        const bool has_flag = index >= tables->versions.count;
        const size_t flag =
            has_flag ? clb_view_languages(tables)[index - tables->versions.count].flag : 0;
        put_row(json, name.items, (size_t[]){language.version, flag}, has_flag ? 2 : 1);
    }
    json_close_list(json);
}

void put_platform(json_writer *json, const clb_tables *tables)
{
    json_open_object(json, NULL);
    json_put_number(json, "defaultVersion", clb_default_version(tables));
    json_put_number(json, "defaultTarget", clb_default_target(tables));
    put_gates(json, tables);
    put_languages(json, tables);
    json_open_list(json, "flags");
    for (size_t index = 0; index < tables->flags.count; index++) {
        const clb_flag_record *flag = &clb_view_flags(tables)[index];
        put_row(json, clb_flag_name(tables, index),
                (size_t[]){flag->gate, flag->twin, flag->preset}, 3);
    }
    json_close_list(json);
    json_open_list(json, "targets");
    for (clb_target target = 0; clb_target_name(tables, target); target++)
        put_row(json, clb_target_name(tables, target),
                (size_t[]){clb_target_pointer_bits(tables, target)}, 1);
    json_close_list(json);
    json_close_object(json);
}

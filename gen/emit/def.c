/* --emit=def: the names, types and flags as X-macros, in the order of their numbers. */
#include "emit.h"

static const char *const macros[] = {"BUILTIN(name)", "BASE(name)", "FLAG(name)",
                                     "ENUMERATOR(name, number)"};

static void put_entry(const catalog *catalog, buffer *out, const char *macro, clb_text name)
{
    job *job = catalog->job;
    buffer_printf(job, out, "%s_%s(", catalog->capital_prefix, macro);
    for (size_t at = 0; at < name.length; at++)
        buffer_put_char(job, out, (char)(name.data[at] == ' ' ? '_' : name.data[at]));
    buffer_put(job, out, ")\n");
}

/* The families, and the values of their traits. */
static void put_enumerators(const catalog *catalog, buffer *out, const char *fact, clb_fact_key key)
{
    const char *prefix = catalog->capital_prefix;
    clb_value value;
    for (size_t at = 0; clb_fact_enumerator(catalog->objects.families, key, at, &value); at++)
        buffer_printf(catalog->job, out, "%s_ENUMERATOR(%s_%s_%s, %u)\n", prefix, prefix, fact,
                      value.text, value.number);
}

void emit_def(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    const char *prefix = catalog->capital_prefix;
    put_c_banner(catalog, out);
    buffer_put(
        job, out,
        "/* Define any of these macros before including this file. In their order here,\n"
        " * builtins and flags count from 0, and bases from 1, as they do in the tables. */\n");
    for (size_t index = 0; index < COUNT(macros); index++)
        buffer_printf(job, out, "#ifndef %s_%.*s\n#define %s_%s\n#endif\n", prefix,
                      (int)strcspn(macros[index], "("), macros[index], prefix, macros[index]);
    buffer_put(job, out, "\n");
    for (clb_name name = 0; name < clb_name_count(tables); name++)
        put_entry(catalog, out, "BUILTIN", clb_name_text(tables, name));
    buffer_put(job, out, "\n");
    for (uint16_t index = 1; clb_base_name(tables, index); index++)
        put_entry(catalog, out, "BASE", text_of(clb_base_name(tables, index)));
    buffer_put(job, out, "\n");
    for (size_t index = 0; clb_flag_name(tables, index); index++)
        put_entry(catalog, out, "FLAG", text_of(clb_flag_name(tables, index)));
    buffer_put(job, out, "\n");
#define PUT_ENUMERATORS(id, key, kind, reach, number)                                              \
    put_enumerators(catalog, out, #id, CLB_FACT_##id);
    CLB_FAMILY_FACTS(PUT_ENUMERATORS)
    buffer_put(job, out, "\n");
    for (size_t index = 0; index < COUNT(macros); index++)
        buffer_printf(job, out, "#undef %s_%.*s\n", prefix, (int)strcspn(macros[index], "("),
                      macros[index]);
}

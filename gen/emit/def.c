/* --emit=def: the names, types and flags as X-macros, in the order of their numbers. */
#include "emit.h"

static const char *const macros[] = {"CLB_BUILTIN", "CLB_BASE", "CLB_FLAG"};

static void put_entry(job *job, buffer *out, const char *macro, clb_text name)
{
    buffer_printf(job, out, "%s(", macro);
    for (size_t at = 0; at < name.length; at++)
        buffer_put_char(job, out, (char)(name.data[at] == ' ' ? '_' : name.data[at]));
    buffer_put(job, out, ")\n");
}

/* The families, and the values of their traits. */
static void put_enumerators(job *job, buffer *out, const clb_facts *families, const char *fact,
                            clb_fact_key key)
{
    clb_value value;
    for (size_t index = 0; clb_fact_enumerator(families, key, index, &value); index++)
        buffer_printf(job, out, "CLB_ENUMERATOR(CLB_%s_%s, %u)\n", fact, value.text, value.number);
}

void emit_def(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    put_c_banner(catalog, out);
    buffer_put(job, out,
               "/* Define any of these macros before including this file. In their order here,\n"
               " * builtins count from 0 as clb_name does, bases from 1 as clb_type.base does,\n"
               " * and flags from 0 as clb_flag_name does. */\n");
    for (size_t index = 0; index < COUNT(macros); index++)
        buffer_printf(job, out, "#ifndef %s\n#define %s(name)\n#endif\n", macros[index],
                      macros[index]);
    buffer_put(job, out,
               "#ifndef CLB_ENUMERATOR\n#define CLB_ENUMERATOR(name, number)\n#endif\n\n");
    for (clb_name name = 0; name < clb_name_count(tables); name++)
        put_entry(job, out, macros[0], clb_name_text(tables, name));
    buffer_put(job, out, "\n");
    for (uint16_t index = 1; clb_base_name(tables, index); index++)
        put_entry(job, out, macros[1], text_of(clb_base_name(tables, index)));
    buffer_put(job, out, "\n");
    for (size_t index = 0; clb_flag_name(tables, index); index++)
        put_entry(job, out, macros[2], text_of(clb_flag_name(tables, index)));
    buffer_put(job, out, "\n");
#define PUT_ENUMERATORS(id, key, kind, reach, number)                                              \
    put_enumerators(job, out, catalog->objects.families, #id, CLB_FACT_##id);
    CLB_FAMILY_FACTS(PUT_ENUMERATORS)
    buffer_put(job, out, "\n#undef CLB_ENUMERATOR\n");
    for (size_t index = 0; index < COUNT(macros); index++)
        buffer_printf(job, out, "#undef %s\n", macros[index]);
}

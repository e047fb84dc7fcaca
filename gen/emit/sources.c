/* --emit=sources: the input files as C, which defines what load/embedded.h declares. */
#include "emit.h"

static void put_bytes(job *job, buffer *out, const char *kind, size_t index, clb_text bytes)
{
    buffer_printf(job, out, "\nstatic const char %s_%zu[] =\n", kind, index);
    put_characters(job, out, bytes);
    buffer_put(job, out, ";\n");
}

/* The names of the functions that each source declares or annotates, each between spaces. */
static buffer *functions_by_source(const catalog *catalog)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    map pairs = {0};
    for (size_t index = 0; index < catalog->annotated.entries.count; index++)
        map_get(job, &pairs, catalog->annotated.entries.items[index].tag,
                map_key(&catalog->annotated, index), NULL);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter all = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&all, &overload);)
            map_get(job, &pairs, origin_of(catalog, overload).source->index,
                    clb_name_text(tables, name), NULL);
    }
    buffer *names = NEW(job, buffer, catalog->sources.count);
    for (size_t index = 0; index < catalog->sources.count; index++)
        buffer_put(job, &names[index], " ");
    for (size_t index = 0; index < pairs.entries.count; index++)
        buffer_printf(job, &names[pairs.entries.items[index].tag], "%s ",
                      pairs.entries.items[index].key);
    return names;
}

void emit_sources(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const buffer *functions = functions_by_source(catalog);
    put_c_banner(catalog, out);
    buffer_put(job, out, "#include \"load/embedded.h\"\n");
    for (size_t index = 0; index < catalog->sources.count; index++) {
        const source *file = catalog->sources.items[index];
        const char *name = file->alias ? file->alias : file_name_of(file);
        put_bytes(job, out, "path", index, clb_slice(name, strlen(name) + 1));
        put_bytes(job, out, "text", index, file->text);
        put_bytes(job, out, "functions", index,
                  clb_slice(functions[index].items, functions[index].count + 1));
    }
    buffer_put(job, out, "\nconst embedded_file embedded_files[] = {\n");
    for (size_t index = 0; index < catalog->sources.count; index++) {
        const source *file = catalog->sources.items[index];
        buffer_printf(job, out,
                      "    {path_%zu, text_%zu, sizeof text_%zu, functions_%zu, %u, %s},\n", index,
                      index, index, index, file->original ? file->original->index + 1 : 0,
                      file->alias ? "true" : "false");
    }
    buffer_printf(job, out, "};\nconst size_t embedded_file_count = %zu;\n",
                  catalog->sources.count);
}

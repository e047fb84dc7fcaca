/* --emit=sources: the input files as C, which defines what load/embedded.h declares. */
#include "emit.h"

static void put_bytes(job *job, buffer *out, const char *kind, size_t index, clb_text bytes)
{
    buffer_printf(job, out, "\nstatic const char %s_%zu[] =\n", kind, index);
    put_characters(job, out, bytes);
    buffer_put(job, out, ";\n");
}

static size_t original_of(const catalog *catalog, size_t index)
{
    const source *original = catalog->sources.items[index]->original;
    while (index > 0 && catalog->sources.items[index - 1] != original)
        index--;
    return index;
}

void emit_sources(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    put_c_banner(catalog, out);
    buffer_put(job, out, "#include \"load/embedded.h\"\n");
    for (size_t index = 0; index < catalog->sources.count; index++) {
        const source *file = catalog->sources.items[index];
        const char *name = file->alias ? file->alias : file_name_of(file);
        put_bytes(job, out, "path", index, clb_slice(name, strlen(name) + 1));
        put_bytes(job, out, "text", index, file->text);
    }
    buffer_put(job, out, "\nconst embedded_file embedded_files[] = {\n");
    for (size_t index = 0; index < catalog->sources.count; index++)
        buffer_printf(job, out, "    {path_%zu, text_%zu, sizeof text_%zu, %#x, %zu, %s},\n", index,
                      index, index, catalog->sources.items[index]->groups,
                      original_of(catalog, index),
                      catalog->sources.items[index]->alias ? "true" : "false");
    buffer_printf(job, out, "};\nconst size_t embedded_file_count = %zu;\n",
                  catalog->sources.count);
}

/* --emit=sources: the input files as C, which defines what load/embedded.h declares. */
#include "emit.h"

static void put_bytes(job *job, buffer *out, const char *kind, size_t index, clb_text bytes)
{
    buffer_printf(job, out, "\nstatic const char %s_%zu[] =\n", kind, index);
    put_characters(job, out, bytes);
    buffer_put(job, out, ";\n");
}

/* Ends in a NUL. */
static clb_text annotated_by(const catalog *catalog, const source *file)
{
    buffer names = {0};
    for (size_t index = 0; index < catalog->annotated.entries.count; index++) {
        const map_entry *name = &catalog->annotated.entries.items[index];
        if (name->tag == file->index)
            buffer_printf(catalog->job, &names, "%s ", name->key);
    }
    return clb_slice(buffer_text(&names).data, names.count + 1);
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
        put_bytes(job, out, "annotated", index, annotated_by(catalog, file));
    }
    buffer_put(job, out, "\nconst embedded_file embedded_files[] = {\n");
    for (size_t index = 0; index < catalog->sources.count; index++) {
        const source *file = catalog->sources.items[index];
        buffer_printf(job, out,
                      "    {path_%zu, text_%zu, sizeof text_%zu, annotated_%zu, %u, %s},\n", index,
                      index, index, index, file->original ? file->original->index + 1 : 0,
                      file->alias ? "true" : "false");
    }
    buffer_printf(job, out, "};\nconst size_t embedded_file_count = %zu;\n",
                  catalog->sources.count);
}

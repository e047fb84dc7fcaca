/* --emit=sources: the input files as C, which defines what load/embedded.h declares. */
#include "array.h"
#include "emit.h"

static void put_bytes(job *job, buffer *out, const char *kind, size_t index, clb_text bytes)
{
    buffer_printf(job, out, "\nstatic const char %s_%zu[] =\n", kind, index);
    put_array(job, out, bytes.data, bytes.length, "");
    buffer_put(job, out, ";\n");
}

void emit_sources(const model *model, buffer *out)
{
    job *job = model->job;
    put_c_banner(model, out);
    buffer_put(job, out, "#include \"load/embedded.h\"\n");
    for (size_t index = 0; index < model->sources.count; index++) {
        const char *name = file_name_of(model->sources.items[index]);
        put_bytes(job, out, "path", index, clb_slice(name, strlen(name) + 1));
        put_bytes(job, out, "text", index, model->sources.items[index]->text);
    }
    buffer_put(job, out, "\nconst embedded_file embedded_files[] = {\n");
    for (size_t index = 0; index < model->sources.count; index++)
        buffer_printf(job, out, "    {path_%zu, text_%zu, sizeof text_%zu},\n", index, index,
                      index);
    buffer_printf(job, out, "};\nconst size_t embedded_file_count = %zu;\n", model->sources.count);
}

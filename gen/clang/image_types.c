/* --emit=image-types: a drop-in for Clang's OpenCLImageTypes.def. */
#include "clb/type.h"
#include "emit/emit.h"
#include "load/model/model.h"

/* Clang's names for each access qualifier, from CLB_ACCESS_READ_ONLY on. */
static const struct {
    const char *macro, *id, *suffix;
} accesses[] = {
    {"IMAGE_READ_TYPE", "RO", "ro"},
    {"IMAGE_WRITE_TYPE", "WO", "wo"},
    {"IMAGE_READ_WRITE_TYPE", "RW", "rw"},
};

static void put_macro_forms(job *job, buffer *out, unsigned index)
{
    const char *macro = accesses[index].macro;
    const char *id = accesses[index].id;
    buffer_printf(job, out,
                  "\n#if defined(GENERIC_IMAGE_TYPE)\n#define %s(stem, id, extension)%s\n", macro,
                  index == 0 ? " GENERIC_IMAGE_TYPE(stem, id)" : "");
    buffer_printf(
        job, out,
        "#elif defined(GENERIC_IMAGE_TYPE_EXT)\n"
        "#define %s(stem, id, extension) GENERIC_IMAGE_TYPE_EXT(stem, id##%sTy, extension)\n",
        macro, id);
    buffer_printf(job, out,
                  "#elif !defined(%s)\n#define %s(stem, id, extension) IMAGE_TYPE(stem, id##%s, "
                  "id##%sTy, %s, %s)\n#endif\n",
                  macro, macro, id, id, clb_private_access_name(CLB_ACCESS_READ_ONLY + index),
                  accesses[index].suffix);
}

/* Clang has room for one extension, so a gate that a version can meet too is left out. */
static void put_image(const model *model, buffer *out, const char *macro, uint16_t index)
{
    const base *image = &model->bases.items[index];
    const clb_gate_record gate = clb_view_gates(
        model->output.objects.tables)[clb_view_bases(model->output.objects.tables)[index].gate];
    const bool is_one_flag = gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG;
    const clb_text stem = type_stem(image->name);
    buffer_printf(model->job, out, "%s(%.*s, %.*s, \"%s\")\n", macro, WHOLE(stem),
                  WHOLE(image->clang),
                  is_one_flag ? clb_flag_name(model->output.objects.tables, gate.right) : "");
}

void emit_image_types(const catalog *catalog, buffer *out)
{
    const model *model = catalog->model;
    job *job = model->job;
    put_c_banner(&model->output, out);
    buffer_put(
        job, out,
        "/* Before including this, define one of:\n"
        " *   GENERIC_IMAGE_TYPE(stem, id), for each image once;\n"
        " *   GENERIC_IMAGE_TYPE_EXT(stem, singleton, extension), for each image and access;\n"
        " *   IMAGE_TYPE(stem, id, singleton, access, suffix), likewise; or the macros below. "
        "*/\n");
    for (unsigned access = 0; access < COUNT(accesses); access++) {
        put_macro_forms(job, out, access);
        for (size_t index = 0; index < model->bases.count; index++) {
            const base *type = &model->bases.items[index];
            if (type->record.kind == CLB_KIND_IMAGE && type->clang.length > 0)
                put_image(model, out, accesses[access].macro, (uint16_t)index);
        }
        buffer_printf(job, out, "#undef %s\n", accesses[access].macro);
    }
    buffer_put(job, out, "\n#undef GENERIC_IMAGE_TYPE\n#undef IMAGE_TYPE\n");
}

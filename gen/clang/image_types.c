/* --emit=image-types: a drop-in for Clang's OpenCLImageTypes.def. */
#include "outputs.h"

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

/* Clang has room for one extension. Returns NULL for any other gate. */
static const char *extension_of(const clb_tables *tables, uint16_t image)
{
    const clb_gate_record gate = clb_view_gates(tables)[clb_view_bases(tables)[image].gate];
    const bool is_one_flag = gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG;
    return is_one_flag ? clb_flag_name(tables, gate.right) : NULL;
}

static void put_image(const catalog *catalog, buffer *out, const char *macro, uint16_t image)
{
    const char *name = clb_base_name(catalog->objects.tables, image);
    const char *id = clb_clang_type_of(catalog->objects.clang, image).member;
    const char *extension = extension_of(catalog->objects.tables, image);
    size_t stem = strlen(name);
    if (stem > 2 && strcmp(name + stem - 2, "_t") == 0)
        stem -= 2;
    if (*id != '\0')
        buffer_printf(catalog->job, out, "%s(%.*s, %s, \"%s\")\n", macro, (int)stem, name, id,
                      extension ? extension : "");
}

static void warn_of_losses(const catalog *catalog, uint16_t image)
{
    const clb_tables *tables = catalog->objects.tables;
    const place origin = catalog->type_origins[image];
    if (*clb_clang_type_of(catalog->objects.clang, image).member == '\0')
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "the image types leave out '%s', which has no name in Clang" HINT
                       "give it a `clang` column",
                       clb_base_name(tables, image));
    else if (is_from_overlay(origin) && !extension_of(tables, image) &&
             clb_view_bases(tables)[image].gate != CLB_ALWAYS)
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "the image types leave out what '%s' requires, since Clang has room for "
                       "one extension only",
                       clb_base_name(tables, image));
}

static bool is_image(const catalog *catalog, uint16_t base)
{
    return clb_base_kind(catalog->objects.tables, base) == CLB_KIND_IMAGE &&
           !clb_clang_type_of(catalog->objects.clang, base).is_typedef;
}

void emit_image_types(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        if (is_image(catalog, base))
            warn_of_losses(catalog, base);
    }
    put_c_banner(catalog, out);
    buffer_put(
        job, out,
        "/* Before including this, define one of:\n"
        " *   GENERIC_IMAGE_TYPE(stem, id), for each image once;\n"
        " *   GENERIC_IMAGE_TYPE_EXT(stem, singleton, extension), for each image and access;\n"
        " *   IMAGE_TYPE(stem, id, singleton, access, suffix), likewise; or the macros below. "
        "*/\n");
    for (unsigned access = 0; access < COUNT(accesses); access++) {
        put_macro_forms(job, out, access);
        for (uint16_t base = 0; clb_base_name(tables, base); base++) {
            if (is_image(catalog, base))
                put_image(catalog, out, accesses[access].macro, base);
        }
        buffer_printf(job, out, "#undef %s\n", accesses[access].macro);
    }
    buffer_put(job, out, "\n#undef GENERIC_IMAGE_TYPE\n#undef IMAGE_TYPE\n");
}

#include "spir12.h"

#include "mangled.h"
#include "query/lines.h"

static void put_type_name(job *job, buffer *out, clb_text name, bool renames_images)
{
    static const char image[] = "ocl_image";
    buffer renamed = {0};
    if (renames_images && text_starts_with(name, image) && name.length > strlen("ocl_image_ro")) {
        buffer_put(job, &renamed, image);
        for (size_t at = strlen(image); at < name.length - strlen("_ro"); at++) {
            if (name.data[at] != '_')
                buffer_put_char(job, &renamed, name.data[at]);
        }
        name = buffer_text(&renamed);
    }
    buffer_printf(job, out, "%zu%.*s", name.length, WHOLE(name));
}

/* A vector's width and a substitution's number end in an underscore, and are no lengths. */
static size_t code_length(clb_text rest)
{
    const char *end = memchr(rest.data, '_', rest.length);
    const bool has_number = text_starts_with(rest, "Dv") || text_starts_with(rest, "S");
    return has_number && end ? (size_t)(end - rest.data) + 1 : 1;
}

clb_text spir12_symbol(job *job, clb_text symbol, bool renames_images)
{
    buffer out = {0};
    while (symbol.length > 0) {
        const bool is_qualifier = *symbol.data == 'U';
        clb_text after = text_after(symbol, is_qualifier);
        const clb_text name = cut_source_name(&after);
        if (name.length == 0) {
            buffer_add(job, &out, clb_slice(symbol.data, code_length(symbol)));
            symbol = text_after(symbol, code_length(symbol));
            continue;
        }
        for (; is_qualifier && after.length > 0 && strchr("VK", *after.data);
             after = text_after(after, 1))
            buffer_put_char(job, &out, *after.data);
        buffer_put(job, &out, is_qualifier ? "U" : "");
        put_type_name(job, &out, name, renames_images);
        symbol = after;
    }
    return buffer_text(&out);
}

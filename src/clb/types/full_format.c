/* Writing a user's type, a pointer to a pointer or a pointer to an array as a declarator of C. */
#include "clbuiltins/signatures.h"
#include "type.h"

static bool clb_points_to_array(const clb_full_type *full)
{
    return clb_is_pointer(full->type) && full->inner && full->inner->is_array;
}

/* Writes up to where a parameter's name would stand, and a space unless it ends in a star.
 * `qualifiers` are those of the type itself, which the pointer around it has. */
static void clb_put_declarator_start(clb_writer *writer, const clb_tables *tables,
                                     const clb_full_type *full, clb_type qualifiers)
{
    clb_type element = full->is_array ? qualifiers : full->type;
    element.flags &= (uint8_t)~CLB_POINTER;
    if (full->inner) {
        clb_put_declarator_start(writer, tables, full->inner, element);
    } else if (full->type.base == CLB_BASE_OTHER && full->name.length > 0) {
        clb_private_put_qualifiers(writer, element);
        clb_private_put_text(writer, full->name);
        clb_put_char(writer, ' ');
    } else if (full->type.base == CLB_BASE_OTHER && (element.flags & CLB_PIPE)) {
        clb_private_put_qualifiers(writer, element);
    } else {
        element.base = full->type.base;
        element.width = full->type.width;
        clb_private_put_type(writer, tables, element);
        clb_put_char(writer, ' ');
    }
    if (!clb_is_pointer(full->type))
        return;
    clb_private_put(writer, clb_points_to_array(full) ? "(*" : "*");
    clb_private_put_qualifiers(writer, qualifiers);
    clb_private_put(writer,
                    full->is_restrict && qualifiers.space != CLB_SPACE_DEFAULT ? "restrict " : "");
}

static bool clb_is_writable(const clb_tables *tables, const clb_full_type *full, size_t depth)
{
    return depth <= CLB_MAX_SYMBOL_DEPTH && clb_is_in_range(tables, &full->type) &&
           (!full->inner || clb_is_writable(tables, full->inner, depth + 1));
}

size_t clb_full_type_format(const clb_tables *tables, const clb_full_type *type, char *buffer,
                            size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    if (!clb_is_writable(tables, type, 1))
        return clb_private_finish(&writer);
    const clb_type none = {0, 0, 0, 0, 0, 0};
    clb_put_declarator_start(&writer, tables, type, none);
    writer.length -= !clb_is_pointer(type->type);
    for (const clb_full_type *full = type; full; full = full->inner) {
        clb_private_put(&writer, clb_points_to_array(full) ? ")" : "");
        if (!full->is_array)
            continue;
        clb_put_char(&writer, '[');
        if (full->length != 0)
            clb_private_put_number(&writer, full->length);
        clb_put_char(&writer, ']');
    }
    return clb_private_finish(&writer);
}

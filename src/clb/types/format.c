/* Writing types as OpenCL C spells them. */
#include "type.h"

const char *clb_private_space_name(unsigned space)
{
    static const char names[][9] = {"", "private", "global", "constant", "local", "generic"};
    return space <= CLB_SPACE_GENERIC ? names[space] : NULL;
}

const char *clb_private_access_name(unsigned access)
{
    static const char names[][11] = {"", "read_only", "write_only", "read_write"};
    return access <= CLB_ACCESS_READ_WRITE ? names[access] : NULL;
}

static void clb_put_qualifier(clb_writer *writer, const char *word)
{
    clb_private_put(writer, word);
    if (*word != '\0')
        clb_put_char(writer, ' ');
}

void clb_private_put_qualifiers(clb_writer *writer, clb_type type)
{
    clb_put_qualifier(writer, clb_private_access_name(type.access));
    clb_put_qualifier(writer, clb_private_space_name(type.space));
    clb_put_qualifier(writer, type.flags & CLB_CONST ? "const" : "");
    clb_put_qualifier(writer, type.flags & CLB_VOLATILE ? "volatile" : "");
    clb_put_qualifier(writer, type.flags & CLB_PIPE ? "pipe" : "");
}

void clb_private_put_type(clb_writer *writer, const clb_tables *tables, clb_type type)
{
    if (!clb_is_in_range(tables, &type))
        return;
    clb_private_put_qualifiers(writer, type);
    const clb_base_record *base = &clb_view_bases(tables)[type.base];
    const bool is_vector = type.width > 1 && clb_has_vectors(base);
    clb_private_put(writer, clb_string_at(tables, is_vector ? base->vector_name : base->name));
    if (type.width > 1)
        clb_private_put_number(writer, type.width);
    if (clb_is_pointer(type))
        clb_private_put(writer, " *");
}

size_t clb_type_format(const clb_tables *tables, clb_type type, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    clb_private_put_type(&writer, tables, type);
    return clb_private_finish(&writer);
}

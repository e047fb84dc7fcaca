/* Writing versions, types and prototypes as OpenCL C spells them. */
#include "../names/overload.h"

void clb_private_put_version(clb_writer *writer, clb_version version)
{
    clb_private_put(writer, "CL");
    clb_private_put_number(writer, version / 100U);
    clb_put_char(writer, '.');
    clb_private_put_number(writer, version / 10U % 10);
}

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

void clb_private_put_type(clb_writer *writer, const clb_tables *tables, clb_type type)
{
    if (!clb_is_in_range(tables, &type))
        return;
    clb_put_qualifier(writer, clb_private_access_name(type.access));
    clb_put_qualifier(writer, clb_private_space_name(type.space));
    clb_put_qualifier(writer, type.flags & CLB_CONST ? "const" : "");
    clb_put_qualifier(writer, type.flags & CLB_VOLATILE ? "volatile" : "");
    clb_put_qualifier(writer, type.flags & CLB_PIPE ? "pipe" : "");
    clb_private_put(writer, clb_base_name(tables, type.base));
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

static void clb_put_declared(clb_writer *writer, const clb_tables *tables, clb_type type,
                             clb_text name)
{
    clb_private_put_type(writer, tables, type);
    if (name.length == 0 || clb_text_is(name, "-"))
        return;
    if (!clb_is_pointer(type))
        clb_put_char(writer, ' ');
    clb_private_put_text(writer, name);
}

void clb_private_put_params(clb_writer *writer, const clb_tables *tables, clb_overload overload,
                            const char *names)
{
    const clb_info info = clb_describe(tables, overload);
    clb_put_char(writer, '(');
    for (size_t index = 0; index < info.param_count; index++) {
        clb_private_put(writer, index > 0 ? ", " : "");
        clb_put_declared(writer, tables, clb_param(tables, overload, index), clb_take_word(&names));
    }
    if (info.param_count == 0)
        clb_private_put(writer, "void");
    clb_private_put(writer, info.variadic ? ", ...)" : ")");
}

size_t clb_private_format(const clb_tables *tables, clb_overload overload, const char *names,
                          char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    clb_put_declared(&writer, tables, clb_describe(tables, overload).returns,
                     clb_name_text(tables, overload.name));
    clb_private_put_params(&writer, tables, overload, names);
    return clb_private_finish(&writer);
}

size_t clb_format(const clb_tables *tables, clb_overload overload, char *buffer, size_t size)
{
    return clb_private_format(tables, overload, "", buffer, size);
}

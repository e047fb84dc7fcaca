/* Writing prototypes as OpenCL C spells them. */
#include "overload.h"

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

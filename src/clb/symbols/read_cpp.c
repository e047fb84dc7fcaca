/* The little of C++'s mangling with which SYCL and the Khronos translator declare __spirv_*. */
#include "mangling.h"

enum { CLB_MAX_TEMPLATE_ARGUMENTS = 16 };

typedef struct {
    clb_reader reader;
    size_t count;
    clb_type arguments[CLB_MAX_TEMPLATE_ARGUMENTS];
} clb_cpp_reader;

/* SPIR-V has one type for long and long long, and one for half and _Float16. */
static bool clb_read_cpp_scalar(clb_reader *reader, clb_type *part)
{
    static const char codes[][2][6] = {{"x", "l"}, {"y", "m"}, {"DF16_", "Dh"}};
    for (size_t index = 0; index < sizeof codes / sizeof *codes; index++) {
        clb_text same = clb_text_of(codes[index][1]);
        if (clb_skip_prefix(&reader->rest, codes[index][0]))
            return clb_private_read_scalar(reader->profile->tables, &same, part);
    }
    return false;
}

/* The type goes by the last of its names. */
static bool clb_read_nested_name(clb_reader *reader, clb_type *part)
{
    do {
        const bool is_substitution = reader->rest.length > 0 && *reader->rest.data == 'S';
        if (!(is_substitution ? clb_private_read_part(reader, part)
                              : clb_private_read_named(reader, part)))
            return false;
    } while (!clb_skip_char(&reader->rest, 'E'));
    return true;
}

static bool clb_read_cpp_type(clb_reader *reader, clb_type *part)
{
    const clb_cpp_reader *self = (const clb_cpp_reader *)reader;
    size_t index = 0;
    if (clb_skip_char(&reader->rest, 'N'))
        return clb_read_nested_name(reader, part);
    if (clb_skip_char(&reader->rest, 'R'))
        return clb_private_read_pointer(reader, part);
    if (!clb_skip_char(&reader->rest, 'T'))
        return clb_read_cpp_scalar(reader, part);
    if (!clb_private_read_index(reader, self->count, &index))
        return false;
    *part = self->arguments[index];
    return clb_private_note_part(reader, *part);
}

/* A template's name is a part, and its arguments are followed by the return type. */
static bool clb_read_template(clb_cpp_reader *self)
{
    clb_reader *reader = &self->reader;
    clb_type part = {CLB_BASE_OTHER, 0, 0, 0, 0, 0};
    clb_add_part(&reader->parts, part);
    while (!clb_skip_char(&reader->rest, 'E')) {
        const bool is_value = clb_skip_char(&reader->rest, 'L');
        if (!clb_private_read_part(reader, &part))
            return false;
        if (self->count == CLB_MAX_TEMPLATE_ARGUMENTS)
            return clb_refuse_symbol(reader, CLB_READ_TOO_LARGE);
        self->arguments[self->count++] = part;
        while (is_value && reader->rest.length > 0 && !clb_skip_char(&reader->rest, 'E'))
            clb_skip_char(&reader->rest, *reader->rest.data);
    }
    return clb_private_read_part(reader, &part);
}

clb_read_status clb_private_read_cpp(const clb_profile *profile, const char *symbol, size_t length,
                                     clb_signature *signature)
{
    clb_cpp_reader self;
    clb_reader *reader = &self.reader;
    const clb_text name = clb_private_read_name(reader, profile, clb_slice(symbol, length));
    reader->boxes.items = signature->opaque;
    reader->boxes.capacity = CLB_MAX_SYMBOL_INNER;
    reader->read_cpp = clb_read_cpp_type;
    self.count = 0;
    if (reader->form != CLB_SYMBOL_PLAIN && name.length > 0 && clb_skip_char(&reader->rest, 'I'))
        clb_read_template(&self);
    return clb_private_read_signature(reader, name, signature);
}

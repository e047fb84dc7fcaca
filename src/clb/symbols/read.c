/* Reading the name and the parameters of any symbol. */
#include "mangling.h"

clb_text clb_private_read_name(clb_reader *reader, const clb_profile *profile, clb_text symbol)
{
    const clb_boxes no_room = {NULL, 0, 0};
    reader->profile = profile;
    reader->rest = symbol;
    reader->status = CLB_READ_OK;
    reader->form = clb_skip_pair(&reader->rest, '_', 'Z') ? CLB_SYMBOL_CLANG : CLB_SYMBOL_PLAIN;
    reader->is_static = reader->is_variadic = reader->has_unsure_space = false;
    reader->depth = reader->pipes = 0;
    reader->boxes = no_room;
    reader->read_cpp = NULL;
    reader->parts.count = 0;
    if (reader->form == CLB_SYMBOL_PLAIN)
        return symbol;
    reader->is_static = clb_skip_char(&reader->rest, 'L');
    const bool is_cpp = reader->rest.length > 0 && clb_is_word(*reader->rest.data) &&
                        !clb_is_digit(*reader->rest.data);
    const clb_text name = clb_read_source_name(&reader->rest);
    if (name.length == 0)
        clb_refuse_symbol(reader, is_cpp ? CLB_READ_NOT_OPENCL : CLB_READ_MALFORMED);
    return name;
}

static bool clb_ends_with(const clb_reader *reader, char last)
{
    return reader->rest.length == 1 && *reader->rest.data == last;
}

size_t clb_private_read_params(clb_reader *reader, clb_type *params, size_t capacity)
{
    if (reader->form == CLB_SYMBOL_PLAIN || clb_ends_with(reader, 'v'))
        return 0;
    size_t count = 0;
    do {
        reader->is_variadic = clb_ends_with(reader, 'z');
        if (reader->is_variadic)
            break;
        clb_type part;
        if (!clb_private_read_part(reader, &part))
            break;
        const bool is_void =
            clb_view_bases(reader->profile->tables)[part.base].kind == CLB_KIND_VOID;
        if (!clb_is_pointer(part) && (is_void || clb_is_pointee(part)))
            clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
        else if (count == capacity)
            clb_refuse_symbol(reader, CLB_READ_TOO_LARGE);
        else
            params[count++] = part;
    } while (reader->rest.length > 0 && reader->status == CLB_READ_OK);
    return count;
}

/* Puts what the box holds in place of its number. */
static void clb_unbox(const clb_full_type *boxes, clb_full_type *full)
{
    const uint16_t number = full->type.reserved;
    full->type.reserved = 0;
    if (number == 0)
        return;
    if (full->type.flags & CLB_PIPE)
        full->length = number;
    else if (boxes[number - 1].name.length > 0)
        full->name = boxes[number - 1].name;
    else
        full->inner = &boxes[number - 1];
}

/* A substitution may bring more pointers and arrays than the reader has counted. */
static bool clb_is_too_deep(const clb_full_type *param)
{
    size_t depth = 1;
    for (; param->inner; param = param->inner)
        depth++;
    return depth > CLB_MAX_SYMBOL_DEPTH;
}

clb_read_status clb_private_read_signature(clb_reader *reader, clb_text name,
                                           clb_signature *signature)
{
    clb_type parts[CLB_MAX_SYMBOL_PARAMS];
    const bool has_name =
        clb_private_is_identifier(name) || clb_refuse_symbol(reader, CLB_READ_MALFORMED);
    signature->name = clb_slice(name.data, has_name ? name.length : 0);
    signature->count = reader->status == CLB_READ_OK
                           ? clb_private_read_params(reader, parts, CLB_MAX_SYMBOL_PARAMS)
                           : 0;
    signature->form = reader->form;
    signature->variadic = reader->is_variadic;
    signature->is_static = reader->is_static;
    signature->has_unsure_space = reader->has_unsure_space;
    for (size_t index = 0; index < sizeof signature->reserved; index++)
        signature->reserved[index] = 0;
    for (size_t index = 0; index < signature->count; index++) {
        const clb_full_type param = {parts[index], {NULL, 0}, NULL, 0, false, false, 0};
        signature->params[index] = param;
        clb_unbox(signature->opaque, &signature->params[index]);
    }
    /* A box refers only to earlier boxes, and clb_unbox reads their names, so go from the last. */
    for (size_t index = reader->boxes.count; index-- > 0;)
        clb_unbox(signature->opaque, &signature->opaque[index]);
    for (size_t index = 0; index < signature->count && reader->boxes.count > 0; index++) {
        if (clb_is_too_deep(&signature->params[index])) {
            signature->count = index;
            return CLB_READ_TOO_LARGE;
        }
    }
    return reader->status;
}

clb_read_status clb_symbol_read(const clb_profile *profile, const char *symbol, size_t length,
                                clb_signature *signature)
{
    clb_reader reader;
    const clb_text name = clb_private_read_name(&reader, profile, clb_slice(symbol, length));
    reader.boxes.items = signature->opaque;
    reader.boxes.capacity = CLB_MAX_SYMBOL_INNER;
    return clb_private_read_signature(&reader, name, signature);
}

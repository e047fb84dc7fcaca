/* Reading one type of a symbol. */
#include "../names/digest.h"
#include "mangling.h"

static bool clb_not_opencl(clb_reader *reader)
{
    const bool is_code = reader->rest.length > 0 && clb_is_word(*reader->rest.data);
    return clb_refuse_symbol(reader, is_code ? CLB_READ_NOT_OPENCL : CLB_READ_MALFORMED);
}

static bool clb_expect_char(clb_reader *reader, char c)
{
    return clb_skip_char(&reader->rest, c) || clb_not_opencl(reader);
}

static bool clb_was_spelled(const clb_reader *reader, clb_type part)
{
    return clb_find_part(&reader->parts, part) < reader->parts.count;
}

bool clb_private_note_part(clb_reader *reader, clb_type part)
{
    if (reader->form == CLB_SYMBOL_CLANG && clb_was_spelled(reader, part))
        reader->form = CLB_SYMBOL_IRREGULAR;
    return clb_add_part(&reader->parts, part) || clb_refuse_symbol(reader, CLB_READ_TOO_LARGE);
}

/* Makes `part` the type that has the box in place of a base. */
static bool clb_put_in_box(clb_reader *reader, const clb_full_type *box, clb_type *part)
{
    const clb_type boxed = {CLB_BASE_OTHER, 0, 0, 0, 0, clb_private_box(&reader->boxes, box)};
    *part = boxed;
    return boxed.reserved != 0 || clb_refuse_symbol(reader, CLB_READ_TOO_LARGE);
}

bool clb_private_read_index(clb_reader *reader, size_t count, size_t *index)
{
    size_t number = 0;
    size_t digits = 0;
    for (; reader->rest.length > 0 && number <= count; digits++) {
        const char c = *reader->rest.data;
        if (!clb_is_digit(c) && (c < 'A' || c > 'Z'))
            break;
        if (digits > 0 && number == 0)
            return clb_refuse_symbol(reader, CLB_READ_MALFORMED);
        number = number * 36 + (size_t)(clb_is_digit(c) ? c - '0' : c - 'A' + 10);
        clb_skip_char(&reader->rest, c);
    }
    *index = number + (digits > 0);
    if (digits == 0 && !clb_expect_char(reader, '_')) /* St and its like name C++'s library */
        return false;
    return ((digits == 0 || clb_skip_char(&reader->rest, '_')) && *index < count) ||
           clb_refuse_symbol(reader, CLB_READ_MALFORMED);
}

static bool clb_read_substitution(clb_reader *reader, clb_type *part)
{
    size_t index = 0;
    if (!clb_private_read_index(reader, reader->parts.count, &index))
        return false;
    *part = clb_type_of_bytes(reader->parts.bytes[index]);
    return true;
}

/* Takes the code of one of C's own scalars off the text, or else finds the whole text as a name. */
static inline uint16_t clb_take_mangled_base(const clb_tables *tables, clb_text *text, bool is_code)
{
    const uint16_t *slots = clb_view_mangled_slots(tables);
    const uint32_t count = tables->mangled_slots.count;
    uint32_t slot = clb_mangled_slot(text->data, is_code ? 1 : text->length, count);
    for (; slots[slot] != CLB_BASE_OTHER; slot = (slot + 1) & (count - 1)) {
        const clb_base_record *base = &clb_view_bases(tables)[slots[slot]];
        const char *known = clb_string_at(tables, base->mangled);
        if (clb_is_builtin_kind(base->kind) == is_code &&
            (is_code ? clb_skip_prefix(text, known) : clb_text_is(*text, known)))
            break;
    }
    return slots[slot];
}

bool clb_private_read_scalar(const clb_tables *tables, clb_text *rest, clb_type *part)
{
    const uint16_t base =
        rest->length > 0 ? clb_take_mangled_base(tables, rest, true) : (uint16_t)CLB_BASE_OTHER;
    const clb_type scalar = {base, 0, 0, 0, 0, 0};
    *part = scalar;
    return base != CLB_BASE_OTHER;
}

static bool clb_read_other(clb_reader *reader, clb_type *part)
{
    return clb_private_read_scalar(reader->profile->tables, &reader->rest, part) ||
           (reader->read_cpp && reader->read_cpp(reader, part)) || clb_not_opencl(reader);
}

static bool clb_read_vector(clb_reader *reader, clb_type *part)
{
    const size_t width = clb_take_number(&reader->rest);
    if (!clb_expect_char(reader, '_') || !clb_read_other(reader, part))
        return false;
    const clb_base_record *base = &clb_view_bases(reader->profile->tables)[part->base];
    const bool is_scalar =
        part->flags == 0 && part->width == 0 && clb_is_arithmetic_kind(base->kind);
    if (!clb_is_vector_width(width) || !is_scalar ||
        !(reader->read_cpp || clb_may_be_element(base)))
        return clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
    part->width = (uint8_t)width;
    return clb_private_note_part(reader, *part);
}

static bool clb_read_atomic(clb_reader *reader, clb_type *part)
{
    const clb_tables *tables = reader->profile->tables;
    if (!clb_skip_prefix(&reader->rest, "_Atomic") ||
        !clb_private_read_scalar(tables, &reader->rest, part))
        return clb_not_opencl(reader);
    part->base = clb_atomic_of(tables, part->base);
    if (part->base == CLB_BASE_OTHER)
        return clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
    return clb_private_note_part(reader, *part);
}

/* Takes _ro, _wo or _rw off the end of a name. */
static uint8_t clb_cut_access(clb_text *name)
{
    for (uint8_t access = CLB_ACCESS_READ_ONLY; access <= CLB_ACCESS_READ_WRITE && name->length > 3;
         access++) {
        if (clb_text_is(clb_slice(name->data + name->length - 3, 3), clb_access_suffix(access))) {
            name->length -= 3;
            return access;
        }
    }
    return CLB_ACCESS_DEFAULT;
}

/* SPIR 1.2 has ocl_image2darray for ocl_image2d_array. */
static bool clb_is_spir12_image(clb_text name, const char *known)
{
    for (bool keeps_underscore = true; *known != '\0'; known++) {
        if ((*known != '_' || keeps_underscore) && !clb_skip_char(&name, *known))
            return false;
        keeps_underscore &= *known != '_';
    }
    return name.length == 0;
}

static uint16_t clb_find_spir12_image(const clb_tables *tables, clb_text name)
{
    for (uint32_t index = 1; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (base->kind == CLB_KIND_IMAGE && base->wide == index &&
            clb_is_spir12_image(name, clb_string_at(tables, base->mangled)))
            return (uint16_t)index;
    }
    return CLB_BASE_OTHER;
}

/* Returns false if the tables have no type that a symbol calls so. */
static bool clb_find_mangled_name(clb_reader *reader, clb_text name, clb_type *part)
{
    const clb_tables *tables = reader->profile->tables;
    clb_text stem = name;
    clb_type found = {CLB_BASE_OTHER, 0, 0, clb_cut_access(&stem), 0, 0};
    if (found.access != CLB_ACCESS_DEFAULT)
        found.base = clb_take_mangled_base(tables, &stem, false);
    if (clb_view_bases(tables)[found.base].kind != CLB_KIND_IMAGE) {
        found.access = CLB_ACCESS_DEFAULT;
        found.base = clb_take_mangled_base(tables, &name, false);
        if (found.base == CLB_BASE_OTHER ||
            clb_view_bases(tables)[found.base].kind == CLB_KIND_IMAGE) {
            found.base = clb_find_spir12_image(tables, name);
            reader->form = found.base != CLB_BASE_OTHER ? CLB_SYMBOL_SPIR12 : reader->form;
        }
    }
    *part = found;
    return found.base != CLB_BASE_OTHER;
}

bool clb_private_read_named(clb_reader *reader, clb_type *part)
{
    const clb_full_type box = {
        {0, 0, 0, 0, 0, 0}, clb_read_source_name(&reader->rest), NULL, 0, false, false, 0};
    if (box.name.length > 0 && clb_find_mangled_name(reader, box.name, part))
        return clb_private_note_part(reader, *part);
    if (!clb_private_is_identifier(box.name))
        return clb_refuse_symbol(reader, CLB_READ_MALFORMED);
    if (!clb_text_is(box.name, "ocl_pipe"))
        return clb_put_in_box(reader, &box, part) && clb_private_note_part(reader, *part);
    /* Each pipe that is spelled out is of a new type. */
    const clb_type pipe = {CLB_BASE_OTHER, 0, 0, 0, CLB_PIPE, ++reader->pipes};
    *part = pipe;
    return clb_private_note_part(reader, pipe);
}

typedef struct {
    clb_text space;
    uint8_t flags;
    bool is_restrict;
} clb_mangled_qualifiers;

static bool clb_read_cv(clb_text *rest, clb_mangled_qualifiers *qualifiers)
{
    const size_t before = rest->length;
    qualifiers->is_restrict = clb_skip_char(rest, 'r');
    qualifiers->flags = clb_skip_char(rest, 'V') ? CLB_VOLATILE : 0;
    qualifiers->flags |= clb_skip_char(rest, 'K') ? CLB_CONST : 0;
    return rest->length < before;
}

static clb_mangled_qualifiers clb_read_qualifiers(clb_reader *reader)
{
    clb_mangled_qualifiers qualifiers = {{NULL, 0}, 0, false};
    const bool is_cv_first = clb_read_cv(&reader->rest, &qualifiers);
    clb_text after = reader->rest;
    if (!clb_skip_char(&after, 'U'))
        return qualifiers;
    const clb_text space = clb_read_source_name(&after);
    if (space.length == 0 || clb_text_is(space, "_Atomic"))
        return qualifiers;
    reader->rest = after;
    qualifiers.space = space;
    if (is_cv_first)
        reader->form = CLB_SYMBOL_SPIR12;
    else
        clb_read_cv(&reader->rest, &qualifiers);
    return qualifiers;
}

/* Where the target spells two spaces alike, this is the profile's default one. But a pointee that
 * is spelled out a second time must be in the other. Returns false if no space is spelled so. */
static bool clb_choose_space(clb_reader *reader, clb_text spelled, clb_type *pointee)
{
    const clb_profile *profile = reader->profile;
    clb_type tried = *pointee;
    for (unsigned space = CLB_SPACE_PRIVATE; space <= CLB_SPACE_GENERIC; space++) {
        tried.space = (uint8_t)space;
        if (!clb_text_is(spelled, clb_space_mangling(profile, tried.space)))
            continue;
        const bool is_first = pointee->space == CLB_SPACE_DEFAULT;
        reader->has_unsure_space |= !is_first;
        if (is_first || clb_was_spelled(reader, *pointee) ||
            (tried.space == profile->opaque.default_space && !clb_was_spelled(reader, tried)))
            *pointee = tried;
    }
    return pointee->space != CLB_SPACE_DEFAULT;
}

static bool clb_read_pointee(clb_reader *reader, clb_type *part);

static bool clb_read_array(clb_reader *reader, clb_type *part)
{
    const size_t length = clb_take_number(&reader->rest);
    clb_type element = {0, 0, 0, 0, 0, 0};
    if (!clb_expect_char(reader, '_') || !clb_read_pointee(reader, &element))
        return false;
    if (clb_base_kind(reader->profile->tables, element.base) == CLB_KIND_VOID)
        return clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
    const clb_full_type box = {{element.base, element.width, 0, 0, 0, element.reserved},
                               {NULL, 0},
                               NULL,
                               (uint32_t)length,
                               true,
                               false,
                               0};
    if (!clb_put_in_box(reader, &box, part))
        return false;
    *part = clb_qualified_as(*part, element);
    return clb_private_note_part(reader, *part);
}

static bool clb_read_qualified(clb_reader *reader, clb_type *part)
{
    const size_t before = reader->rest.length;
    const clb_mangled_qualifiers qualifiers = clb_read_qualifiers(reader);
    const bool is_qualified = reader->rest.length < before;
    if (!clb_private_read_part(reader, part))
        return false;
    if (clb_is_pointee(*part))
        return !is_qualified || clb_refuse_symbol(reader, CLB_READ_MALFORMED);
    if (!clb_may_be_pointee(reader->profile->tables, *part) ||
        (qualifiers.is_restrict && !clb_is_pointer(*part)))
        return clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
    if (clb_is_pointer(*part)) {
        const clb_full_type box = {*part, {NULL, 0}, NULL, 0, false, qualifiers.is_restrict, 0};
        if (!clb_put_in_box(reader, &box, part))
            return false;
    }
    part->flags = qualifiers.flags;
    if (!clb_choose_space(reader, qualifiers.space, part) && !reader->read_cpp)
        return clb_refuse_symbol(reader, CLB_READ_NOT_OPENCL);
    return (reader->read_cpp && !is_qualified) || clb_private_note_part(reader, *part);
}

static bool clb_read_pointee(clb_reader *reader, clb_type *part)
{
    if (++reader->depth > CLB_MAX_SYMBOL_DEPTH)
        return clb_refuse_symbol(reader, CLB_READ_TOO_LARGE);
    const bool is_read = clb_skip_char(&reader->rest, 'A') ? clb_read_array(reader, part)
                                                           : clb_read_qualified(reader, part);
    reader->depth--;
    return is_read;
}

bool clb_private_read_pointer(clb_reader *reader, clb_type *part)
{
    if (!clb_read_pointee(reader, part))
        return false;
    part->flags |= CLB_POINTER;
    return clb_private_note_part(reader, *part);
}

bool clb_private_read_part(clb_reader *reader, clb_type *part)
{
    clb_text *rest = &reader->rest;
    if (clb_skip_char(rest, 'S'))
        return clb_read_substitution(reader, part);
    if (clb_skip_char(rest, 'P'))
        return clb_private_read_pointer(reader, part);
    if (clb_skip_pair(rest, 'D', 'v'))
        return clb_read_vector(reader, part);
    if (rest->length > 0 && clb_is_digit(*rest->data))
        return clb_private_read_named(reader, part);
    if (clb_skip_pair(rest, 'U', '7'))
        return clb_read_atomic(reader, part);
    return clb_read_other(reader, part);
}

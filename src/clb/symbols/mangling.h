/* What the writer and the reader of symbols share.
 *
 * Both work on parts: the types that a symbol can refer back to. A part is a canonical clb_type,
 * with two additions. One that has an address space and is no pointer is what a pointer points to.
 * And `reserved` is 0, or the number of the box that holds what stands in place of its base. Equal
 * things share a box, so two parts are the same type if their bytes are the same. */
#ifndef CLB_MANGLING_H
#define CLB_MANGLING_H

#include "../names/overload.h"
#include "clbuiltins/signatures.h"

typedef struct {
    size_t count;
    uint64_t bytes[CLB_MAX_SYMBOL_PARTS];
} clb_parts;

/* The index of a part, or `count`. */
static inline size_t clb_find_part(const clb_parts *parts, clb_type part)
{
    const uint64_t bytes = clb_type_bytes(&part);
    size_t index = 0;
    while (index < parts->count && parts->bytes[index] != bytes)
        index++;
    return index;
}

/* Returns false if there is no room. */
static inline bool clb_add_part(clb_parts *parts, clb_type part)
{
    if (parts->count == CLB_MAX_SYMBOL_PARTS)
        return false;
    parts->bytes[parts->count++] = clb_type_bytes(&part);
    return true;
}

static inline bool clb_is_pointee(clb_type part)
{
    return part.space != CLB_SPACE_DEFAULT && !clb_is_pointer(part);
}

/* The same base, under the address space, const and volatile of another part. */
static inline clb_type clb_qualified_as(clb_type part, clb_type qualifiers)
{
    part.space = qualifiers.space;
    part.flags = qualifiers.flags & (CLB_CONST | CLB_VOLATILE);
    return part;
}

/* A box has a name, or else its `type` is a part: a pointer, or the element of an array. */
typedef struct {
    clb_full_type *items;
    size_t count, capacity;
} clb_boxes;

/* Boxes count from 1. Returns 0 if there is no room. */
uint16_t clb_private_box(clb_boxes *boxes, const clb_full_type *box);

/* OpenCL C has no pointer to an image, a sampler or a pipe. */
static inline bool clb_may_be_pointee(const clb_tables *tables, clb_type type)
{
    const clb_base_record *base = &clb_view_bases(tables)[type.base];
    return !(type.flags & CLB_PIPE) && base->kind != CLB_KIND_IMAGE &&
           base->source != CLB_FROM_INTEGER;
}

/* With a typedef, a program can have vectors of any number. */
static inline bool clb_may_be_element(const clb_base_record *base)
{
    return clb_has_vectors(base) || clb_is_plain_integer(base->kind) ||
           base->kind == CLB_KIND_FLOAT;
}

/* Clang also takes `$` and letters outside ASCII, and calls a type with no name $_0. */
bool clb_private_is_identifier(clb_text name);

/* How the name of an image ends. */
static inline const char *clb_access_suffix(unsigned access)
{
    static const char suffixes[][4] = {"", "_ro", "_wo", "_rw"};
    return suffixes[access];
}

/* `space` must be a named one or generic. */
static inline const char *clb_space_mangling(const clb_profile *profile, unsigned space)
{
    const clb_target_record *target = &clb_view_targets(profile->tables)[profile->target];
    const uint32_t names[] = {target->private_space, target->global_space, target->constant_space,
                              target->local_space, target->generic_space};
    return clb_string_at(profile->tables, names[space - CLB_SPACE_PRIVATE]);
}

static inline bool clb_spelled_alike(const clb_profile *profile, unsigned space, unsigned other)
{
    return clb_text_is(clb_text_of(clb_space_mangling(profile, space)),
                       clb_space_mangling(profile, other));
}

/* ---- Writing ---- */

typedef struct {
    const clb_profile *profile;
    const clb_full_type *boxes;
    clb_writer writer;
    bool is_too_large;
    clb_parts parts;
} clb_mangler;

static inline void clb_start_mangler(clb_mangler *state, const clb_profile *profile, char *buffer,
                                     size_t size)
{
    state->profile = profile;
    state->boxes = NULL;
    state->writer = clb_writer_on(buffer, size);
    state->is_too_large = false;
    state->parts.count = 0;
}

void clb_private_put_part(clb_mangler *state, clb_type part);

static inline void clb_put_source_name(clb_writer *writer, clb_text name)
{
    clb_private_put_number(writer, name.length);
    clb_private_put_text(writer, name);
}

static inline const char *clb_params_ending(size_t count, bool is_variadic)
{
    if (is_variadic)
        return "z";
    return count == 0 ? "v" : "";
}

/* ---- Reading ---- */

static inline bool clb_skip_char(clb_text *rest, char c)
{
    if (rest->length == 0 || *rest->data != c)
        return false;
    *rest = clb_slice(rest->data + 1, rest->length - 1);
    return true;
}

static inline bool clb_skip_pair(clb_text *rest, char first, char second)
{
    if (rest->length < 2 || rest->data[0] != first || rest->data[1] != second)
        return false;
    *rest = clb_slice(rest->data + 2, rest->length - 2);
    return true;
}

static inline bool clb_skip_prefix(clb_text *rest, const char *prefix)
{
    clb_text after = *rest;
    for (; *prefix != '\0'; prefix++) {
        if (!clb_skip_char(&after, *prefix))
            return false;
    }
    *rest = after;
    return true;
}

/* A length and that many bytes. Returns empty text if the symbol ends first. */
static inline clb_text clb_read_source_name(clb_text *rest)
{
    const size_t length = clb_take_number(rest);
    const clb_text name = clb_slice(rest->data, length <= rest->length ? length : 0);
    *rest = clb_slice(rest->data + name.length, rest->length - name.length);
    return name;
}

typedef struct clb_reader clb_reader;
struct clb_reader {
    const clb_profile *profile;
    clb_text rest;
    clb_read_status status; /* the first fault */
    clb_symbol_form form;
    bool is_static, is_variadic, has_unsure_space;
    unsigned depth;
    uint16_t pipes;
    clb_boxes boxes;
    /* Set only for C++, where a pointer needs no address space. It reads a type that OpenCL C
     * lacks. */
    bool (*read_cpp)(clb_reader *reader, clb_type *part);
    clb_parts parts;
};

/* Each function that reads returns false after a fault. */
static inline bool clb_refuse_symbol(clb_reader *reader, clb_read_status status)
{
    if (reader->status == CLB_READ_OK)
        reader->status = status;
    return false;
}

/* Readies a reader that has no room for boxes, and reads up to the parameters. The name is empty
 * after a fault. */
clb_text clb_private_read_name(clb_reader *reader, const clb_profile *profile, clb_text symbol);

bool clb_private_read_part(clb_reader *reader, clb_type *part);
bool clb_private_read_pointer(clb_reader *reader, clb_type *part);
bool clb_private_read_scalar(const clb_tables *tables, clb_text *rest, clb_type *part);
bool clb_private_read_named(clb_reader *reader, clb_type *part);

/* The number in S_, S0_ or T1_, after its letter. */
bool clb_private_read_index(clb_reader *reader, size_t count, size_t *index);

/* Notes a part that the symbol has spelled out. */
bool clb_private_note_part(clb_reader *reader, clb_type part);

/* Reads to the end of the symbol, and returns how many parameters it has stored. */
size_t clb_private_read_params(clb_reader *reader, clb_type *params, size_t capacity);

/* The same into a signature, which has the boxes. */
clb_read_status clb_private_read_signature(clb_reader *reader, clb_text name,
                                           clb_signature *signature);

/* Like clb_symbol_read, for the C++ in which SYCL and the Khronos translator declare __spirv_*. */
clb_read_status clb_private_read_cpp(const clb_profile *profile, const char *symbol, size_t length,
                                     clb_signature *signature);

/* ---- Finding ---- */

/* The overloads that were found so far. Those that the profile has are stored first. */
typedef struct {
    const clb_profile *profile;
    clb_overload *items;
    size_t capacity, count, open_count;
    clb_name name; /* of the first */
} clb_findings;

void clb_private_add_finding(clb_findings *found, clb_overload overload);

/* Reads the parameters that are left in the reader, and finds the name's overloads that have them.
 * For a symbol that is not mangled, it finds those with C linkage. */
clb_status clb_private_find_symbol(clb_reader *reader, clb_name name, bool takes_spir12,
                                   clb_findings *found);

static inline clb_status clb_status_of_findings(const clb_findings *found)
{
    if (found->count == 0)
        return CLB_NO_MATCH;
    return found->open_count > 0 ? CLB_OK : CLB_DISABLED;
}

#endif

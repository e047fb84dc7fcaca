/* Parameter names, links, and what images become in a back end. */
#include "../names/overload.h"
#include "facts.h"

static const char *clb_note_string(const clb_notes *notes, uint16_t value)
{
    return clb_value_at(notes, value).text;
}

clb_note clb_overload_note(const clb_tables *tables, const clb_notes *notes, clb_overload overload)
{
    const clb_note none = {"", "", "", "", "", "", {NULL, NULL, NULL, NULL}};
    if (!clb_has_facts(tables, notes, CLB_GROUP_NOTES) || !clb_is_overload(tables, overload))
        return none;
    const uint16_t *cells = clb_cells_of(tables, notes, overload);
    const clb_note note = {clb_cell(notes, cells, CLB_FACT_PARAM_NAMES).text,
                           clb_cell(notes, cells, CLB_FACT_SECTION).text,
                           clb_cell(notes, cells, CLB_FACT_IMAGE_OP).text,
                           clb_cell(notes, cells, CLB_FACT_IMAGE_OPERANDS).text,
                           clb_cell(notes, cells, CLB_FACT_IMAGE_CAPABILITIES).text,
                           clb_cell(notes, cells, CLB_FACT_IMAGE_TEXEL).text,
                           {NULL, NULL, NULL, NULL}};
    return note;
}

size_t clb_format_named(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                        char *buffer, size_t size)
{
    const char *names = clb_overload_note(tables, notes, overload).param_names;
    return clb_private_format(tables, overload, names, buffer, size);
}

size_t clb_overload_link(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                         char *buffer, size_t size)
{
    const char *section = clb_overload_note(tables, notes, overload).section;
    clb_writer writer = clb_writer_on(buffer, size);
    const char *colon = section;
    while (*colon != '\0' && *colon != ':')
        colon++;
    if (*section != '\0' && *colon != ':') {
        clb_private_put(&writer, clb_note_string(notes, clb_heading_of(notes)->specification));
        clb_put_char(&writer, '#');
    }
    clb_private_put(&writer, section);
    return clb_private_finish(&writer);
}

bool clb_type_lowering(const clb_notes *notes, clb_type type, clb_lowering *lowering)
{
    const uint16_t base = type.flags & CLB_PIPE ? (uint16_t)CLB_ANY_PIPE : type.base;
    for (uint32_t index = 0; notes && index < notes->lowerings.count && !clb_is_pointer(type);
         index++) {
        const clb_lowering_record *record =
            CLB_ARRAY(notes, clb_lowering_record, lowerings) + index;
        const bool by_default =
            type.access == CLB_ACCESS_DEFAULT && record->access == CLB_ACCESS_READ_ONLY;
        if (record->base != base || (record->access != type.access && !by_default))
            continue;
        const clb_lowering found = {clb_note_string(notes, record->llvm),
                                    clb_note_string(notes, record->llvm_typed),
                                    clb_note_string(notes, record->sycl_target),
                                    clb_note_string(notes, record->sycl_modes),
                                    clb_value_at(notes, record->sycl_dimensions).number,
                                    {NULL, NULL, NULL, NULL}};
        *lowering = found;
        return true;
    }
    return false;
}

bool clb_sycl_type(const clb_notes *notes, unsigned dimensions, clb_text mode, clb_text target,
                   clb_type *type)
{
    for (uint32_t index = 0; notes && index < notes->lowerings.count; index++) {
        const clb_lowering_record *record =
            CLB_ARRAY(notes, clb_lowering_record, lowerings) + index;
        if (record->sycl_dimensions != 0 &&
            clb_value_at(notes, record->sycl_dimensions).number == dimensions &&
            clb_text_is(target, clb_note_string(notes, record->sycl_target)) &&
            clb_lists_word(clb_note_string(notes, record->sycl_modes), mode)) {
            const clb_type found = {record->base, 0, 0, (uint8_t)record->access, 0, 0};
            *type = found;
            return true;
        }
    }
    return false;
}

bool clb_extension_is_registered(const clb_notes *notes, const char *name, size_t length)
{
    return clb_is_group(notes, CLB_GROUP_NOTES) &&
           clb_lists_word(clb_note_string(notes, clb_heading_of(notes)->registered),
                          clb_slice(name, length));
}

/* Parameter names, links, and what images become in a back end. */
#include "clb/overload.h"

static const char *note_string(const clb_notes *notes, uint16_t index)
{
    return clb_view_note_text(notes) + clb_view_note_strings(notes)[index];
}

clb_note clb_overload_note(const clb_tables *tables, const clb_notes *notes, clb_overload overload)
{
    const clb_run_record *run =
        clb_view_note_runs(notes) + clb_view_note_first_runs(notes)[overload.name];
    uint32_t skipped = overload.opaque - clb_set_of(tables, overload.name)->first;
    for (; skipped >= run->rows; run++)
        skipped -= run->rows;
    const clb_note_record *record = &clb_view_note_records(notes)[run->note];
    const clb_note note = {note_string(notes, record->param_names),
                           note_string(notes, record->section),
                           note_string(notes, record->spirv_op),
                           note_string(notes, record->spirv_operands),
                           note_string(notes, record->spirv_capabilities),
                           note_string(notes, record->spirv_texel),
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
        clb_private_put(&writer, note_string(notes, CLB_SPECIFICATION_STRING));
        clb_put_char(&writer, '#');
    }
    clb_private_put(&writer, section);
    return clb_private_finish(&writer);
}

bool clb_type_lowering(const clb_notes *notes, clb_type type, clb_lowering *lowering)
{
    for (uint32_t index = 0; index < notes->lowerings.count && !clb_is_pointer(type); index++) {
        const clb_lowering_record *record = &clb_view_note_lowerings(notes)[index];
        const bool by_default =
            type.access == CLB_ACCESS_DEFAULT && record->access == CLB_ACCESS_READ_ONLY;
        if (record->base != type.base || (record->access != type.access && !by_default))
            continue;
        const clb_lowering found = {note_string(notes, record->llvm),
                                    note_string(notes, record->llvm_typed),
                                    note_string(notes, record->sycl_target),
                                    note_string(notes, record->sycl_modes),
                                    record->sycl_dimensions,
                                    {NULL, NULL, NULL, NULL}};
        *lowering = found;
        return true;
    }
    return false;
}

static bool lists_word(const char *list, clb_text wanted)
{
    while (*list != '\0') {
        if (clb_same_text(clb_take_word(&list), wanted))
            return true;
    }
    return false;
}

bool clb_sycl_type(const clb_notes *notes, unsigned dimensions, clb_text mode, clb_text target,
                   clb_type *type)
{
    for (uint32_t index = 0; index < notes->lowerings.count; index++) {
        const clb_lowering_record *record = &clb_view_note_lowerings(notes)[index];
        if (record->sycl_dimensions == dimensions &&
            clb_text_is(target, note_string(notes, record->sycl_target)) &&
            lists_word(note_string(notes, record->sycl_modes), mode)) {
            const clb_type found = {record->base, 0, 0, (uint8_t)record->access, 0, 0};
            *type = found;
            return true;
        }
    }
    return false;
}

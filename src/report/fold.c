/* From overloads to rows, and from merged rows to the result. */
#include "fold_rows.h"

/* Whether each overload of the name has a type with that element, or if it is none, that width. */
static bool all_have(const clb_tables *tables, clb_name name, uint16_t element, unsigned width)
{
    clb_iter iter = clb_all_overloads(tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        const size_t slot_count = SLOT_PARAMS + clb_describe(tables, overload).param_count;
        bool has = false;
        for (size_t slot = SLOT_RESULT; slot < slot_count && !has; slot++) {
            const clb_type type = slot_type(tables, overload, slot);
            has = element != CLB_BASE_OTHER ? type.base == element : type.width == width;
        }
        if (!has)
            return false;
    }
    return true;
}

/* The number that the digits spell, or 0 if it could not be a width. */
static uint8_t read_width(clb_text digits)
{
    if (digits.length == 0 || digits.length > 2 || *digits.data == '0')
        return 0;
    const int last = digits.data[digits.length - 1] - '0';
    return (uint8_t)(digits.length == 2 ? 10 * (*digits.data - '0') + last : last);
}

name_parts split_name(const clb_tables *tables, clb_name name)
{
    const clb_text whole = clb_name_text(tables, name);
    const char *end = whole.data + whole.length;
    for (clb_text rest = whole; rest.data;) {
        const clb_text word = text_cut(&rest, '_');
        const clb_text letters = text_without_number(word);
        const char *word_end = word.data + word.length;
        const uint8_t width = read_width(text_between(word.data + letters.length, word_end));
        if (letters.length < word.length &&
            (width < 2 || !all_have(tables, name, CLB_BASE_OTHER, width)))
            continue;
        const clb_text mode = text_between(word_end, end);
        const uint16_t element = clb_base_find(tables, letters.data, letters.length);
        if (word.data > whole.data && is_element(tables, element) &&
            all_have(tables, name, element, 0))
            return (name_parts){text_between(whole.data, word.data), mode, element, width};
        if (width > 0)
            return (name_parts){text_between(whole.data, word.data + letters.length), mode,
                                CLB_BASE_OTHER, width};
    }
    return (name_parts){whole, text_between(end, end), CLB_BASE_OTHER, 0};
}

/* `frame` gets all that the row's overloads must share. */
static fold_row make_row(folder *self, size_t index, const name_parts *name, buffer *frame)
{
    job *job = self->job;
    const clb_tables *tables = self->library->tables;
    const clb_overload overload = self->overloads[index];
    const clb_info info = clb_describe(tables, overload);
    fold_row row = {
        .first = index, .stem = name->stem, .slot_count = SLOT_PARAMS + info.param_count};
    row.cells = NEW(job, fold_cell, row.slot_count * CELL_KINDS);
    cell_at(&row, SLOT_NAME, CELL_ELEMENT)->value = name->element;
    cell_at(&row, SLOT_NAME, CELL_WIDTH)->value = name->width;
    cell_at(&row, SLOT_NAME, CELL_MODE)->value = map_intern(job, &self->modes, name->mode);
    buffer_add(job, frame, name->stem);
    buffer_put(job, frame, info.variadic ? "(..." : "(");
    buffer_put(job, frame, fact_of(self->library, overload, CLB_FACT_PARAM_NAMES).text);
    buffer_put(job, frame, name->element != CLB_BASE_OTHER ? ")T" : ")-");
    for (size_t slot = SLOT_RESULT; slot < row.slot_count; slot++) {
        const clb_type type = slot_type(tables, overload, slot);
        cell_at(&row, slot, CELL_ELEMENT)->value = type.base;
        cell_at(&row, slot, CELL_WIDTH)->value = type.width > 1 ? type.width : 0;
        const uint16_t qualifiers[] = {type.space, type.access, type.flags,
                                       is_element(tables, type.base) ? UINT16_MAX : type.base};
        buffer_add(job, frame, BYTES(qualifiers));
        if (clb_base_kind(tables, type.base) == CLB_KIND_IMAGE)
            buffer_add(job, frame, BYTES(index)); /* which no other row has */
    }
    return row;
}

static fold_rows make_rows(folder *self, const uint32_t *groups, size_t count)
{
    job *job = self->job;
    fold_rows rows = {0};
    map frames = {0};
    buffer frame = {0};
    name_parts parts = {0};
    self->joined_to = NEW(job, size_t, count);
    for (size_t index = 0; index < count; index++) {
        const clb_name name = self->overloads[index].name;
        if (index == 0 || name != self->overloads[index - 1].name)
            parts = split_name(self->library->tables, name);
        const uint32_t group = groups ? groups[index] : 0;
        frame.count = 0;
        buffer_add(job, &frame, BYTES(group));
        fold_row row = make_row(self, index, &parts, &frame);
        row.frame = map_intern(job, &frames, buffer_text(&frame));
        APPEND(job, rows, row);
        self->joined_to[index] = index;
    }
    return rows;
}

folding list_unfolded(job *job, const object_set *library, const clb_overload *overloads,
                      const uint32_t *groups, size_t count)
{
    folding result = {.line_of = NEW(job, size_t, count)};
    buffer scratch = {0};
    for (size_t index = 0; index < count; index++) {
        scratch.count = 0;
        FORMAT(job, &scratch, clb_format_named, library->tables, library->notes, overloads[index]);
        const clb_text text = job_copy(job, buffer_text(&scratch));
        const size_t length = clb_name_text(library->tables, overloads[index].name).length;
        const folded_line line = {text, clb_slice(strchr(text.data, '(') - length, length),
                                  overloads[index], groups ? groups[index] : 0};
        APPEND(job, result.lines, line);
        result.line_of[index] = index;
    }
    return result;
}

folding fold_overloads(job *job, const object_set *library, const clb_overload *overloads,
                       const uint32_t *groups, size_t count)
{
    folder self = {.job = job, .library = library, .overloads = overloads};
    fold_rows rows = make_rows(&self, groups, count);
    merge_rows(&self, &rows);
    folding folded = write_rows(&self, &rows, groups);
    folded.line_of = NEW(job, size_t, count);
    for (size_t index = 0, line = 0; index < count; index++) {
        const size_t earlier = self.joined_to[index];
        folded.line_of[index] = earlier == index ? line++ : folded.line_of[earlier];
    }

    /* Variables cost the reader something, so they must save more lines than they take. */
    if (folded.variables.count > 0 && folded.lines.count + folded.variables.count + 1 >= count)
        return list_unfolded(job, library, overloads, groups, count);
    return folded;
}

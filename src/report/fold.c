/* From prototypes to rows. */
#include "fold_rows.h"

#include <stdlib.h>

static clb_text name_of(const cut_prototype *prototype)
{
    const prototype_piece *piece = prototype->pieces.items;
    while (piece->kind != PIECE_NAME)
        piece++;
    return piece->text;
}

static bool all_have(const cut_prototype *prototypes, size_t count, piece_kind kind, clb_text text)
{
    for (const cut_prototype *each = prototypes; each < prototypes + count; each++) {
        bool has = false;
        for (size_t at = 0; at < each->pieces.count && !has; at++)
            has = each->pieces.items[at].kind == kind &&
                  clb_same_text(each->pieces.items[at].text, text);
        if (!has)
            return false;
    }
    return true;
}

name_parts cut_name(const cut_prototype *namesakes, size_t count)
{
    const clb_text name = name_of(namesakes);
    const char *end = name.data + name.length;
    const clb_text none = text_of("");
    for (clb_text rest = name; rest.data;) {
        const clb_text word = text_cut(&rest, '_');
        const clb_text letters = text_without_number(word);
        const clb_text width = text_between(word.data + letters.length, word.data + word.length);
        const clb_text mode = text_between(word.data + word.length, end);
        if (width.length > 0 && !all_have(namesakes, count, PIECE_WIDTH, width))
            continue;
        if (word.data > name.data && all_have(namesakes, count, PIECE_ELEMENT, letters))
            return (name_parts){text_between(name.data, word.data), letters, width, mode};
        if (width.length > 0)
            return (name_parts){text_between(name.data, width.data), none, width, mode};
    }
    return (name_parts){name, none, none, none};
}

/* The row that is being made. */
typedef struct {
    folder *folder;
    fold_frame frame;
    buffer key; /* equal for equal frames */
    fold_cell cells[MAX_CELLS];
    need_set needs;
} draft;

static uint32_t intern_value(folder *self, prototype_piece piece, need_set needs)
{
    const uint32_t value = map_intern(self->job, &self->values, piece.text);
    if (piece.rank > 0)
        self->values.entries.items[value].value = piece.rank;
    needs.count = piece.kind == PIECE_ELEMENT ? needs.count : 0;
    if (value == self->value_needs.count)
        APPEND(self->job, self->value_needs, needs);
    else
        self->value_needs.items[value] =
            common_needs(self->job, self->value_needs.items[value], needs);
    return value;
}

static void add_piece(draft *row, prototype_piece piece)
{
    job *job = row->folder->job;
    fold_frame *frame = &row->frame;
    if (frame->cell_count == MAX_CELLS ||
        (piece.kind == PIECE_NAME && row->folder->style != FOLD_FOR_YAML))
        piece.kind = PIECE_FIXED;
    APPEND(job, frame->pieces, piece);
    buffer_put_char(job, &row->key, (char)piece.kind);
    if (piece.kind == PIECE_FIXED) {
        buffer_add(job, &row->key, piece.text);
        return;
    }
    const uint32_t value = intern_value(row->folder, piece, row->needs);
    frame->cells_of[piece.kind] |= (cell_set)1 << frame->cell_count;
    row->cells[frame->cell_count++] = (fold_cell){.value = value};
}

static void add_name(draft *row, const name_parts *name)
{
    row->frame.name_start = row->frame.pieces.count;
    add_piece(row, (prototype_piece){name->stem, PIECE_NAME, 0});
    if (name->element.length > 0)
        add_piece(row, (prototype_piece){name->element, PIECE_ELEMENT, 0});
    add_piece(row, (prototype_piece){name->width, PIECE_WIDTH, 0});
    add_piece(row, (prototype_piece){name->mode, PIECE_MODE, 0});
    row->frame.name_end = row->frame.pieces.count;
}

/* In a prototype that also has `int`, atomic_int is cut into "atomic_" and "int", so that one
 * variable can stand for both. */
static void add_element(draft *row, const cut_prototype *whole, prototype_piece element)
{
    for (size_t at = 0; at < whole->pieces.count; at++) {
        const prototype_piece *other = &whole->pieces.items[at];
        if (other->kind != PIECE_ELEMENT || other->text.length >= element.text.length)
            continue;
        const clb_text start =
            clb_slice(element.text.data, element.text.length - other->text.length);
        if (start.data[start.length - 1] == '_' &&
            memcmp(start.data + start.length, other->text.data, other->text.length) == 0) {
            add_piece(row, (prototype_piece){start, PIECE_FIXED, 0});
            add_piece(row, *other);
            return;
        }
    }
    add_piece(row, element);
}

static void draft_row(draft *row, const cut_prototype *prototype, const name_parts *name)
{
    row->frame =
        (fold_frame){{row->frame.pieces.items, 0, row->frame.pieces.capacity}, 0, 0, 0, {0}};
    row->needs = prototype->needs;
    row->key.count = 0;
    buffer_add(row->folder->job, &row->key, BYTES(prototype->group));
    for (size_t at = 0; at < prototype->pieces.count; at++) {
        const prototype_piece piece = prototype->pieces.items[at];
        if (piece.kind == PIECE_NAME)
            add_name(row, name);
        else if (piece.kind == PIECE_ELEMENT)
            add_element(row, prototype, piece);
        else
            add_piece(row, piece);
    }
}

typedef struct {
    map keys;
    VECTOR(fold_rows) rows; /* of each frame */
} frame_index;

static void file_row(frame_index *frames, draft *from, fold_row row)
{
    job *job = from->folder->job;
    const uint32_t place = map_intern(job, &frames->keys, buffer_text(&from->key));
    const size_t cell_count = from->frame.cell_count;
    row.cells =
        memcpy(NEW(job, fold_cell, cell_count), from->cells, cell_count * sizeof *row.cells);
    if (place < frames->rows.count) {
        row.frame = frames->rows.items[place].items->frame;
    } else {
        row.frame = memcpy(NEW(job, fold_frame, 1), &from->frame, sizeof from->frame);
        from->frame = (fold_frame){0};
        APPEND(job, frames->rows, (fold_rows){0});
    }
    APPEND(job, frames->rows.items[place], row);
}

static int compare_rows(const void *left, const void *right)
{
    const size_t a = ((const fold_row *)left)->first;
    const size_t b = ((const fold_row *)right)->first;
    return (a > b) - (a < b);
}

folder fold_prototypes(job *job, const cut_prototype *prototypes, size_t count, fold_style style)
{
    folder self = {.job = job, .style = style};
    draft row = {.folder = &self};
    frame_index frames = {0};
    for (size_t index = 0, end = 0; index < count;) {
        while (end < count && clb_same_text(name_of(&prototypes[end]), name_of(&prototypes[index])))
            end++;
        const name_parts parts = cut_name(prototypes + index, end - index);
        for (; index < end; index++) {
            draft_row(&row, &prototypes[index], &parts);
            file_row(&frames, &row, (fold_row){.first = index, .needs = row.needs});
        }
    }
    for (size_t place = 0; place < frames.rows.count; place++) {
        fold_rows *rows = &frames.rows.items[place];
        merge_rows(&self, rows);
        for (size_t index = 0; index < rows->count; index++)
            APPEND(job, self.rows, rows->items[index]);
    }
    if (self.rows.count > 1)
        qsort(self.rows.items, self.rows.count, sizeof *self.rows.items, compare_rows);
    return self;
}

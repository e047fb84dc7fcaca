/* Folding the overloads of a library: each is first cut into pieces. */
#include "fold_rows.h"

#include "clb/types/type.h"

typedef struct {
    job *job;
    const clb_objects *library;
    cut_prototype result;
    clb_text rest; /* of the prototype's text */
    buffer scratch;
} cutter;

/* The overload as the runtime spells it, with no variables. */
static folded_line plain_line(job *job, const clb_objects *library, clb_overload overload,
                              buffer *scratch)
{
    scratch->count = 0;
    FORMAT(job, scratch, clb_format_named, library->tables, library->notes, overload);
    folded_line line = {.text = job_copy(job, buffer_text(scratch)), .first = overload};
    const char *params = strchr(line.text.data, '(');
    line.name = text_between(params - clb_name_text(library->tables, overload.name).length, params);
    return line;
}

static void take_piece(cutter *self, size_t length, piece_kind kind, uint32_t rank)
{
    const prototype_piece piece = {clb_slice(self->rest.data, length), kind, rank};
    if (length > 0 || kind == PIECE_WIDTH)
        APPEND(self->job, self->result.pieces, piece);
    self->rest = text_skip(self->rest, length);
}

static size_t spelled_length(const cutter *self, clb_type type)
{
    return clb_type_format(self->library->tables, type, NULL, 0);
}

/* Takes a type off the text, up to the last of its pieces that may vary. */
static void take_type(cutter *self, clb_type type)
{
    const char *end = self->rest.data + spelled_length(self, type) - (clb_is_pointer(type) ? 2 : 0);
    if (type.access == CLB_ACCESS_DEFAULT)
        take_piece(self, strlen(clb_private_space_name(type.space)), PIECE_KEYWORD, 0);
    if (!is_element(self->library->tables, type.base))
        return;
    const size_t length = spelled_length(self, (clb_type){.base = type.base, .width = type.width});
    const size_t digits = (size_t)(type.width > 1) + (type.width > 9) + (type.width > 99);
    take_piece(self, (size_t)(end - self->rest.data) - length, PIECE_FIXED, 0);
    take_piece(self, length - digits, PIECE_ELEMENT, type.base);
    take_piece(self, digits, PIECE_WIDTH, type.width);
}

/* Unless it `may_vary`, all but the name is fixed. */
static cut_prototype cut_overload(cutter *self, clb_overload overload, bool may_vary)
{
    const clb_tables *tables = self->library->tables;
    const clb_info info = clb_describe(tables, overload);
    const folded_line line = plain_line(self->job, self->library, overload, &self->scratch);
    self->result = (cut_prototype){0};
    self->rest = line.text;
    if (may_vary)
        take_type(self, info.returns);
    take_piece(self, (size_t)(line.name.data - self->rest.data), PIECE_FIXED, 0);

    /* The tables' own copy of the name, because split_name returns parts of it. */
    APPEND(self->job, self->result.pieces,
           (prototype_piece){clb_name_text(tables, overload.name), PIECE_NAME, 0});
    self->rest = text_skip(self->rest, line.name.length);
    for (size_t at = 0; may_vary && at < info.param_count; at++) {
        const size_t lead = at == 0 ? strlen("(") : strcspn(self->rest.data, ",") + strlen(", ");
        take_piece(self, lead, PIECE_FIXED, 0);
        take_type(self, clb_param(tables, overload, at));
    }
    take_piece(self, self->rest.length, PIECE_FIXED, 0);
    return self->result;
}

static bool takes_image(const clb_tables *tables, clb_overload overload)
{
    for (size_t at = clb_describe(tables, overload).param_count; at-- > 0;) {
        if (clb_base_kind(tables, clb_param(tables, overload, at).base) == CLB_KIND_IMAGE)
            return true;
    }
    return false;
}

name_parts split_name(job *job, const clb_objects *library, clb_name name)
{
    const job_block *mark = job_mark(job);
    cutter cutter = {.job = job, .library = library};
    VECTOR(cut_prototype) all = {0};
    clb_iter iter = clb_all_overloads(library->tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);)
        APPEND(job, all, cut_overload(&cutter, overload, true));
    const name_parts parts = cut_name(all.items, all.count);
    job_rewind(job, mark);
    return parts;
}

folding fold_overloads(job *job, const clb_objects *library, conditions *known,
                       const clb_overload *overloads, const uint32_t *groups, size_t count)
{
    const clb_tables *tables = library->tables;
    cutter cutter = {.job = job, .library = library};
    cut_prototype *prototypes = NEW(job, cut_prototype, count);
    for (size_t index = 0; index < count; index++) {
        const clb_overload overload = overloads[index];
        prototypes[index] = cut_overload(&cutter, overload, !takes_image(tables, overload));
        prototypes[index].group = groups ? groups[index] : 0;
        if (known)
            prototypes[index].needs =
                needs_of_gate(job, known, clb_describe(tables, overload).gate);
    }
    const folder folded = fold_prototypes(job, prototypes, count, FOLD_FOR_READERS);
    folding result = write_rows(&folded, known ? known : &(conditions){.tables = tables});

    /* Variables cost the reader something, so they must save more lines than they take. */
    const bool is_worthwhile = result.lines.count + result.variables.count + 1 < count;
    if (!is_worthwhile)
        result = list_unfolded(job, library, overloads, count);
    for (size_t index = 0; index < result.lines.count; index++) {
        folded_line *line = &result.lines.items[index];
        const size_t first = is_worthwhile ? folded.rows.items[index].first : index;
        line->first = overloads[first];
        line->group = prototypes[first].group;
        line->needs = is_worthwhile ? line->needs : prototypes[first].needs;
    }
    return result;
}

folding list_unfolded(job *job, const clb_objects *library, const clb_overload *overloads,
                      size_t count)
{
    folding result = {0};
    buffer scratch = {0};
    for (size_t index = 0; index < count; index++)
        APPEND(job, result.lines, plain_line(job, library, overloads[index], &scratch));
    return result;
}

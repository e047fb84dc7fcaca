/* Folding the overloads of a library: each is first cut into pieces. */
#include "fold_rows.h"

#include "clb/types/type.h"

typedef struct {
    job *job;
    const clb_tables *tables;
    cut_prototype result;
    bool fixes_images;
    bool is_fixed; /* nothing of this prototype may vary */
    buffer scratch;
} cutter;

static void add_piece(cutter *self, clb_text text, piece_kind kind, uint32_t rank)
{
    kind = self->is_fixed && kind != PIECE_NAME ? PIECE_FIXED : kind;
    APPEND(self->job, self->result.pieces, (prototype_piece){text, kind, rank});
}

static void add_fixed(cutter *self, const char *text)
{
    if (*text != '\0')
        add_piece(self, text_of(text), PIECE_FIXED, 0);
}

/* Ends with a space or a star if a name follows. */
static void add_type(cutter *self, clb_type type, bool is_named)
{
    add_fixed(self, clb_private_access_name(type.access));
    add_fixed(self, type.access != CLB_ACCESS_DEFAULT ? " " : "");
    if (*clb_private_space_name(type.space) != '\0') {
        add_piece(self, text_of(clb_private_space_name(type.space)), PIECE_KEYWORD, 0);
        add_fixed(self, " ");
    }
    add_fixed(self, type.flags & CLB_CONST ? "const " : "");
    add_fixed(self, type.flags & CLB_VOLATILE ? "volatile " : "");
    add_fixed(self, type.flags & CLB_PIPE ? "pipe " : "");

    self->scratch.count = 0;
    FORMAT(self->job, &self->scratch, clb_type_format, self->tables,
           (clb_type){.base = type.base, .width = type.width});
    const clb_text whole = job_copy(self->job, buffer_text(&self->scratch));
    if (is_element(self->tables, type.base)) {
        const size_t digits = (size_t)(type.width > 1) + (type.width > 9) + (type.width > 99);
        add_piece(self, clb_slice(whole.data, whole.length - digits), PIECE_ELEMENT, type.base);
        add_piece(self, text_of(whole.data + whole.length - digits), PIECE_WIDTH, type.width);
    } else {
        add_fixed(self, whole.data);
    }
    if (type.flags & CLB_POINTER || is_named)
        add_fixed(self, type.flags & CLB_POINTER ? " *" : " ");
}

static cut_prototype cut_overload(cutter *self, const clb_objects *library, clb_overload overload)
{
    const clb_tables *tables = self->tables;
    const clb_info info = clb_describe(tables, overload);
    self->result.pieces.count = 0;
    self->is_fixed = false;
    for (size_t at = 0; self->fixes_images && at < info.param_count; at++)
        self->is_fixed |=
            clb_base_kind(tables, clb_param(tables, overload, at).base) == CLB_KIND_IMAGE;
    add_type(self, info.returns, true);
    add_piece(self, clb_name_text(tables, overload.name), PIECE_NAME, 0);
    add_fixed(self, info.param_count > 0 ? "(" : "(void");
    const char *names = clb_fact_of(library, overload, CLB_FACT_PARAM_NAMES).text;
    for (size_t at = 0; at < info.param_count; at++) {
        const clb_text name = clb_take_word(&names);
        const bool is_named = name.length > 0 && !clb_text_is(name, "-");
        add_fixed(self, at > 0 ? ", " : "");
        add_type(self, clb_param(tables, overload, at), is_named);
        if (is_named)
            add_piece(self, name, PIECE_FIXED, 0);
    }
    add_fixed(self, info.variadic ? ", ...)" : ")");
    const size_t count = self->result.pieces.count;
    prototype_piece *pieces = NEW(self->job, prototype_piece, count);
    memcpy(pieces, self->result.pieces.items, count * sizeof *pieces);
    return (cut_prototype){.pieces = {pieces, count, count}};
}

name_parts split_name(job *job, const clb_objects *library, clb_name name)
{
    const job_block *mark = job_mark(job);
    cutter cutter = {.job = job, .tables = library->tables};
    VECTOR(cut_prototype) all = {0};
    clb_iter iter = clb_all_overloads(library->tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);)
        APPEND(job, all, cut_overload(&cutter, library, overload));
    const name_parts parts = cut_name(all.items, all.count);
    job_rewind(job, mark);
    return parts;
}

static folding fold_in_style(job *job, const clb_objects *library, conditions *known,
                             const clb_overload *overloads, const uint32_t *groups, size_t count,
                             fold_style style)
{
    const clb_tables *tables = library->tables;
    cutter cutter = {.job = job, .tables = tables, .fixes_images = true};
    cut_prototype *prototypes = NEW(job, cut_prototype, count);
    for (size_t index = 0; index < count; index++) {
        prototypes[index] = cut_overload(&cutter, library, overloads[index]);
        prototypes[index].group = groups ? groups[index] : 0;
        if (known)
            prototypes[index].needs =
                needs_of_gate(job, known, clb_describe(tables, overloads[index]).gate);
    }
    const folder folded = fold_prototypes(job, prototypes, count, style);
    const folding result = write_rows(&folded, known ? known : &(conditions){.tables = tables});
    for (size_t index = 0; index < result.lines.count; index++) {
        const size_t first = folded.rows.items[index].first;
        result.lines.items[index].first = overloads[first];
        result.lines.items[index].group = prototypes[first].group;
    }
    return result;
}

folding fold_overloads(job *job, const clb_objects *library, conditions *known,
                       const clb_overload *overloads, const uint32_t *groups, size_t count)
{
    const folding folded =
        fold_in_style(job, library, known, overloads, groups, count, FOLD_FOR_READERS);

    /* Variables cost the reader something, so they must save more lines than they take. */
    if (folded.variables.count > 0 && folded.lines.count + folded.variables.count + 1 >= count)
        return fold_in_style(job, library, known, overloads, groups, count, FOLD_NOTHING);
    return folded;
}

folding list_unfolded(job *job, const clb_objects *library, const clb_overload *overloads,
                      size_t count)
{
    return fold_in_style(job, library, NULL, overloads, NULL, count, FOLD_NOTHING);
}

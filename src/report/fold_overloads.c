/* Folding the overloads of a library: each is first cut into pieces. */
#include "fold_rows.h"

#include "clb/types/type.h"

/* Place 0 is the result's, and the parameters follow. */
static clb_type type_at(const clb_tables *tables, clb_overload overload, size_t place)
{
    return place == 0 ? clb_describe(tables, overload).returns
                      : clb_param(tables, overload, place - 1);
}

typedef struct {
    const clb_tables *tables;
    clb_name name;
} named;

static bool all_have_type(const void *context, piece_kind kind, clb_text text)
{
    const named *function = context;
    const clb_tables *tables = function->tables;
    const uint16_t base = clb_base_find(tables, text.data, text.length);
    unsigned width = 0;
    for (size_t at = 0; kind == PIECE_WIDTH && at < text.length && width <= UINT8_MAX; at++)
        width = 10 * width + (unsigned)(text.data[at] - '0');
    if (kind == PIECE_WIDTH ? width < 2 || *text.data == '0' : !is_element(tables, base))
        return false;
    clb_iter iter = clb_all_overloads(tables, function->name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        bool has = false;
        for (size_t at = 0; at <= clb_describe(tables, overload).param_count && !has; at++) {
            const clb_type type = type_at(tables, overload, at);
            has = kind == PIECE_WIDTH ? type.width == width : type.base == base;
        }
        if (!has)
            return false;
    }
    return true;
}

name_parts split_name(const clb_tables *tables, clb_name name)
{
    return cut_name(clb_name_text(tables, name), all_have_type, &(named){tables, name});
}

typedef struct {
    job *job;
    const clb_tables *tables;
    cut_prototype result;
    bool is_fixed; /* nothing of the prototype may vary */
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
    self->result = (cut_prototype){0};
    self->is_fixed = false;
    for (size_t at = 0; at < info.param_count; at++)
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
    return self->result;
}

typedef struct {
    const clb_objects *library;
    conditions *known; /* NULL if the gates are left to the groups */
    const clb_overload *overloads;
    const uint32_t *groups;
    size_t count;
} request;

static folding fold_request(job *job, const request *asked, fold_style style)
{
    const clb_tables *tables = asked->library->tables;
    cutter cutter = {.job = job, .tables = tables};
    cut_prototype *prototypes = NEW(job, cut_prototype, asked->count);
    for (size_t index = 0; index < asked->count; index++) {
        const clb_overload overload = asked->overloads[index];
        prototypes[index] = cut_overload(&cutter, asked->library, overload);
        prototypes[index].group = asked->groups ? asked->groups[index] : 0;
        if (asked->known)
            prototypes[index].needs =
                needs_of_gate(job, asked->known, clb_describe(tables, overload).gate);
    }
    const conditions *known = asked->known ? asked->known : &(conditions){.tables = tables};
    folder folded = fold_prototypes(job, prototypes, asked->count, style);
    folding result = write_rows(&folded, known);

    /* Variables cost the reader something, so they must save more lines than they take. */
    if (result.variables.count > 0 &&
        result.lines.count + result.variables.count + 1 >= asked->count) {
        folded = fold_prototypes(job, prototypes, asked->count, FOLD_NOTHING);
        result = write_rows(&folded, known);
    }
    for (size_t index = 0; index < result.lines.count; index++) {
        const size_t first = folded.rows.items[index].first;
        result.lines.items[index].first = asked->overloads[first];
        result.lines.items[index].group = prototypes[first].group;
    }
    return result;
}

folding fold_overloads(job *job, const clb_objects *library, const clb_overload *overloads,
                       const uint32_t *groups, size_t count)
{
    return fold_across_gates(job, library, NULL, overloads, groups, count);
}

folding fold_across_gates(job *job, const clb_objects *library, conditions *known,
                          const clb_overload *overloads, const uint32_t *groups, size_t count)
{
    return fold_request(job, &(request){library, known, overloads, groups, count},
                        FOLD_FOR_READERS);
}

folding list_unfolded(job *job, const clb_objects *library, const clb_overload *overloads,
                      const uint32_t *groups, size_t count)
{
    return fold_request(job, &(request){library, NULL, overloads, groups, count}, FOLD_NOTHING);
}

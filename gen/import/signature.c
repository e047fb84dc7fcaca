/* Clang lays each type out as a list, with its elements at the first width, then at the second, and
 * so on. Overload i takes item i of each list, and a shorter list starts again. */
#include "importer.h"

static size_t length_of(const signature_type *type)
{
    return type->elements.count * type->widths.count;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

const char *pair_types(signature *whole)
{
    for (size_t at = 0; at < whole->count; at++) {
        whole->element_count = larger(whole->element_count, whole->types[at]->elements.count);
        whole->width_count = larger(whole->width_count, whole->types[at]->widths.count);
        whole->overload_count = larger(whole->overload_count, length_of(whole->types[at]));
    }
    for (size_t at = 0; at < whole->count; at++) {
        const signature_type *type = whole->types[at];
        if ((type->elements.count > 1 && type->elements.count != whole->element_count) ||
            (type->widths.count > 1 && type->widths.count != whole->width_count) ||
            whole->overload_count % length_of(type) != 0)
            return "its generic types have lists of lengths that Clang cannot pair";
    }
    return NULL;
}

/* One element at several widths advances its width where its neighbours advance their element. */
static bool is_out_of_step(const signature *whole)
{
    for (size_t at = 0; at < whole->count; at++) {
        if (whole->types[at]->elements.count < whole->element_count &&
            whole->types[at]->widths.count > 1)
            return true;
    }
    return false;
}

/* Clang drops an element whose extension is off from its own list alone. */
bool has_unstable_pairs(const signature *whole)
{
    const bool is_skewed = is_out_of_step(whole);
    const signature_type *first = NULL;
    for (size_t at = 0; at < whole->count; at++) {
        const signature_type *type = whole->types[at];
        if (type->elements.count == 1)
            continue;
        first = first ? first : type;
        for (size_t index = 0; index < type->elements.count; index++) {
            const clb_text macros = type->elements.items[index].macros;
            if (!clb_same_text(macros,
                               is_skewed ? text_of("") : first->elements.items[index].macros))
                return true;
        }
    }
    return false;
}

static void add_piece(job *job, cut_prototype *out, piece_kind kind, clb_text text)
{
    APPEND(job, out->pieces, (prototype_piece){text, kind, 0});
}

/* Adds the type at one position of a prototype, and what follows it. */
static void put_type(job *job, cut_prototype *out, const signature *whole, size_t at, clb_text name,
                     clb_text width)
{
    const signature_type *type = whole->types[at];
    if (type->keyword.length > 0) {
        add_piece(job, out, PIECE_KEYWORD, type->keyword);
        add_piece(job, out, PIECE_FIXED, text_of(" "));
    }
    add_piece(job, out, PIECE_FIXED, type->qualifiers);
    add_piece(job, out, PIECE_ELEMENT, name);
    add_piece(job, out, PIECE_WIDTH, width);
    add_piece(job, out, PIECE_FIXED, at == 0 && type->star.length == 0 ? text_of(" ") : type->star);
    if (at == 0) {
        add_piece(job, out, PIECE_NAME, whole->name);
        add_piece(job, out, PIECE_FIXED, text_of("("));
    } else if (at + 1 < whole->count || whole->is_variadic) {
        add_piece(job, out, PIECE_FIXED, text_of(", "));
    }
}

clb_text put_overload(importer *import, candidate *out, const signature *whole, size_t index)
{
    clb_text gate = text_of("");
    for (size_t at = 0; at < whole->count; at++) {
        const signature_type *type = whole->types[at];
        const size_t item = index % length_of(type);
        const element *chosen = &type->elements.items[item % type->elements.count];
        const clb_text width = type->widths.items[item / type->elements.count];
        put_type(import->job, &out->cut, whole, at,
                 width.length > 0 ? vector_stem(import, &chosen->base) : chosen->base.name, width);
        gate = both_gates(import, gate, chosen->gate);
        if (!out->prototype.refusal)
            out->prototype.refusal =
                type->space_problem ? type->space_problem : chosen->base.problem;
    }
    const char *end = whole->count == 1 ? "void)" : ")";
    add_piece(import->job, &out->cut, PIECE_FIXED, text_of(whole->is_variadic ? "...)" : end));
    return gate;
}

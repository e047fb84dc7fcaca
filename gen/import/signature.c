/* Clang lays each type out as a list, with its elements at the first width, then at the second, and
 * so on. Overload i takes item i of each list, and a shorter list starts again. */
#include "signature.h"

#include "gates.h"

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

/* Adds the type at one position of a prototype, and what follows it. */
static void put_type(job *job, slot_list *out, const signature *whole, size_t at, clb_text name,
                     clb_text width)
{
    const signature_type *type = whole->types[at];
    add_slot(job, out, SLOT_FIXED, type->qualifiers);
    if (type->keyword.length > 0) {
        add_slot(job, out, SLOT_KEYWORD, type->keyword);
        add_slot(job, out, SLOT_FIXED, text_of(" "));
    }
    add_slot(job, out, SLOT_ELEMENT, name);
    add_slot(job, out, SLOT_WIDTH, width);
    add_slot(job, out, SLOT_FIXED, at == 0 && type->star.length == 0 ? text_of(" ") : type->star);
    if (at == 0) {
        add_slot(job, out, SLOT_NAME, whole->name);
        add_slot(job, out, SLOT_FIXED, text_of(whole->count == 1 ? "(void" : "("));
    }
    if (at > 0 || whole->count == 1)
        add_slot(job, out, SLOT_FIXED, text_of(at + 1 == whole->count ? ")" : ", "));
}

clb_text put_overload(importer *import, slot_list *out, const signature *whole, size_t index)
{
    clb_text gate = text_of("");
    for (size_t at = 0; at < whole->count; at++) {
        const signature_type *type = whole->types[at];
        const size_t item = index % length_of(type);
        const element *chosen = &type->elements.items[item % type->elements.count];
        put_type(import->job, out, whole, at, chosen->name,
                 type->widths.items[item / type->elements.count]);
        gate = both_gates(import, gate, chosen->gate);
    }
    return gate;
}

/* A `for` variable. Lists that advance together are its columns. */
typedef struct {
    const char *name;
    size_t rows;
    const clb_text *columns[CLB_MAX_PARAMS + 1];
    size_t positions[CLB_MAX_PARAMS + 1]; /* of the first type that uses each column */
    size_t count;
    clb_text *gates; /* of the rows; NULL if none has one */
} variable;

static bool same_cells(const clb_text *a, const clb_text *b, size_t count)
{
    size_t at = 0;
    while (at < count && clb_same_text(a[at], b[at]))
        at++;
    return at == count;
}

/* Returns the text that stands for a list in the prototype. */
static clb_text hole_for(job *job, variable *over, const clb_text *cells, size_t count, size_t at)
{
    if (count == 1)
        return cells[0];
    size_t column = 0;
    while (column < over->count && !same_cells(over->columns[column], cells, count))
        column++;
    if (column == over->count) {
        over->columns[over->count] = cells;
        over->positions[over->count++] = at;
    }
    return column == 0 ? format_text(job, "<%s>", over->name)
                       : format_text(job, "<%s.param%zu>", over->name, over->positions[column]);
}

static void put_row(job *job, buffer *out, const variable *over, size_t row)
{
    for (size_t column = 0; column < over->count; column++) {
        const clb_text cell = over->columns[column][row];
        buffer_printf(job, out, "%s%s", column > 0 ? ", " : "",
                      cell.length > 0 ? cell.data : "\"\"");
    }
    if (over->gates)
        buffer_printf(job, out, ", %s", over->gates[row].length > 0 ? over->gates[row].data : "~");
}

static void put_variable(job *job, buffer *out, const variable *over)
{
    if (over->count == 0)
        return;
    const bool is_table = over->count > 1 || over->gates;
    buffer_printf(job, out, "\n    %s: [%s", over->name, is_table ? "[name" : "");
    for (size_t column = 1; column < over->count; column++)
        buffer_printf(job, out, ", param%zu", over->positions[column]);
    buffer_printf(job, out, "%s%s", over->gates ? ", requires" : "", is_table ? "], [" : "");
    for (size_t row = 0; row < over->rows; row++) {
        if (row > 0)
            buffer_put(job, out, is_table ? "], [" : ", ");
        put_row(job, out, over, row);
    }
    buffer_put(job, out, is_table ? "]]" : "]");
}

/* Returns the elements' names. Their gates go to the variable's rows, or else to the record. */
static const clb_text *take_elements(importer *import, builtin_record *record, variable *over,
                                     const signature_type *type)
{
    const size_t count = type->elements.count;
    clb_text *names = NEW(import->job, clb_text, count);
    for (size_t row = 0; row < count; row++) {
        const element *item = &type->elements.items[row];
        names[row] = item->name;
        if (item->gate.length == 0)
            continue;
        if (count > 1 && !over->gates)
            over->gates = NEW(import->job, clb_text, count);
        clb_text *gate = count > 1 ? &over->gates[row] : &record->keys.gate;
        *gate = both_gates(import, *gate, item->gate);
    }
    return names;
}

void set_pattern(importer *import, builtin_record *record, const signature *whole)
{
    job *job = import->job;
    if (is_out_of_step(whole))
        return;
    variable elements = {.name = "T", .rows = whole->element_count};
    variable widths = {.name = "n", .rows = whole->width_count};
    for (size_t at = 0; at < whole->count; at++) {
        const signature_type *type = whole->types[at];
        const clb_text *names = take_elements(import, record, &elements, type);
        const clb_text name = hole_for(job, &elements, names, type->elements.count, at);
        put_type(job, &record->pattern, whole, at, name,
                 hole_for(job, &widths, type->widths.items, type->widths.count, at));
    }
    buffer variables = {0};
    put_variable(job, &variables, &elements);
    put_variable(job, &variables, &widths);
    record->keys.variables = buffer_text(&variables);
}

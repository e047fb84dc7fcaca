#include "expand.h"

#include "gate.h"
#include "schema.h"

enum { NO_PARENT = MAX_VARIABLES, TOO_MANY = 1 << 30 };

void expansion_start(expansion *expansion, model *model, const scope *scope, const node *origin)
{
    expansion->model = model;
    expansion->scope = scope;
    expansion->origin = origin;
    expansion->slot_count = 0;
    expansion->has_failed = scope && scope->is_broken;
    expansion->has_started = false;
}

static size_t find_slot(const expansion *expansion, const variable *wanted)
{
    size_t index = 0;
    while (index < expansion->slot_count && expansion->slots[index].variable != wanted)
        index++;
    return index;
}

/* A parent always comes before its children. */
static size_t add_slot(expansion *expansion, const variable *added)
{
    const size_t known = find_slot(expansion, added);
    if (known < expansion->slot_count)
        return known;
    const size_t parent = added->parent ? add_slot(expansion, added->parent) : NO_PARENT;
    check_limit(expansion->model->job, expansion->origin->at, expansion->slot_count + 1,
                MAX_VARIABLES, "variables and choices");
    expansion->has_failed |= !added->parent && !added->rows;
    expansion->slots[expansion->slot_count] = (slot){added, parent, added->rows, 0, false};
    return expansion->slot_count++;
}

static size_t count_of(clb_text text, char wanted)
{
    size_t count = 0;
    for (size_t at = 0; at < text.length; at++)
        count += text.data[at] == wanted;
    return count;
}

static const variable *choice_of(job *job, clb_text words)
{
    set *rows = NEW(job, set, 1);
    rows->items = NEW(job, row, count_of(words, '|') + 1);
    while (words.data)
        rows->items[rows->count++].name = text_cut(&words, '|');
    variable *choice = NEW(job, variable, 1);
    choice->rows = rows;
    return choice;
}

static piece read_hole(expansion *expansion, const node *origin, clb_text hole)
{
    model *model = expansion->model;
    if (text_has(hole, '|')) {
        spend(model->job, origin->at, sizeof(row) * count_of(hole, '|'));
        return (piece){PIECE_NAME, hole, add_slot(expansion, choice_of(model->job, hole))};
    }
    const variable *named = scope_find(model, expansion->scope, origin, text_cut(&hole, '.'));
    expansion->has_failed |= !named;
    return (piece){hole.data ? PIECE_COLUMN : PIECE_NAME, text_trim(hole),
                   named ? add_slot(expansion, named) : 0};
}

template expansion_add(expansion *expansion, const node *text)
{
    job *job = expansion->model->job;
    template added = {.origin = text};
    if (!text || !expect(job, text, NODE_TEXT, "this")) {
        expansion->has_failed |= text != NULL;
        return added;
    }
    check_limit(job, text->at, text->text.length, MAX_LINE, "bytes in a prototype or a gate");
    const size_t holes = count_of(text->text, '<');
    spend(job, text->at, text->text.length + 2 * holes * sizeof(piece));
    added.pieces = NEW(job, piece, 2 * holes + 1);
    const char *const end = text->text.data + text->text.length;
    for (const char *at = text->text.data; at < end;) {
        const char *next = at + strcspn(at + (*at == '<'), "<>") + (*at == '<');
        if (*at == '>' || (*at == '<' && *next != '>')) {
            report(job,
                   node_place_of(job, text, text_between(at, at + (*at == '>' ? 1 : next - at))),
                   "this '%c' has no partner; a hole is <variable> or <a|b>, and holes do not nest",
                   *at);
            expansion->has_failed = true;
            break;
        }
        const bool is_hole = *at == '<';
        added.pieces[added.count++] = is_hole
                                          ? read_hole(expansion, text, text_between(at + 1, next))
                                          : (piece){PIECE_LITERAL, text_between(at, next), 0};
        at = next + is_hole;
    }
    return added;
}

static const row *current_row(const expansion *expansion, size_t index)
{
    return &expansion->slots[index].rows->items[expansion->slots[index].index];
}

static const scope *next_with_conditions(const scope *group)
{
    return group->hides_conditions ? NULL : group->outer;
}

static bool meets(expansion *expansion, const condition *test, const row *candidate)
{
    clb_text value;
    if (!row_text(expansion->model, candidate, test->column, test->key, &value)) {
        expansion->has_failed = true;
        return false;
    }
    spend(expansion->model->job, test->key->at, 8 + item_count(test->values));
    bool is_met = false;
    for (size_t at = 0; at < item_count(test->values); at++) {
        if (clb_same_text(item_at(test->values, at)->text, value))
            is_met = test->was_met[at] = true;
    }
    return is_met;
}

/* An outer condition that fails shields the inner ones from the row's empty cells. */
static bool is_selected(expansion *expansion, const scope *group, size_t index)
{
    if (!group)
        return true;
    if (!is_selected(expansion, next_with_conditions(group), index))
        return false;
    for (size_t at = 0; at < group->condition_count; at++) {
        const condition *test = &group->conditions[at];
        if (test->variable == expansion->slots[index].variable &&
            !meets(expansion, test, current_row(expansion, index)))
            return false;
    }
    return true;
}

/* Moves a slot to the first row, from its own on, that the conditions select. */
static bool settle(expansion *expansion, size_t index)
{
    slot *digit = &expansion->slots[index];
    for (; !expansion->has_failed && digit->index < digit->rows->count; digit->index++) {
        if (!digit->is_filtered || is_selected(expansion, expansion->scope, index))
            return true;
    }
    return false;
}

static bool rewind_slot(expansion *expansion, size_t index)
{
    slot *digit = &expansion->slots[index];
    digit->index = 0;
    if (digit->parent_slot != NO_PARENT) {
        spend(expansion->model->job, expansion->origin->at, 8);
        const node *cell = row_cell(expansion->model, current_row(expansion, digit->parent_slot),
                                    digit->variable->column, expansion->origin);
        digit->rows = cell ? set_in_cell(expansion->model, cell) : NULL;
        expansion->has_failed |= !digit->rows;
    }
    return settle(expansion, index);
}

static bool step_slot(expansion *expansion, size_t index)
{
    expansion->slots[index].index++;
    return settle(expansion, index);
}

/* The combinations of the slots under a parent, or of all for NO_PARENT. It stops at TOO_MANY. */
static uint64_t count_under(expansion *expansion, size_t parent)
{
    uint64_t product = 1;
    for (size_t index = 0; index < expansion->slot_count; index++) {
        if (expansion->slots[index].parent_slot != parent)
            continue;
        uint64_t sum = 0;
        for (bool more = rewind_slot(expansion, index); more; more = step_slot(expansion, index)) {
            spend(expansion->model->job, expansion->origin->at, expansion->slot_count);
            sum += count_under(expansion, index);
        }
        product *= sum < TOO_MANY ? sum : TOO_MANY;
        product = product < TOO_MANY ? product : TOO_MANY;
    }
    return product;
}

static void attach_conditions(expansion *expansion)
{
    for (const scope *group = expansion->scope; group; group = next_with_conditions(group)) {
        for (size_t at = 0; at < group->condition_count; at++) {
            const node *key = group->conditions[at].key;
            const size_t index = find_slot(expansion, group->conditions[at].variable);
            if (index < expansion->slot_count) {
                expansion->slots[index].is_filtered = true;
                continue;
            }
            if (report(expansion->model->job, expansion->origin->at,
                       "'where' tests '%.*s', which this does not use", QUOTED(key->text)))
                report_note(expansion->model->job, key->at, "the condition is here");
            expansion->has_failed = true;
        }
    }
}

size_t expansion_count(expansion *expansion)
{
    if (!expansion->has_failed)
        attach_conditions(expansion);
    const uint64_t count = expansion->has_failed ? 0 : count_under(expansion, NO_PARENT);
    if (count == 0 && !expansion->has_failed)
        report(expansion->model->job, expansion->origin->at,
               "this expands to nothing: a set is empty, or 'where' selects no row");
    expansion->has_failed |= count == 0;
    return expansion->has_failed ? 0 : (size_t)count;
}

bool expansion_next(expansion *expansion)
{
    /* `placed` slots are on a row. Going forward fills the next; going back steps the last. */
    size_t placed = expansion->has_started ? expansion->slot_count : 0;
    bool is_forward = !expansion->has_started;
    expansion->has_started = true;
    while (!expansion->has_failed) {
        if (placed == (is_forward ? expansion->slot_count : 0))
            return is_forward;
        expansion->model->job->work++;
        is_forward = is_forward ? rewind_slot(expansion, placed) : step_slot(expansion, --placed);
        placed += is_forward;
    }
    return false;
}

clb_text expansion_fill(expansion *expansion, const template *template)
{
    size_t length = 0;
    for (size_t index = 0; index < template->count; index++) {
        const piece *part = &template->pieces[index];
        clb_text text = part->text;
        if (part->kind == PIECE_NAME)
            text = current_row(expansion, part->slot)->name;
        else if (part->kind == PIECE_COLUMN &&
                 !row_text(expansion->model, current_row(expansion, part->slot), part->text,
                           template->origin, &text))
            expansion->has_failed = true;
        if (length + text.length > MAX_LINE)
            check_limit(expansion->model->job, template->origin->at, length + text.length, MAX_LINE,
                        "bytes in a prototype or a gate");
        for (size_t at = 0; at < text.length; at++)
            expansion->text[length + at] = text.data[at];
        length += text.length;
    }
    spend(expansion->model->job, expansion->origin->at, length + template->count);
    return clb_slice(expansion->text, length);
}

gate_id expansion_gate(const expansion *expansion)
{
    gate_id gate = CLB_ALWAYS;
    for (size_t index = 0; index < expansion->slot_count; index++)
        gate = gate_and(expansion->model, gate, current_row(expansion, index)->gate);
    return gate;
}

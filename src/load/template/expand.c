#include "template.h"

#include "load/gates/gate.h"

enum { NO_PARENT = MAX_VARIABLES, TOO_MANY = 1 << 30 };
_Static_assert(MAX_VARIABLES <= 32, "a template has a bit for each slot");

void expansion_start(expansion *expansion, model *model, const scope *scope, const node *origin)
{
    expansion->model = model;
    expansion->scope = scope;
    expansion->origin = origin;
    expansion->slot_count = expansion->piece_count = 0;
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
    if (expansion->slot_count >= MAX_VARIABLES)
        report_limit(expansion->model->job, expansion->origin->at, MAX_VARIABLES,
                     "variables and choices");
    expansion->has_failed |= !added->parent && !added->rows;
    expansion->slots[expansion->slot_count] = (slot){added, parent, added->rows, 0, 0, false};
    return expansion->slot_count++;
}

static size_t count_of(clb_text text, char wanted)
{
    size_t count = 0;
    const char *const end = text.data + text.length;
    for (const char *at = text.data; (at = memchr(at, wanted, (size_t)(end - at))) != NULL; at++)
        count++;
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

static piece read_hole(expansion *expansion, template *added, clb_text hole)
{
    model *model = expansion->model;
    const bool is_choice = text_has(hole, '|');
    if (is_choice)
        spend(model->job, added->origin->at, sizeof(row) * count_of(hole, '|'));
    const variable *named =
        is_choice ? choice_of(model->job, hole)
                  : scope_find(model, expansion->scope, added->origin, text_cut(&hole, '.'));
    if (!named) {
        expansion->has_failed = true;
        return (piece){0};
    }
    const size_t own = add_slot(expansion, named);
    for (size_t index = own; index != NO_PARENT; index = expansion->slots[index].parent_slot)
        added->slots |= UINT32_C(1) << index;
    return (piece){&expansion->slots[own], is_choice ? text_of("") : text_trim(hole)};
}

/* Reads the literal or the hole that starts the text, and returns what follows it. */
static const char *read_piece(expansion *expansion, template *added, const char *at,
                              const char *end)
{
    job *job = expansion->model->job;
    const bool is_hole = *at == '<';
    const char *next = at + is_hole + strcspn(at + is_hole, "<>");
    next = next < end ? next : end;
    if (*at == '>' || (is_hole && (next == end || *next != '>'))) {
        report(job, CLB_CODE_FORM,
               node_place_of(job, added->origin, text_between(at, is_hole ? next : at + 1)),
               "this '%c' has no partner" HINT
               "a hole is <variable> or <a|b>, and holes do not nest",
               *at);
        expansion->has_failed = true;
        return end;
    }
    added->pieces[added->count++] = is_hole
                                        ? read_hole(expansion, added, text_between(at + 1, next))
                                        : (piece){NULL, text_between(at, next)};
    return next + is_hole;
}

static piece *make_room(expansion *expansion, size_t count)
{
    if (expansion->piece_count + count > COUNT(expansion->pieces))
        return NEW(expansion->model->job, piece, count);
    expansion->piece_count += count;
    return &expansion->pieces[expansion->piece_count - count];
}

template expansion_add_part(expansion *expansion, const node *origin, clb_text part)
{
    job *job = expansion->model->job;
    check_limit(job, origin->at, origin->text.length, MAX_LINE, "bytes in a prototype or a gate");
    const size_t holes = count_of(part, '<');
    spend(job, origin->at, part.length + 2 * holes * sizeof(piece));
    template added = {.origin = origin, .pieces = make_room(expansion, 2 * holes + 1)};
    for (const char *at = part.data, *end = at + part.length; at < end;)
        at = read_piece(expansion, &added, at, end);
    return added;
}

template expansion_add(expansion *expansion, const node *text)
{
    if (text && text->kind == NODE_LIST)
        report(expansion->model->job, CLB_CODE_FORM, text->at,
               "this must be text, not a list" HINT "separate words with spaces");
    else if (text && expect(expansion->model->job, text, NODE_TEXT, "this"))
        return expansion_add_part(expansion, text, text->text);
    expansion->has_failed |= text != NULL;
    return (template){.origin = text};
}

/* The length of the hole that starts the text, or 0 if it starts with none. */
static size_t prose_hole_length(const expansion *expansion, const char *at)
{
    if (*at != '<')
        return 0;
    const char *end = at + 1;
    while (clb_is_word(*end) || *end == '.')
        end++;
    clb_text hole = text_between(at + 1, end);
    const bool is_hole =
        *end == '>' && scope_look_up(expansion->model, expansion->scope, text_cut(&hole, '.'));
    return is_hole ? (size_t)(end + 1 - at) : 0;
}

template expansion_add_prose(expansion *expansion, const node *text)
{
    if (text->kind != NODE_TEXT)
        return expansion_add(expansion, text);
    check_limit(expansion->model->job, text->at, text->text.length, MAX_LINE, "bytes in a text");
    spend(expansion->model->job, text->at, text->text.length);
    template added = {.origin = text,
                      .pieces = make_room(expansion, 2 * count_of(text->text, '<') + 1)};
    for (const char *at = text->text.data; *at != '\0';) {
        const size_t hole = prose_hole_length(expansion, at);
        const size_t length = hole > 0 ? hole : 1 + strcspn(at + 1, "<");
        added.pieces[added.count++] =
            hole > 0 ? read_hole(expansion, &added, clb_slice(at + 1, hole - 2))
                     : (piece){NULL, clb_slice(at, length)};
        at += length;
    }
    return added;
}

static const row *row_of(const slot *digit)
{
    return &digit->rows->items[digit->index];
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
    spend(expansion->model->job, test->key->at, (8 + value.length) * item_count(test->values));
    for (size_t at = 0; at < item_count(test->values); at++) {
        if (clb_same_text(item_at(test->values, at)->text, value))
            return true;
    }
    return false;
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
            !meets(expansion, test, row_of(&expansion->slots[index])))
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
    if (digit->parent_slot != NO_PARENT) {
        spend(expansion->model->job, expansion->origin->at, 8);
        const node *cell = row_cell(expansion->model, row_of(&expansion->slots[digit->parent_slot]),
                                    digit->variable->column, expansion->origin);
        const set *rows = cell ? set_in_cell(expansion->model, cell) : NULL;
        expansion->has_failed |= !rows;
        if (!rows)
            return false;
        digit->rows = rows;
    }
    digit->index = 0;
    if (digit->rows->count > digit->most_rows)
        digit->most_rows = digit->rows->count;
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
            if (report(expansion->model->job, CLB_CODE_UNKNOWN, expansion->origin->at,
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
        report(expansion->model->job, CLB_CODE_NEVER, expansion->origin->at,
               "this expands to nothing: a set is empty, or 'where' selects no row");
    expansion->has_failed |= count == 0;
    return expansion->count = expansion->has_failed ? 0 : (size_t)count;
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
    job *job = expansion->model->job;
    size_t length = 0;
    for (size_t index = 0; index < template->count; index++) {
        const piece *part = &template->pieces[index];
        clb_text text = part->slot ? row_of(part->slot)->name : part->text;
        if (part->slot && part->text.length > 0 &&
            !row_text(expansion->model, row_of(part->slot), part->text, template->origin, &text))
            expansion->has_failed = true;
        check_limit(job, template->origin->at, length + text.length, MAX_LINE,
                    "bytes in a prototype or a gate");
        memcpy(expansion->text + length, text.data, text.length);
        length += text.length;
    }
    spend(job, expansion->origin->at, length + 4 * template->count);
    return clb_slice(expansion->text, length);
}

/* There are memos only if they are fewer than the combinations. */
static void make_memos(expansion *expansion, template *template)
{
    uint64_t count = 1;
    for (size_t index = 0; index < expansion->slot_count && count < expansion->count; index++)
        count *= template->slots >> index & 1 ? expansion->slots[index].most_rows : 1;
    template->is_measured = true;
    if (count >= expansion->count)
        return;
    spend(expansion->model->job, expansion->origin->at, (size_t)count * sizeof(uint32_t));
    template->memos = NEW(expansion->model->job, uint32_t, (size_t)count);
}

uint32_t *expansion_memo(expansion *expansion, template *template)
{
    if (!template->is_measured)
        make_memos(expansion, template);
    template->spare_memo = 0;
    if (!template->memos)
        return &template->spare_memo;
    size_t at = 0;
    for (uint32_t rest = template->slots; rest != 0; rest &= rest - 1) {
        const slot *digit = &expansion->slots[__builtin_ctz(rest)];
        at = at * digit->most_rows + digit->index;
    }
    return &template->memos[at];
}

gate_id expansion_gate(const expansion *expansion)
{
    gate_id gate = CLB_ALWAYS;
    for (size_t index = 0; index < expansion->slot_count; index++)
        gate = gate_and(expansion->model, gate, row_of(&expansion->slots[index])->gate);
    return gate;
}

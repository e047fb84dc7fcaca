/* Filling the <holes> of some texts with each combination of the variables that they mention. */
#ifndef LOAD_TEMPLATE_EXPAND_H
#define LOAD_TEMPLATE_EXPAND_H

#include "scope.h"

/* A variable, or a choice of words, as one digit of an odometer. */
typedef struct {
    const variable *variable;
    size_t parent_slot;
    const set *rows;
    size_t index;
    size_t most_rows; /* under any row of the parent */
    bool is_filtered;
} slot;

typedef struct {
    const slot *slot; /* NULL for a literal */
    clb_text text;    /* the literal, or the column */
} piece;

typedef struct {
    const node *origin;
    piece *pieces;
    size_t count;
    uint32_t slots; /* a bit for each that it depends on */
    uint32_t *memos, spare_memo;
    bool is_measured;
} template;

typedef struct {
    model *model;
    const scope *scope;
    const node *origin;
    slot slots[MAX_VARIABLES];
    size_t slot_count;
    bool has_failed, has_started;
    size_t count;
    piece pieces[48]; /* enough for most templates; the job has the rest */
    size_t piece_count;
    char text[MAX_LINE];
} expansion;

/* `scope` may be NULL. `origin` is the text that errors of the whole expansion point to. */
void expansion_start(expansion *expansion, model *model, const scope *scope, const node *origin);

/* Adds a text to fill. If that is NULL, the template fills as "". */
template expansion_add(expansion *expansion, const node *text);

/* The same for prose, in which only a variable's name makes a hole and any other < is text. */
template expansion_add_prose(expansion *expansion, const node *text);

/* The same for a part of a node's text. */
template expansion_add_part(expansion *expansion, const node *origin, clb_text part);

/* Counts the combinations without making them. Reports if there is none, and then returns 0. */
size_t expansion_count(expansion *expansion);

/* Moves to the next combination. Returns false after the last, or once there is an error. */
bool expansion_next(expansion *expansion);

/* The text is good until the next call. If it cannot be made, `has_failed` is set. */
clb_text expansion_fill(expansion *expansion, const template *template);

/* A place for what the caller makes of the filled text, which spares filling it again. It starts
 * as 0, and may be shared by the combinations that have the same rows for this template. */
uint32_t *expansion_memo(expansion *expansion, template *template);

/* The `requires` cells of the rows of this combination. */
gate_id expansion_gate(const expansion *expansion);

#endif

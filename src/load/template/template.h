/* Variables, holes and their expansion. */
#ifndef LOAD_TEMPLATE_TEMPLATE_H
#define LOAD_TEMPLATE_TEMPLATE_H

#include "load/model/model.h"

/* ---- Sets, and the variables and conditions that `for` and `where` put in scope ---- */

typedef struct variable {
    clb_text name;
    const set *rows;               /* NULL if it depends on a parent, or if it was in error */
    const struct variable *parent; /* whose cell in `column` names the set */
    clb_text column;
    const source *file;
} variable;

typedef struct {
    const node *key, *values;
    const variable *variable;
    clb_text column; /* empty to test the variable's own value */
} condition;

typedef struct scope {
    const struct scope *outer;
    variable *variables;
    size_t variable_count;
    condition *conditions;
    size_t condition_count;
    bool hides_conditions; /* those of outer scopes */
    bool is_broken;        /* an error has been reported, so expanding would only repeat it */
    bool lacks_variables;  /* because its `for` was in error */
} scope;

/* Reads a group's `for` and `where`. */
scope scope_open(model *model, const scope *outer, const node *group);

/* Finds a variable of a group, or else a set of the files. Returns NULL if there is none. */
const variable *scope_look_up(const model *model, const scope *scope, clb_text name);

/* The same, and reports if there is none. */
const variable *scope_find(model *model, const scope *scope, const node *origin, clb_text name);

/* Reads a list or a table. Returns NULL on an error. */
const set *set_read(model *model, const scope *scope, const node *items);

/* The set that a cell names or lists. */
const set *set_in_cell(model *model, const node *cell);

/* Reads the `sets` of a file. */
void read_sets(model *model, const node *map);

/* Reads a set that another one mentions before its turn, if it is the one that is meant. */
void read_set_early(model *model, const node *origin, clb_text name);

/* Gives a set a name for this and later files. */
void set_define(model *model, clb_text name, const set *rows);

/* A cell of the row, or of the type that it names, or NULL. */
const node *row_look_up(const row *row, clb_text column);

/* The same, and reports at `origin` if there is none or it is empty. */
const node *row_cell(model *model, const row *row, clb_text column, const node *origin);

/* Whether a column is worked out from the row's name. If so, `text` gets its value. */
bool row_name_as(const row *row, clb_text column, clb_text *text);

/* A cell that must hold text, or one of those. */
bool row_text(model *model, const row *row, clb_text column, const node *origin, clb_text *text);

/* ---- Filling the <holes> of some texts with each combination of their variables ---- */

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

/* ---- Passing over the bundled files' functions whose names no overlay uses.
 *
 * A caller that has the built-in tables needs only what the overlays add, but that must still be
 * checked against the library. If a reading learns that an overlay uses one more of the library's
 * names, there is another reading. */

typedef struct name_filter {
    map bundled;    /* the names of all of the library's functions */
    map wanted;     /* those of them that are read */
    bool needs_all; /* so the next reading has no filter */
} name_filter;

/* `name` is wanted in any case. */
name_filter *filter_for(job *job, source *const *files, size_t count, clb_text name);

/* Whether the file being read is one whose functions may be passed over. */
bool is_filtered(const model *model);

/* Notes a name that an overlay declares or annotates. Returns whether it is a library's
 * function that was not wanted so far. */
bool filter_learn(model *model, clb_text name);

/* Notes that an overlay needs every function. */
void filter_give_up(model *model);

/* Whether the file being read neither declares nor annotates a function that is wanted. */
bool filter_drops_file(const model *model);

/* Whether no expansion of a function's name is wanted, as far as its first letters tell. */
bool filter_drops_all(const model *model, const template *name);

/* Whether the present expansion of a function's name is not wanted. */
bool filter_drops(expansion *each, template *name);

#endif

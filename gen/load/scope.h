/* Sets, and the variables and conditions that `for` and `where` put in a group's scope. */
#ifndef LOAD_SCOPE_H
#define LOAD_SCOPE_H

#include "model.h"

typedef struct variable {
    clb_text name;
    const set *rows;               /* NULL if it depends on a parent, or if it was in error */
    const struct variable *parent; /* whose cell in `column` names the set */
    clb_text column;
} variable;

typedef struct {
    const node *key, *values;
    const variable *variable;
    clb_text column; /* empty to test the variable's own value */
    bool *was_met;   /* for each value, to catch a misspelt one */
} condition;

typedef struct scope {
    const struct scope *outer;
    variable *variables;
    size_t variable_count;
    condition *conditions;
    size_t condition_count;
    bool hides_conditions; /* those of outer scopes */
    size_t errors_before;
    bool is_broken; /* an error has been reported, so expanding would only repeat it */
} scope;

/* Reads a group's `for` and `where`. */
scope scope_open(model *model, const scope *outer, const node *group);

/* Reports the values of `where` that no row had. */
void scope_close(model *model, const scope *scope);

/* Finds a variable of a group, or else a set of the files. Reports if there is none. */
const variable *scope_find(model *model, const scope *scope, const node *origin, clb_text name);

/* Reads a list or a table. Returns NULL on an error. */
const set *set_read(model *model, const scope *scope, const node *items);

/* The set that a cell names or lists. */
const set *set_in_cell(model *model, const node *cell);

/* Gives a set a name for this and later files. */
void set_define(model *model, clb_text name, const set *rows);

/* A cell of the row, or of the type that it names. Reports, at `origin`, if there is none. */
const node *row_cell(model *model, const row *row, clb_text column, const node *origin);

/* The same for a cell that must hold text. */
bool row_text(model *model, const row *row, clb_text column, const node *origin, clb_text *text);

#endif

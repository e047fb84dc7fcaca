/* Sets, and the variables and conditions that `for` and `where` put in a group's scope. */
#ifndef LOAD_TEMPLATE_SCOPE_H
#define LOAD_TEMPLATE_SCOPE_H

#include "load/model/model.h"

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

#endif

/* Choosing overloads by their types. */
#ifndef LOAD_ANNOTATE_SELECTOR_H
#define LOAD_ANNOTATE_SELECTOR_H

#include "load/model/model.h"

/* One alternative of a pattern. */
typedef struct {
    clb_pattern_record pattern;
    unsigned classes; /* the bits of classes_of that the type must have */
} type_test;

/* Matches a type that passes any of its tests. */
typedef VECTOR(type_test) type_selector;

typedef struct {
    VECTOR(type_selector) params;
    bool is_open; /* any parameters may follow */
} list_selector;

/* These read a node's text, or an expansion of it. They report an error, and then return false. */
bool read_type_selector(model *model, const node *origin, clb_text text, type_selector *read);
bool read_list_selector(model *model, const node *origin, clb_text text, list_selector *read);

bool selects_type(const model *model, const type_selector *selector, clb_type type);
bool selects_list(const model *model, const list_selector *selector, const param_list *list);

#endif

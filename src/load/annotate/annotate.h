/* The stage that states facts of overloads that are already declared. */
#ifndef LOAD_ANNOTATE_ANNOTATE_H
#define LOAD_ANNOTATE_ANNOTATE_H

#include "load/model/model.h"

void read_spirv(model *model, const node *map);

/* A file's own `capabilities`, which are for the functions that have the key `spirv`. */
void read_key_capabilities(model *model, const node *map);

void read_annotations(model *model, const node *groups);
void read_descriptions(model *model, const node *groups);

/* After each unit: states what follows from its prototypes and from the facts stated so far. Its
 * own overloads start at `first_overload`. */
void derive_facts(model *model, size_t first_overload);

/* After the last unit: checks what needs the final facts, and completes the SPIR-V instructions. */
void finish_facts(model *model);
void finish_instructions(model *model);

/* Before the instructions are packed: adds the steps that follow from them and find no errors. */
void add_usual_steps(model *model);

/* ---- Choosing overloads by their types ---- */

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

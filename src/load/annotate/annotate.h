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

#endif

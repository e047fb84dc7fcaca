/* Gates as lists of conditions, so that what a type needs can be told apart from what a function
 * needs. */
#ifndef REFERENCE_NEEDS_H
#define REFERENCE_NEEDS_H

#include "load/model/catalog.h"

/* In rising order, with no gate twice. */
typedef VECTOR(clb_gate) gate_set;

void gate_set_add(job *job, gate_set *set, clb_gate gate);

/* Adds the sides of a gate's outermost `and`s. CLB_ALWAYS has none. */
void add_conditions(const catalog *catalog, gate_set *conditions, clb_gate gate);

/* Adds what a type needs for its width and qualifiers, beyond the gate of its base. */
void add_rule_conditions(const catalog *catalog, gate_set *conditions, clb_type type);

/* Whether a condition is among some others, or is a version that one of them reaches. */
bool conditions_imply(const catalog *catalog, const gate_set *conditions, clb_gate condition);

/* The conditions of either set that both imply. */
gate_set common_conditions(const catalog *catalog, const gate_set *a, const gate_set *b);

/* Those of the conditions that are not among the `known` ones. */
gate_set other_conditions(job *job, const gate_set *conditions, const gate_set *known);

/* Joins conditions with `and`. None give "". */
clb_text conditions_text(const catalog *catalog, const gate_set *conditions);

#endif

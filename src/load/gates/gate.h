/* Building gates, reading them from text, and asking whether they can hold. */
#ifndef LOAD_GATES_GATE_H
#define LOAD_GATES_GATE_H

#include "load/model/model.h"

/* The one node with these parts. */
gate_id gate_node_of(model *model, clb_gate_op op, uint32_t left, uint32_t right);

gate_id gate_merge(model *model, gate_id a, gate_id b);

/* Equal conjunctions get one id, in whatever order their terms were added. */
static inline gate_id gate_and(model *model, gate_id a, gate_id b)
{
    if (a == b || b == CLB_ALWAYS)
        return a;
    return a == CLB_ALWAYS ? b : gate_merge(model, a, b);
}

gate_id gate_or(model *model, gate_id a, gate_id b);
gate_id gate_not(model *model, gate_id gate);

/* Makes CLB_ALWAYS and GATE_NEVER. */
void add_fixed_gates(model *model);

/* Reads `text`, which is the node's own or an expansion of it. An error gives CLB_ALWAYS. */
gate_id gate_parse(model *model, const node *origin, clb_text text);

/* Reads a node, which may be NULL. */
gate_id gate_read(model *model, const node *text);

/* Reads a flag or a named gate, if that has not been done. */
gate_id symbol_gate(model *model, uint32_t index);

/* Reads every flag and named gate that is still unread. */
void define_symbols(model *model);

/* Reports a gate that is past MAX_GATE_TERMS. */
void gate_check_size(model *model, gate_id gate, place at);

/* Whether any version and flags meet a gate, at one pointer width or (for 0) at either. */
bool gate_can_hold(model *model, gate_id gate, unsigned pointer_bits, place at);

/* The same, with the flags off that the library has gained since its first release. */
bool gate_holds_without_additions(model *model, gate_id gate, unsigned pointer_bits, place at);

/* Whether a gate can hold, or is no mistake although it cannot: it rests on what an overlay has
 * replaced, or it is an overlay's and an older library may have allowed it. That gets a warning. */
bool gate_is_sound(model *model, gate_id gate, place at);

/* Reports a gate that is too large or can never hold. Returns whether it is sound. */
bool gate_check(model *model, gate_id gate, place at);

/* The tags of model.gate_cache. */
enum { CACHED_NODE, CACHED_AND, CACHED_TEXT };

#endif

/* Whether a gate can hold, by trying both values of each flag that still matters. */
#include "gate.h"

typedef enum { UNDECIDED, FAILS, HOLDS } verdict;

typedef struct {
    model *model;
    place at;
    clb_version version;
    unsigned pointer_bits;
    uint8_t flags[CLB_MAX_FLAGS]; /* verdicts */
} assignment;

static verdict verdict_of(bool holds)
{
    return holds ? HOLDS : FAILS;
}

/* If the gate is undecided, `open_flag` gets a flag that it waits for. */
static verdict evaluate(const assignment *state, gate_id id, uint32_t *open_flag)
{
    const gate_node gate = state->model->gates.items[id];
    if (gate.op == CLB_GATE_VERSION)
        return verdict_of(state->version >= gate.left);
    if (gate.op == CLB_GATE_POINTER64)
        return verdict_of(state->pointer_bits == 64);
    if (gate.op == CLB_GATE_TRUE)
        return HOLDS;
    if (gate.op == CLB_GATE_ASKED) {
        *open_flag = gate.right;
        return (verdict)state->flags[gate.right];
    }
    const verdict left = evaluate(state, gate.left, open_flag);
    if (gate.op == CLB_GATE_NOT && left != UNDECIDED)
        return verdict_of(left == FAILS);
    const verdict decisive = verdict_of(gate.op == CLB_GATE_OR);
    if (gate.op < CLB_GATE_AND || left == decisive)
        return left;
    uint32_t other_flag = 0;
    const verdict right = evaluate(state, gate.right, left == UNDECIDED ? &other_flag : open_flag);
    return left == UNDECIDED && right != decisive ? UNDECIDED : right;
}

static bool satisfy(assignment *state, gate_id gate)
{
    spend(state->model->job, state->at, 2 * (size_t)state->model->gates.items[gate].terms);
    uint32_t flag = 0;
    const verdict now = evaluate(state, gate, &flag);
    if (now != UNDECIDED)
        return now == HOLDS;
    state->flags[flag] = HOLDS;
    bool holds = satisfy(state, gate);
    state->flags[flag] = FAILS;
    holds = holds || satisfy(state, gate);
    state->flags[flag] = UNDECIDED;
    return holds;
}

bool gate_can_hold(model *model, gate_id gate, unsigned pointer_bits, place at)
{
    if (pointer_bits == 0)
        return gate_can_hold(model, gate, 64, at) || gate_can_hold(model, gate, 32, at);
    const uint32_t key[] = {gate, pointer_bits};
    const map_entry *known = map_find(&model->gate_cache, CACHED_VERDICT, BYTES(key));
    if (known)
        return known->value;

    gate_check_size(model, gate, at);
    assignment state = {.model = model, .at = at, .pointer_bits = pointer_bits};
    bool holds = model->versions.count == 0 && satisfy(&state, gate);
    for (size_t index = model->versions.count; index > 0 && !holds; index--) {
        state.version = model->versions.items[index - 1];
        holds = satisfy(&state, gate);
    }
    map_get(model->job, &model->gate_cache, CACHED_VERDICT, BYTES(key), NULL)->value = holds;
    return holds;
}

bool gate_check(model *model, gate_id gate, place at)
{
    if (gate_can_hold(model, gate, 0, at))
        return true;
    report(model->job, at,
           "this gate can never hold: no version and flags meet all that it, its groups and its "
           "types require");
    return false;
}

/* Whether a gate can hold, by trying both values of each flag that still matters. */
#include "gate.h"

typedef enum { UNDECIDED, FAILS, HOLDS } verdict;

typedef struct {
    model *model;
    place at;
    clb_version version;
    unsigned pointer_bits;
    library_view view;
    uint8_t flags[CLB_MAX_FLAGS + UINT8_MAX + 1]; /* verdicts; last, what each rule asks besides */
} assignment;

/* For an undecided gate: a flag that it waits for, and about how many ways are left to meet it.
 * Trying the part with the fewest first finds a contradiction before the choices multiply. */
typedef struct {
    verdict verdict;
    uint16_t flag, ways;
} finding;

static finding decided(bool holds)
{
    return (finding){.verdict = holds ? HOLDS : FAILS};
}

/* Evaluates the gate, or its negation if `wanted` is false. */
static finding evaluate(const assignment *state, gate_id id, bool wanted)
{
    const gate_node gate = state->model->gates.items[id];
    if (state->view == LIBRARY_WITHOUT_ADDITIONS && gate.op == CLB_GATE_ASKED &&
        state->model->flags.items[gate.right].is_added)
        return decided(!wanted);
    if (state->view == LIBRARY_STRICTER && gate.rule != 0) {
        const uint16_t more = CLB_MAX_FLAGS + gate.rule;
        if (state->flags[more] != HOLDS)
            return state->flags[more] == FAILS ? decided(!wanted) : (finding){UNDECIDED, more, 1};
    }
    if (gate.op == CLB_GATE_ASKED && state->flags[gate.right] == UNDECIDED)
        return (finding){UNDECIDED, (uint16_t)gate.right, 1};
    if (gate.op == CLB_GATE_ASKED)
        return decided((state->flags[gate.right] == HOLDS) == wanted);
    if (gate.op == CLB_GATE_POINTER64)
        return decided((state->pointer_bits == 64) == wanted);
    if (gate.op == CLB_GATE_VERSION || gate.op == CLB_GATE_TRUE)
        return decided((state->version >= gate.left) == wanted);
    const finding left = evaluate(state, gate.left, wanted != (gate.op == CLB_GATE_NOT));
    const verdict decisive = (gate.op == CLB_GATE_OR) == wanted ? HOLDS : FAILS;
    if (clb_gate_arity(gate.op) == 1 || left.verdict == decisive)
        return left;
    const finding right = evaluate(state, gate.right, wanted);
    if (left.verdict != UNDECIDED || right.verdict == decisive)
        return right;
    if (right.verdict != UNDECIDED)
        return left;
    if (decisive == HOLDS)
        return (finding){UNDECIDED, left.flag, (uint16_t)(left.ways + right.ways)};
    return right.ways < left.ways ? right : left;
}

static bool satisfy(assignment *state, gate_id gate)
{
    spend(state->model->job, state->at, 2 * (size_t)state->model->gates.items[gate].terms);
    const finding now = evaluate(state, gate, true);
    if (now.verdict != UNDECIDED)
        return now.verdict == HOLDS;
    state->flags[now.flag] = HOLDS;
    bool holds = satisfy(state, gate);
    state->flags[now.flag] = FAILS;
    holds = holds || satisfy(state, gate);
    state->flags[now.flag] = UNDECIDED;
    return holds;
}

static bool solve(model *model, gate_id gate, library_view view, unsigned pointer_bits, place at)
{
    if (pointer_bits == 0)
        return solve(model, gate, view, 64, at) || solve(model, gate, view, 32, at);
    uint8_t *known = &model->gates.items[gate].verdicts[view][pointer_bits == 64];
    if (*known != UNDECIDED)
        return *known == HOLDS;

    gate_check_size(model, gate, at);
    assignment state = {.model = model, .at = at, .pointer_bits = pointer_bits, .view = view};
    bool holds = model->versions.count == 0 && satisfy(&state, gate);
    for (size_t index = model->versions.count; index > 0 && !holds; index--) {
        state.version = model->versions.items[index - 1];
        holds = satisfy(&state, gate);
    }
    *known = holds ? HOLDS : FAILS;
    return holds;
}

bool gate_can_hold(model *model, gate_id gate, unsigned pointer_bits, place at)
{
    return solve(model, gate, LIBRARY_AS_IT_IS, pointer_bits, at);
}

bool gate_holds_without_additions(model *model, gate_id gate, unsigned pointer_bits, place at)
{
    return solve(model, gate, LIBRARY_WITHOUT_ADDITIONS, pointer_bits, at);
}

bool gate_is_sound(model *model, gate_id gate, place at)
{
    if (gate == GATE_NEVER || gate_can_hold(model, gate, 0, at))
        return true;
    if (at.source->unit == 0 || !solve(model, gate, LIBRARY_STRICTER, 0, at))
        return false;
    report_warning(model->job, CLB_CODE_NEVER, at,
                   "no profile of this library meets the gate, so what needs it never exists");
    return true;
}

bool gate_check(model *model, gate_id gate, place at)
{
    if (gate_is_sound(model, gate, at))
        return true;
    report(model->job, CLB_CODE_NEVER, at,
           "this gate can never hold: no version and flags meet it and any gates around it");
    return false;
}

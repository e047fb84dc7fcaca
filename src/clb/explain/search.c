/* The least change to a profile that reaches a goal.
 *
 * While a gate is closed, one of the flags that it blames has to be switched, so the search tries
 * each of those in turn, and gives up on a branch once it cannot beat the best so far. A goal reads
 * few of the gates, so they are evaluated as they are needed. */
#include "explain.h"

enum {
    CLB_SEARCH_MAX_BLAMED = 16,
    /* After this many steps, such as a gate's part or a row, the search no longer goes back on a
     * choice, which still finds most fixes. After twice as many it stops. */
    CLB_SEARCH_BUDGET = 10000000
};

typedef struct {
    size_t count;
    uint16_t flags[CLB_SEARCH_MAX_BLAMED];
} clb_blamed_flags;

/* Only -cl-std switches the flag of a language. */
static bool clb_may_switch(const clb_profile *profile, uint16_t flag, unsigned allowed)
{
    const unsigned preset = clb_view_flags(profile->tables)[flag].preset;
    if (preset == CLB_PRESET_LANGUAGE)
        return false;
    if (clb_bit(profile->opaque.asked, flag))
        return (allowed & CLB_MAY_REMOVE) != 0;
    return (allowed & (preset == CLB_PRESET_NAMED ? CLB_MAY_ADD_NAMED : CLB_MAY_ADD)) != 0;
}

/* Whether the allowed changes might give a gate a value. Each part is judged on its own, so only a
 * "no" is certain, unless nothing is allowed. */
static bool clb_can_be(const clb_profile *profile, clb_gate index, bool wanted, unsigned allowed,
                       size_t *steps)
{
    for (const clb_gate_record *gates = clb_view_gates(profile->tables);; ++*steps) {
        const clb_gate_record *gate = &gates[index];
        index = gate->left;
        if (clb_gate_arity(gate->op) == 2) {
            const bool needs_both = (gate->op == CLB_GATE_AND) == wanted;
            if (clb_can_be(profile, gate->left, wanted, allowed, steps) != needs_both)
                return !needs_both;
            index = gate->right;
        } else if (gate->op == CLB_GATE_ASKED) {
            return clb_bit(profile->opaque.asked, gate->right) == wanted ||
                   (allowed != 0 && clb_may_switch(profile, gate->right, allowed));
        } else if (clb_gate_arity(gate->op) == 0) {
            return clb_platform_meets(profile, *gate) == wanted || (allowed & CLB_MAY_MOVE);
        } else if (gate->op == CLB_GATE_NOT) {
            wanted = !wanted;
        }
    }
}

bool clb_private_is_foreign(const clb_profile *profile, clb_gate gate)
{
    size_t steps = 0;
    return !clb_can_be(profile, gate, true,
                       CLB_MAY_ADD | CLB_MAY_ADD_NAMED | CLB_MAY_REMOVE | CLB_MAY_MOVE, &steps);
}

static bool clb_holds(clb_search *search, clb_gate gate)
{
    search->steps++;
    if (search->trial.count == 0 && search->trial.version == 0)
        return clb_is_open(search->original, gate);
    return clb_can_be(&search->profile, gate, true, 0, &search->steps);
}

static bool clb_refresh(clb_search *search, clb_gate gate)
{
    const bool holds = clb_holds(search, gate);
    clb_put_bit(search->profile.opaque.open, gate, holds);
    return holds;
}

/* Collects the flags whose switching might give a gate the value that it lacks. */
static void clb_blame(clb_search *search, clb_gate index, bool wanted, clb_blamed_flags *blamed)
{
    const clb_profile *profile = &search->profile;
    const clb_gate_record gate = clb_view_gates(profile->tables)[index];
    if (gate.op == CLB_GATE_ASKED) {
        const bool is_switched = clb_bit(search->original->opaque.asked, gate.right) == wanted;
        if (!is_switched && clb_may_switch(profile, gate.right, search->allowed) &&
            blamed->count < CLB_SEARCH_MAX_BLAMED)
            blamed->flags[blamed->count++] = gate.right;
    } else if (clb_gate_arity(gate.op) == 1) {
        clb_blame(search, gate.left, wanted != (gate.op == CLB_GATE_NOT), blamed);
    } else if (gate.op == (wanted ? CLB_GATE_OR : CLB_GATE_AND)) { /* either side would do */
        if (clb_can_be(profile, gate.left, wanted, search->allowed, &search->steps))
            clb_blame(search, gate.left, wanted, blamed);
        if (clb_can_be(profile, gate.right, wanted, search->allowed, &search->steps))
            clb_blame(search, gate.right, wanted, blamed);
    } else if (clb_gate_arity(gate.op) == 2) { /* each side has to */
        clb_blame(search, clb_holds(search, gate.left) != wanted ? gate.left : gate.right, wanted,
                  blamed);
    }
}

static clb_gate clb_first_closed_type(clb_search *search)
{
    const clb_tables *tables = search->profile.tables;
    const clb_pattern_record *rule = clb_view_rules(tables);
    for (uint64_t left = search->rules; left != 0; left >>= 1, rule++) {
        if (left & 1)
            clb_refresh(search, rule->gate);
    }
    if (search->rules != 0)
        clb_private_evaluate_rules(&search->profile);
    for (size_t index = 0; index < search->goal.arg_count; index++) {
        const clb_type *type = &search->goal.args[index].type;
        if (clb_is_in_range(tables, type))
            clb_refresh(search, clb_view_bases(tables)[type->base].gate);
        const clb_gate blocker = clb_type_blocker(&search->profile, *type);
        if (blocker != CLB_ALWAYS)
            return blocker;
    }
    return CLB_ALWAYS;
}

static clb_gate clb_first_closed(clb_search *search)
{
    for (size_t index = 0; index < search->goal.gate_count; index++) {
        if (!clb_holds(search, search->goal.gates[index]))
            return search->goal.gates[index];
    }
    const clb_gate blocker =
        search->goal.arg_count > 0 ? clb_first_closed_type(search) : (clb_gate)CLB_ALWAYS;
    return blocker != CLB_ALWAYS || clb_holds(search, search->rival) ? blocker : search->rival;
}

/* Versions are tried in the order of preference, so a later one has to save a whole option. */
static bool clb_improves(const clb_search *search, unsigned switch_count)
{
    if (!search->found)
        return true;
    const clb_fix *best = search->best;
    if (search->trial.version == best->version)
        return switch_count < best->count;
    return switch_count == search->language_switches && best->version != 0 &&
           best->count > switch_count;
}

/* Brings the rivals' gates up to date. Returns all that the call's outcome depends on, as a number
 * that is not 0, or else 0 if that does not fit. */
static uint64_t clb_refresh_rivals(clb_search *search)
{
    const clb_rivals *rivals = search->goal.rivals;
    /* In the other language, rows are viable that the rivals do not list. */
    if (rivals->is_cut || clb_is_cpp(&search->profile) != clb_is_cpp(search->original)) {
        clb_private_evaluate(&search->profile);
        search->steps += search->profile.tables->gates.count;
        return 0;
    }
    uint64_t state = search->profile.opaque.default_space;
    for (size_t index = 0; index < rivals->count; index++)
        state = state << 1 | clb_refresh(search, rivals->items[index].gate);
    return rivals->count <= 60 ? state : 0;
}

/* Many trials open the same rows, so the latest that failed are remembered. */
static bool clb_resolves(clb_search *search)
{
    const clb_goal *goal = &search->goal;
    const uint64_t state = clb_refresh_rivals(search);
    for (size_t index = 0; index < search->failure_count && index < CLB_KEPT_FAILURES; index++) {
        if (search->failures[index] == state && state != 0)
            return false;
    }
    search->steps += goal->set->count * (goal->arg_count + 1);
    clb_ranked_call call;
    clb_viable_row best;
    clb_private_prepare(&call, &search->profile, goal->set, goal->args, goal->arg_count);
    const clb_status status = clb_private_choose(&call, &best);
    if (status == CLB_OK || status == CLB_GENERIC)
        search->best_row = best.row;
    else
        search->failures[search->failure_count++ % CLB_KEPT_FAILURES] = state;
    return status == CLB_OK || status == CLB_GENERIC;
}

/* An extension switches its twin feature too, and is the name that works in every version. */
static uint16_t clb_best_known_as(const clb_tables *tables, uint16_t flag)
{
    for (uint32_t index = 0; index < tables->flags.count; index++) {
        if (clb_view_flags(tables)[index].twin == flag && index != flag)
            return (uint16_t)index;
    }
    return flag;
}

static void clb_accept_trial(clb_search *search)
{
    if (search->goal.set && !clb_resolves(search))
        return;
    clb_fix *best = search->best;
    *best = search->trial;
    for (size_t index = 0; index < best->count; index++)
        best->switches[index].flag =
            clb_best_known_as(search->profile.tables, best->switches[index].flag);
    search->found = true;
}

static void clb_push_switch(clb_search *search, uint16_t flag, bool on)
{
    clb_put_bit(search->profile.opaque.asked, flag, on);
    search->trial.switches[search->trial.count].flag = flag;
    search->trial.switches[search->trial.count++].on = on;
}

static void clb_extend_trial(clb_search *search)
{
    clb_fix *trial = &search->trial;
    const clb_gate closed = clb_first_closed(search);
    if (closed == CLB_ALWAYS) {
        if (clb_improves(search, trial->count))
            clb_accept_trial(search);
        return;
    }
    clb_blamed_flags blamed;
    blamed.count = 0;
    clb_blame(search, closed, true, &blamed);
    for (size_t index = 0; index < blamed.count; index++) {
        if (search->steps > (size_t)CLB_SEARCH_BUDGET * (index == 0 ? 2 : 1) ||
            trial->count == CLB_MAX_SWITCHES || !clb_improves(search, trial->count + 1U))
            return;
        const uint16_t flag = blamed.flags[index];
        const bool was_on = clb_bit(search->profile.opaque.asked, flag);
        clb_push_switch(search, flag, !was_on);
        clb_extend_trial(search);
        trial->count--;
        clb_put_bit(search->profile.opaque.asked, flag, was_on);
    }
}

static bool clb_might_open(clb_search *search, clb_gate gate)
{
    return clb_can_be(&search->profile, gate, true, search->allowed, &search->steps);
}

static void clb_try_flags(clb_search *search)
{
    const clb_goal *goal = &search->goal;
    for (size_t index = 0; index < goal->gate_count; index++) {
        if (!clb_might_open(search, goal->gates[index]))
            return;
    }
    if (!goal->rivals)
        clb_extend_trial(search);
    for (size_t index = 0; goal->rivals && index < goal->rivals->count; index++) {
        const clb_rival *rival = &goal->rivals->items[index];
        search->rival = rival->gate;
        if (rival->can_win && search->steps < 2 * (size_t)CLB_SEARCH_BUDGET &&
            clb_improves(search, search->trial.count) && clb_might_open(search, rival->gate))
            clb_extend_trial(search);
    }
}

static void clb_try_language(clb_search *search, clb_version version, bool is_cpp)
{
    const clb_tables *tables = search->profile.tables;
    const bool was_cpp = clb_is_cpp(search->original);
    const bool is_own = version == search->original->version && is_cpp == was_cpp;
    if (is_cpp && !is_own && !clb_cpp_at(tables, version))
        return;
    search->profile.version = version;
    search->trial.version = is_own ? 0 : version;
    search->trial.count = 0;
    if (!is_own && (is_cpp || was_cpp))
        clb_push_switch(search, clb_view_languages(tables)->flag, is_cpp);
    search->language_switches = search->trial.count;
    if (clb_improves(search, search->trial.count))
        clb_try_flags(search);
}

static bool clb_try_newer(clb_search *search, unsigned allowed, bool is_cpp, bool wants_oldest)
{
    const clb_tables *tables = search->profile.tables;
    search->allowed = allowed;
    clb_try_language(search, search->original->version, is_cpp);
    for (uint32_t index = 0; index < tables->versions.count; index++) {
        const clb_version version = clb_view_versions(tables)[index];
        const uint64_t built = index < 64 ? search->original->opaque.built_versions >> index : 0;
        const bool is_offered = (built & 1) != 0 || (built == 0 && allowed != 0);
        if (version > search->original->version && is_offered && !(search->found && wants_oldest))
            clb_try_language(search, version, is_cpp);
    }
    return search->found;
}

bool clb_private_try_adding(clb_search *search, bool wants_oldest)
{
    const bool is_cpp = clb_is_cpp(search->original);
    const bool is_device = search->original->opaque.built_versions != 0;
    return (is_device && clb_try_newer(search, 0, is_cpp, true)) ||
           clb_try_newer(search, CLB_MAY_ADD, is_cpp, wants_oldest);
}

static bool clb_try_last_resorts(clb_search *search, bool is_cpp, bool wants_oldest)
{
    const clb_tables *tables = search->profile.tables;
    const unsigned adding = CLB_MAY_ADD | CLB_MAY_ADD_NAMED;
    if (clb_try_newer(search, adding, is_cpp, wants_oldest) || wants_oldest)
        return search->found;
    clb_try_newer(search, adding | CLB_MAY_REMOVE, is_cpp, false);
    for (uint32_t index = tables->versions.count; index > 0 && !search->found; index--) {
        if (clb_view_versions(tables)[index - 1] < search->original->version)
            clb_try_language(search, clb_view_versions(tables)[index - 1], is_cpp);
    }
    return search->found;
}

bool clb_private_try_the_rest(clb_search *search, bool wants_oldest)
{
    const bool is_cpp = clb_is_cpp(search->original);
    return clb_try_last_resorts(search, is_cpp, wants_oldest) ||
           clb_try_newer(search, CLB_MAY_ADD, !is_cpp, wants_oldest) ||
           clb_try_last_resorts(search, !is_cpp, wants_oldest);
}

void clb_private_add_rival(clb_rivals *rivals, clb_gate gate, bool can_win)
{
    for (size_t index = rivals->count; index > 0; index--) {
        if (rivals->items[index - 1].gate == gate && rivals->items[index - 1].can_win >= can_win)
            return;
    }
    const clb_rival rival = {gate, can_win};
    if (rivals->count < CLB_MAX_RIVALS)
        rivals->items[rivals->count++] = rival;
    else
        rivals->is_cut = true;
}

/* A bit for each rule that may apply to the type, in whichever address space it turns out to be. */
static uint64_t clb_rules_for(const clb_profile *profile, const clb_type *given)
{
    const clb_tables *tables = profile->tables;
    clb_type type = clb_type_canonical(profile, *given);
    type.base = clb_checked(tables, given)->base;
    const bool may_move = clb_is_pointer(type) && given->space == CLB_SPACE_DEFAULT;
    uint64_t rules = 0;
    for (uint32_t index = 0; index < tables->rules.count; index++) {
        const clb_pattern_record *rule = &clb_view_rules(tables)[index];
        type.space = may_move ? rule->space : type.space;
        if (clb_pattern_matches(rule, type, clb_view_bases(tables)[type.base].kind))
            rules |= UINT64_C(1) << index;
    }
    return rules;
}

void clb_private_start_search(clb_search *search, const clb_profile *profile, const clb_goal *goal,
                              clb_fix *fix)
{
    search->original = profile;
    search->goal = *goal;
    search->profile = *profile;
    search->rules = 0;
    for (size_t index = 0; index < goal->arg_count; index++)
        search->rules |= clb_rules_for(profile, &goal->args[index].type);
    search->rival = CLB_ALWAYS;
    search->steps = search->failure_count = 0;
    search->found = false;
    search->best = fix;
    search->best_row = 0;
    fix->version = fix->count = 0;
}

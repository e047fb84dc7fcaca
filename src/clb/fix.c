/* The least change to a profile that opens some gates.
 *
 * While a gate is closed, one of the flags that it blames has to be switched, so the search tries
 * each of those in turn, and gives up on a branch once it cannot beat the best so far. */
#include "choose.h"
#include "cost.h"

enum {
    CLB_FIX_MAX_BLAMED = 16,
    CLB_FIX_BUDGET = 20000000 /* gates evaluated in one search, which bounds its time */
};

typedef enum { CLB_FIX_GATES, CLB_FIX_NAME, CLB_FIX_CALL } clb_fix_goal;

typedef struct {
    const clb_profile *original;
    clb_profile profile;
    bool may_remove;

    /* The goal: all of `gates`, the types of `args`, and any row of `name` that takes them. */
    const clb_gate *gates;
    size_t gate_count;
    const clb_arg *args;
    size_t arg_count;
    clb_fix_goal goal;
    clb_name name;
    clb_gate row_gate;

    long budget;
    clb_fix trial;
    bool found;
    clb_fix *best;
    uint32_t best_row;
} clb_fix_search;

typedef struct {
    size_t count;
    uint16_t flags[CLB_FIX_MAX_BLAMED];
} clb_blamed_flags;

static bool clb_is_switched(const clb_fix_search *search, uint16_t flag)
{
    return clb_bit(search->profile.opaque.asked, flag) !=
           clb_bit(search->original->opaque.asked, flag);
}

/* Collects the flags whose switching might give the gate its other value. */
static void clb_blame(const clb_fix_search *search, clb_gate index, clb_blamed_flags *blamed)
{
    const clb_profile *profile = &search->profile;
    const clb_gate_record gate = clb_view_gates(profile->tables)[index];
    const bool open = clb_is_open(profile, index);
    if (gate.op == CLB_GATE_ASKED) {
        if ((!open || search->may_remove) && !clb_is_switched(search, gate.right) &&
            blamed->count < CLB_FIX_MAX_BLAMED)
            blamed->flags[blamed->count++] = gate.right;
    } else if (gate.op == CLB_GATE_FLAG || gate.op == CLB_GATE_NOT) {
        clb_blame(search, gate.left, blamed);
    } else if (gate.op == (open ? CLB_GATE_AND : CLB_GATE_OR)) { /* either side would do */
        clb_blame(search, gate.left, blamed);
        clb_blame(search, gate.right, blamed);
    } else if (gate.op == CLB_GATE_AND || gate.op == CLB_GATE_OR) { /* each side has to */
        clb_blame(search, clb_is_open(profile, gate.left) == open ? gate.left : gate.right, blamed);
    }
}

static clb_gate clb_first_closed(const clb_fix_search *search)
{
    const clb_profile *profile = &search->profile;
    for (size_t index = 0; index < search->gate_count; index++) {
        if (!clb_is_open(profile, search->gates[index]))
            return search->gates[index];
    }
    const size_t blocked = clb_private_blocked_arg(profile, search->args, search->arg_count);
    if (blocked < search->arg_count)
        return clb_type_blocker(profile, search->args[blocked].type);
    return clb_is_open(profile, search->row_gate) ? (clb_gate)CLB_ALWAYS : search->row_gate;
}

/* Versions are tried in the order of preference, so a later one has to save a whole option. */
static bool clb_improves(const clb_fix_search *search, unsigned switch_count)
{
    if (!search->found)
        return true;
    const clb_fix *best = search->best;
    if (search->trial.version == best->version)
        return switch_count < best->count;
    return switch_count == 0 && best->version != 0 && best->count > 0;
}

static void clb_accept_trial(clb_fix_search *search)
{
    uint32_t row = 0;
    if (search->goal == CLB_FIX_CALL) {
        search->budget -= 16L * clb_set_of(search->profile.tables, search->name)->count;
        const clb_status status = clb_private_choose(&search->profile, search->name, search->args,
                                                     search->arg_count, &row);
        if (status != CLB_OK && status != CLB_GENERIC)
            return;
    }
    *search->best = search->trial;
    search->best_row = row;
    search->found = true;
}

static void clb_flip_flag(clb_fix_search *search, uint16_t flag)
{
    uint8_t *asked = search->profile.opaque.asked;
    clb_put_bit(asked, flag, !clb_bit(asked, flag));
    clb_private_evaluate(&search->profile);
    search->budget -= (long)search->profile.tables->gates.count + 1000;
}

/* An extension switches its twin feature too, and is the name that works in every version. */
static uint16_t clb_best_known_as(const clb_tables *tables, uint16_t flag)
{
    for (uint32_t index = 0; index < tables->flags.count; index++) {
        if (index != flag && clb_view_flags(tables)[index].twin == flag)
            return (uint16_t)index;
    }
    return flag;
}

static void clb_extend_trial(clb_fix_search *search)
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
    clb_blame(search, closed, &blamed);
    for (size_t index = 0; index < blamed.count; index++) {
        if (search->budget < 0 || trial->count == CLB_MAX_SWITCHES ||
            !clb_improves(search, trial->count + 1U))
            return;
        const uint16_t flag = blamed.flags[index];
        clb_flip_flag(search, flag);
        trial->switches[trial->count].flag = clb_best_known_as(search->profile.tables, flag);
        trial->switches[trial->count].on = clb_bit(search->profile.opaque.asked, flag);
        trial->count++;
        clb_extend_trial(search);
        trial->count--;
        clb_flip_flag(search, flag);
    }
}

/* A pointer with no address space is private or generic as the fix turns out, so try both. */
static bool clb_might_accept(const clb_profile *profile, clb_arg arg, clb_type param)
{
    if (clb_is_pointer(arg.type) && arg.type.space == CLB_SPACE_DEFAULT)
        arg.type.space = CLB_SPACE_PRIVATE;
    return clb_accepts(profile, &arg, param);
}

static bool clb_is_worth_opening(const clb_fix_search *search, uint32_t row)
{
    const clb_tables *tables = search->profile.tables;
    const clb_traits_record traits = clb_traits_of(tables, row);
    if (search->goal == CLB_FIX_NAME)
        return true;
    if (!clb_takes_count(traits, search->arg_count))
        return false;
    for (size_t index = 0; index < traits.param_count && !(traits.bits & CLB_TRAIT_GENERIC);
         index++) {
        if (!clb_might_accept(&search->profile, search->args[index],
                              clb_param_of(tables, row, index)))
            return false;
    }
    return true;
}

static void clb_try_version(clb_fix_search *search, clb_version version)
{
    search->trial.version = version == search->original->version ? 0 : version;
    if (!clb_improves(search, 0))
        return;
    if (version != search->profile.version)
        clb_profile_move(&search->profile, version, search->profile.target);
    if (search->goal == CLB_FIX_GATES) {
        clb_extend_trial(search);
        return;
    }
    const clb_tables *tables = search->profile.tables;
    const clb_set_record *set = clb_set_of(tables, search->name);
    uint8_t tried[CLB_MAX_GATES / 8] = {0};
    for (uint32_t row = set->first; row < set->first + set->count && search->budget >= 0; row++) {
        search->row_gate = clb_traits_of(tables, row).gate;
        if (!clb_bit(tried, search->row_gate) && clb_is_worth_opening(search, row)) {
            clb_put_bit(tried, search->row_gate, true);
            clb_extend_trial(search);
        }
    }
}

static void clb_start_search(clb_fix_search *search, const clb_profile *profile, clb_fix *fix)
{
    search->original = profile;
    search->profile = *profile;
    search->may_remove = search->found = false;
    search->gates = NULL;
    search->args = NULL;
    search->gate_count = search->arg_count = 0;
    search->goal = CLB_FIX_GATES;
    search->name = search->best_row = 0;
    search->row_gate = CLB_ALWAYS;
    search->budget = CLB_FIX_BUDGET;
    search->trial.count = 0;
    search->best = fix;
    fix->version = fix->count = 0;
}

static bool clb_try_newer_versions(clb_fix_search *search, bool stop_at_first)
{
    const clb_tables *tables = search->profile.tables;
    clb_try_version(search, search->original->version);
    for (uint32_t index = 0; index < tables->versions.count; index++) {
        const clb_version version = clb_version_at(tables, index);
        if (version > search->original->version && !(search->found && stop_at_first))
            clb_try_version(search, version);
    }
    return search->found;
}

bool clb_fix_call(const clb_profile *profile, const clb_call *call, clb_fix *fix,
                  clb_overload *overload)
{
    clb_fix_search search;
    clb_start_search(&search, profile, fix);
    search.goal = CLB_FIX_CALL;
    search.args = call->args;
    search.arg_count = call->count;
    if (!clb_name_find(profile->tables, call->name.data, call->name.length, &search.name) ||
        !clb_try_newer_versions(&search, false))
        return false;
    *overload = clb_overload_at(search.name, search.best_row);
    return true;
}

bool clb_fix_type(const clb_profile *profile, clb_type type, clb_fix *fix)
{
    const clb_arg arg = {type, CLB_VARIABLE, {0, 0, 0}};
    clb_fix_search search;
    clb_start_search(&search, profile, fix);
    search.args = &arg;
    search.arg_count = 1;
    return clb_try_newer_versions(&search, false);
}

/* Adds if that is enough, else removes too, else goes back to an older version. */
static bool clb_try_everything(clb_fix_search *search)
{
    const clb_tables *tables = search->profile.tables;
    if (clb_try_newer_versions(search, false))
        return true;
    search->may_remove = true;
    clb_try_newer_versions(search, false);
    for (uint32_t index = tables->versions.count; index > 0 && !search->found; index--) {
        if (clb_version_at(tables, index - 1) < search->original->version)
            clb_try_version(search, clb_version_at(tables, index - 1));
    }
    return search->found;
}

bool clb_fix_name(const clb_profile *profile, clb_name name, clb_fix *fix)
{
    clb_fix_search search;
    clb_start_search(&search, profile, fix);
    search.goal = CLB_FIX_NAME;
    search.name = name;
    return clb_try_everything(&search);
}

bool clb_fix_gates(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix)
{
    clb_fix_search search;
    clb_start_search(&search, profile, fix);
    search.gates = gates;
    search.gate_count = count;
    return clb_try_everything(&search);
}

bool clb_fix_oldest(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix)
{
    clb_fix_search search;
    clb_start_search(&search, profile, fix);
    search.gates = gates;
    search.gate_count = count;
    return clb_try_newer_versions(&search, true);
}

void clb_fix_apply(clb_profile *profile, const clb_fix *fix)
{
    for (size_t index = 0; index < fix->count; index++)
        clb_ask(profile, fix->switches[index].flag, fix->switches[index].on);
    clb_profile_move(profile, fix->version != 0 ? fix->version : profile->version, profile->target);
}

size_t clb_fix_format(const clb_tables *tables, const clb_fix *fix, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    if (fix->version != 0) {
        clb_private_put(&writer, "-cl-std=");
        clb_private_put_version(&writer, fix->version);
        clb_private_put(&writer, fix->count > 0 ? " " : "");
    }
    for (size_t index = 0; index < fix->count; index++) {
        clb_private_put(&writer, index == 0 ? "-cl-ext=" : ",");
        clb_put_char(&writer, fix->switches[index].on ? '+' : '-');
        clb_private_put(&writer, clb_flag_name(tables, fix->switches[index].flag));
    }
    return clb_private_finish(&writer);
}

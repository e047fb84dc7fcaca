/* --needs: the least version and flags under which all of a kernel's builtins exist. */
#include "audit.h"
#include "calls.h"
#include "clbuiltins/platform.h"
#include "query/print/print.h"

typedef struct {
    job *job;
    clb_profile bare; /* the oldest version, with every flag off */
    map seen;
    VECTOR(clb_gate) gates;
    bool is_met;
    clb_fix fix;
    clb_profile least; /* `bare` in the language that was found, with the fix */
} need;

static bool meets_gates(const need *self, const clb_profile *profile)
{
    for (size_t index = 0; index < self->gates.count; index++) {
        if (!clb_gate_holds(profile, self->gates.items[index]))
            return false;
    }
    return true;
}

/* Starts with every flag on, and drops each that can be spared. */
static bool prune_flags(need *self, clb_profile profile)
{
    clb_profile_set(&profile, "all", strlen("all"), true);
    if (!meets_gates(self, &profile))
        return false;
    self->fix = (clb_fix){0};
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(profile.tables, index)); index++) {
        clb_profile without = profile;
        clb_profile_set(&without, flag, strlen(flag), false);
        if (meets_gates(self, &without))
            profile = without;
        if (meets_gates(self, &without) || clb_profile_has(&self->bare, flag, strlen(flag)))
            continue;
        if (self->fix.count == CLB_MAX_SWITCHES)
            return false;
        self->fix.switches[self->fix.count].flag = (uint16_t)index;
        self->fix.switches[self->fix.count++].on = true;
    }
    return true;
}

/* Finds an answer, though perhaps not the least, where the search gives up. */
static bool prune_languages(need *self)
{
    clb_language language;
    for (size_t index = 0; clb_language_at(self->bare.tables, index, &language); index++) {
        clb_profile_set_language(&self->least, language);
        if (prune_flags(self, self->least))
            return true;
    }
    return false;
}

/* A fix names C++ by a flag, which -cl-std stands for in the answer. */
static void drop_language_flag(need *self)
{
    clb_profile plain = self->least;
    clb_profile_set_language(&plain, (clb_language){.version = plain.version});
    uint16_t kept = 0;
    for (size_t index = 0; index < self->fix.count; index++) {
        const char *flag = clb_flag_name(plain.tables, self->fix.switches[index].flag);
        if (clb_profile_has(&plain, flag, strlen(flag)) ==
            clb_profile_has(&self->least, flag, strlen(flag)))
            self->fix.switches[kept++] = self->fix.switches[index];
    }
    self->fix.count = kept;
}

static void solve(need *self)
{
    self->least = self->bare;
    self->is_met = clb_fix_oldest(&self->bare, self->gates.items, self->gates.count, &self->fix) ||
                   prune_languages(self);
    if (!self->is_met)
        return;
    clb_fix_apply(&self->least, &self->fix);
    drop_language_flag(self);
    self->fix.version = self->least.version;
}

static void add_gate(need *self, clb_overload overload)
{
    const clb_gate gate = clb_describe(self->bare.tables, overload).gate;
    if (map_intern(self->job, &self->seen, BYTES(gate)) == self->gates.count)
        APPEND(self->job, self->gates, gate);
}

/* Of the overloads that fit one call, the one that adds least to what the others need. */
static clb_overload cheapest(const need *self, const overload_list *overloads)
{
    const clb_overload *open = first_open(&self->least, overloads);
    if (open)
        return *open;
    clb_overload best = overloads->items[0];
    size_t best_cost = SIZE_MAX;
    for (size_t index = 0; index < overloads->count; index++) {
        const clb_gate gate = clb_describe(self->bare.tables, overloads->items[index]).gate;
        clb_fix fix;
        if (!clb_fix_oldest(&self->least, &gate, 1, &fix))
            continue;
        const size_t cost = (size_t)fix.version * CLB_MAX_SWITCHES + fix.count;
        best = cost < best_cost ? overloads->items[index] : best;
        best_cost = cost < best_cost ? cost : best_cost;
    }
    return best;
}

/* The calls that leave no choice come first, since they decide what the others cost. */
static void collect_needs(const session *session, use_list calls, need *self, answer *reply)
{
    job *job = session->job;
    symbol_reader reader = {.session = session};

    VECTOR(overload_list) choices = {0};
    size_t unknown = 0;
    for (size_t index = 0; index < calls.count; index++) {
        const symbol_match match = identify_call(&reader, &calls.items[index]);
        if (match.status != CLB_OK) {
            warn_of_unknown_call(session, calls.items[index].label, &match, &unknown);
        } else if (match.overloads.count > 1) {
            APPEND(job, choices, match.overloads);
        } else {
            APPEND(job, reply->overloads, match.overloads.items[0]);
            add_gate(self, match.overloads.items[0]);
        }
    }
    solve(self);
    for (size_t index = 0; index < choices.count && self->is_met; index++) {
        const clb_overload chosen = cheapest(self, &choices.items[index]);
        APPEND(job, reply->overloads, chosen);
        add_gate(self, chosen);
        if (!meets_gates(self, &self->least))
            solve(self);
    }
}

/* Two symbols may stand for one overload, as its mangled and its lowered name do. */
static void drop_repeats(job *job, answer *reply)
{
    map seen = {0};
    size_t kept = 0;
    for (size_t index = 0; index < reply->overloads.count; index++) {
        const clb_overload overload = reply->overloads.items[index];
        if (map_intern(job, &seen, BYTES(overload)) == kept)
            reply->overloads.items[kept++] = overload;
    }
    reply->overloads.count = kept;
}

/* They start from -all, since a symbol may exist only where a feature is off. */
static const char *options_of(const need *self)
{
    buffer options = {0};
    buffer_put(self->job, &options, "-cl-std=");
    FORMAT(self->job, &options, clb_profile_language_name, &self->least);
    buffer_put(self->job, &options, " -cl-ext=-all");
    for (size_t index = 0; index < self->fix.count; index++)
        buffer_printf(self->job, &options, ",+%s",
                      clb_flag_name(self->least.tables, self->fix.switches[index].flag));
    return options.items;
}

void print_needs(session *session, source *file)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    struct session least = *session;
    const use_list calls = read_calls(&least, file, true);
    need *found = NEW(job, need, 1);
    found->job = job;
    clb_profile_init(&found->bare, tables, clb_version_at(tables, 0), least.profile.target);
    clb_profile_set(&found->bare, "all", strlen("all"), false);
    answer reply = {.query = text_of(file->path), .kind = QUERY_SYMBOL};
    collect_needs(&least, calls, found, &reply);
    drop_repeats(job, &reply);
    if (found->is_met) {
        reply.need = &found->fix;
        reply.need_options = options_of(found);
    } else {
        reply.status = STATUS_NO_MATCH;
        buffer_put(job, &reply.message,
                   "no one version and set of flags has all of these symbols, as far as a bounded "
                   "search can tell");
    }
    least.profile = found->least;
    print_answer(&least, &reply);
    session->all_ok = least.all_ok;
}

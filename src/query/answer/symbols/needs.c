/* --needs: the least version and flags under which a profile has all that a kernel demands. */
#include "clbuiltins/platform.h"
#include "symbols.h"

typedef struct {
    job *job;
    clb_profile bare; /* the oldest version, with every flag off */
    gate_list gates;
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
    set_flag(&profile, "all", true);
    if (!meets_gates(self, &profile))
        return false;
    self->fix = (clb_fix){0};
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(profile.tables, index)); index++) {
        clb_profile without = profile;
        set_flag(&without, flag, false);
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

/* Where the library's bounded search gives up, this still finds flags that suffice. */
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

/* A fix switches to C++ with a flag. The answer says that with -cl-std, so the flag is dropped. */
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

/* Of the gates that would each do, the one that adds least to what the others need. */
static clb_gate cheapest(const need *self, const demand *wanted)
{
    clb_gate best = blocker_of(&self->least, wanted);
    size_t best_cost = SIZE_MAX;
    for (size_t index = 0; index < wanted->gates.count; index++) {
        clb_fix fix;
        if (!clb_fix_oldest(&self->least, &wanted->gates.items[index], 1, &fix))
            continue;
        const size_t cost = (size_t)fix.version * CLB_MAX_SWITCHES + fix.count;
        best = cost < best_cost ? wanted->gates.items[index] : best;
        best_cost = cost < best_cost ? cost : best_cost;
    }
    return best;
}

/* The demands that leave no choice come first, since they decide what the others cost. A newer
 * version may undo what an older one had, so the others are tried until all are met together. */
static void meet_demands(need *self, const demand_list *all)
{
    for (size_t index = 0; index < all->count; index++) {
        if (all->items[index].gates.count == 1)
            add_gate(self->job, &self->gates, all->items[index].gates.items[0]);
    }
    solve(self);
    for (size_t index = 0, met = 0; met < all->count && self->is_met;
         index = (index + 1) % all->count) {
        met++;
        if (blocker_of(&self->least, &all->items[index]) == CLB_ALWAYS)
            continue;
        add_gate(self->job, &self->gates, cheapest(self, &all->items[index]));
        solve(self);
        met = 0;
    }
}

/* The options start from -all, since a symbol may exist only where a feature is off. */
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

/* Says which overload or other demand needs what. */
static void list_demands(const need *self, const demands *found, answer *reply)
{
    job *job = self->job;
    const clb_version version = found->spirv_version;
    map seen = {0};
    map lines = {0};
    if (version != 0)
        map_intern(job, &lines, format_text(job, "SPIR-V %d.%d", version / 100, version / 10 % 10));
    for (size_t index = 0; index < found->all.count; index++) {
        const demand *wanted = &found->all.items[index];
        const clb_overload *open = first_open(&self->least, &wanted->match.overloads);
        if (open && add_new(job, &seen, 0, BYTES(*open)))
            APPEND(job, reply->overloads, *open);
        const clb_gate gate = blocker_of(&self->bare, wanted);
        const bool is_waived = wanted->gates.count > 1 && !clb_gate_holds(&self->least, gate);
        if (is_call(wanted) || gate == CLB_ALWAYS || is_waived)
            continue;
        buffer line = {0};
        buffer_printf(job, &line, "%.*s needs ", WHOLE(wanted->label));
        FORMAT(job, &line, clb_gate_format, self->bare.tables, gate);
        map_intern(job, &lines, buffer_text(&line));
    }
    for (size_t index = 0; index < lines.entries.count; index++)
        APPEND(job, reply->other_needs, map_key(&lines, index));
}

answer_list answer_needs(session *session, const compiled_code *code)
{
    job *job = session->job;
    take_target(session, code);
    session->device = NULL; /* which has no say in what a kernel needs */
    const demands found = find_demands(session, code, true);
    need *self = NEW(job, need, 1);
    self->job = job;
    self->bare = bare_profile(&session->profile, clb_version_at(session->profile.tables, 0));
    meet_demands(self, &found.all);
    session->profile = self->least;

    answer reply = {.query = text_of(code->file->path), .kind = QUERY_SYMBOL};
    if (self->is_met) {
        list_demands(self, &found, &reply);
        reply.need = &self->fix;
        reply.need_options = options_of(self);
    } else {
        reply.status = STATUS_NO_MATCH;
        buffer_put(job, &reply.message,
                   "no one version and set of flags has all of these symbols, as far as a bounded "
                   "search can tell");
    }
    answer_list replies = {0};
    APPEND(job, replies, reply);
    for (size_t index = 0; index < found.refused.count; index++)
        APPEND(job, replies, found.refused.items[index]);
    return replies;
}

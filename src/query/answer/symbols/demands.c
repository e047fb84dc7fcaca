/* From what compiled code shows to what it demands of a profile. */
#include "cli/usage.h"
#include "query/setup/setup.h"
#include "symbols.h"

enum { SEEN_CALL, SEEN_OTHER, SEEN_REFUSAL };

typedef struct {
    const session *session;
    demands found;
    map seen;
} finder;

clb_gate blocker_of(const clb_profile *profile, const demand *wanted)
{
    if (wanted->gates.count == 0)
        return clb_type_blocker(profile, wanted->type);
    for (size_t index = 0; index < wanted->gates.count; index++) {
        if (clb_gate_holds(profile, wanted->gates.items[index]))
            return CLB_ALWAYS;
    }
    return wanted->gates.items[0];
}

void take_target(session *session, const compiled_code *code)
{
    const clb_tables *tables = session->profile.tables;
    const clb_target target = code->profile.target;
    const bool is_alike = code->is_module
                              ? clb_target_pointer_bits(tables, target) ==
                                    clb_target_pointer_bits(tables, session->profile.target)
                              : target == session->profile.target;
    if (session->is_target_named && !is_alike)
        print_warning(session->job, "%s is compiled for %s, so --target has no effect",
                      code->file->path, clb_target_name(tables, target));
    clb_profile_move(&session->profile, session->profile.version, target);
}

static void add_other(finder *self, demand added)
{
    job *job = self->session->job;
    buffer key = {0};
    buffer_add(job, &key, added.label);
    for (size_t index = 0; index < added.gates.count; index++)
        buffer_add(job, &key, BYTES(added.gates.items[index]));
    if (add_new(job, &self->seen, SEEN_OTHER, buffer_text(&key)))
        APPEND(job, self->found.all, added);
}

static void add_type(finder *self, clb_type type)
{
    buffer label = {0};
    buffer_put(self->session->job, &label, "the type ");
    FORMAT(self->session->job, &label, clb_type_format, self->session->profile.tables, type);
    add_other(self, (demand){buffer_text(&label), .type = type});
}

/* ---- What a module declares ---- */

static void refuse_unsure(finder *self, clb_text label, const char *message)
{
    answer reply = {.query = label, .kind = QUERY_SYMBOL, .status = STATUS_UNKNOWN};
    buffer_put(self->session->job, &reply.message, message);
    if (add_new(self->session->job, &self->seen, SEEN_REFUSAL, label))
        APPEND(self->session->job, self->found.refused, reply);
}

/* Any of the `waivers` will do in place of the need's own gate. */
static void add_module_need(finder *self, const clb_need *need, gate_list waivers)
{
    static const char *const kinds[] = {[CLB_NEED_CAPABILITY] = "the capability",
                                        [CLB_NEED_EXTENSION] = "the extension",
                                        [CLB_NEED_TYPE] = "a type of the opcode",
                                        [CLB_NEED_VARIABLE] = "a program-scope variable in",
                                        [CLB_NEED_SCOPE] = "the scope",
                                        [CLB_NEED_ATOMIC_ORDER] = "an atomic with the order",
                                        [CLB_NEED_FENCE_ORDER] = "a fence with the order"};
    job *job = self->session->job;
    if (need->kind == CLB_NEED_VERSION) {
        self->found.spirv_version = (clb_version)need->number;
        return;
    }
    if (need->kind == CLB_NEED_TYPE && need->is_known) {
        add_type(self, need->type);
        return;
    }
    demand added = {.label = *need->name != '\0'
                                 ? format_text(job, "%s %s", kinds[need->kind], need->name)
                                 : format_text(job, "%s %u", kinds[need->kind], need->number)};
    if (!need->is_known) {
        refuse_unsure(self, added.label,
                      "no version or extension of OpenCL is known to promise it");
    } else if (need->is_queried && self->session->device) {
        refuse_unsure(
            self, added.label,
            "only the driver can tell whether it has this, in CL_DEVICE_SPIRV_EXTENSIONS_KHR");
    } else if (need->gate != CLB_ALWAYS) {
        add_gate(job, &added.gates, need->gate);
        for (size_t index = 0; index < waivers.count; index++)
            add_gate(job, &added.gates, waivers.items[index]);
        add_other(self, added);
    }
}

/* ---- The constants in a call ---- */

/* A constant order or scope needs its feature, unless the instruction also fits an overload with no
 * such parameter: atomic_add has the device's scope even where the explicit atomics cannot. */
static void add_operands(finder *self, const symbol_match *match)
{
    const session *session = self->session;
    const clb_instruction *given = match->instruction;
    gate_list waivers = {0};
    chosen_operands chosen = {0};
    for (size_t index = 0; index < match->overloads.count; index++) {
        const clb_overload overload = match->overloads.items[index];
        const chosen_operands own = operands_chosen_by(session, overload);
        chosen = (chosen_operands){chosen.scopes | own.scopes, chosen.orders | own.orders};
        if ((own.scopes | own.orders) == 0)
            add_gate(session->job, &waivers, gate_of(&session->profile, overload));
    }
    const clb_need_kind order =
        given->operands[0].type.flags & CLB_POINTER ? CLB_NEED_ATOMIC_ORDER : CLB_NEED_FENCE_ORDER;
    for (size_t at = 0; at < given->count; at++) {
        const clb_spirv_operand *operand = &given->operands[at];
        if (!((chosen.scopes | chosen.orders) >> at & 1) ||
            (operand->kind != CLB_OPERAND_CONSTANT && operand->kind != CLB_OPERAND_SEMANTICS))
            continue;
        const clb_need need =
            clb_spirv_need(session->library.spirv, chosen.scopes >> at & 1 ? CLB_NEED_SCOPE : order,
                           operand->value, "");
        add_module_need(self, &need, waivers);
    }
}

/* A constant that is passed as an enum needs what its enumerator does. */
static void add_enumerators(finder *self, clb_overload overload, const constant_args *args)
{
    const clb_objects *library = &self->session->library;
    const size_t count = clb_describe(library->tables, overload).param_count;
    for (size_t at = 0; at < count && at < CLB_MAX_OPERANDS; at++) {
        const uint16_t base = clb_param(library->tables, overload, at).base;
        if (!(args->known >> at & 1) || clb_base_kind(library->tables, base) != CLB_KIND_ENUM)
            continue;
        demand added = {0};
        clb_definition known;
        for (size_t index = 0; clb_definition_at(library->constants, index, &known); index++) {
            if (known.kind == CLB_DEFINES_ENUMERATOR && known.type.base == base &&
                known.integer == args->values[at]) {
                added.label = added.gates.count == 0 ? text_of(known.name) : added.label;
                add_gate(self->session->job, &added.gates, known.gate);
            }
        }
        if (added.gates.count > 0)
            add_other(self, added);
    }
}

/* ---- Calls ---- */

/* The nearest overload is named but not listed, since the code does not call it. */
static answer refuse_call(const session *session, clb_text label, const symbol_match *match)
{
    answer reply = {.query = label, .kind = QUERY_SYMBOL};
    answer alone = reply;
    answer_match(session, label, match, &reply);
    if (match->status == CLB_NO_MATCH)
        answer_symbol(session, label, &alone);
    if (alone.overloads.count > 0)
        buffer_printf(session->job, &reply.message, "; %s", alone.message.items);
    return reply;
}

static void add_call(finder *self, clb_text label, const symbol_match *match)
{
    const session *session = self->session;
    job *job = session->job;
    const overload_list *overloads = &match->overloads;
    if (match->status != CLB_OK) {
        if (add_new(job, &self->seen, SEEN_REFUSAL, label))
            APPEND(job, self->found.refused, refuse_call(session, label, match));
        return;
    }
    if (match->instruction)
        add_operands(self, match);
    const size_t size = overloads->count * sizeof *overloads->items;
    if (!add_new(job, &self->seen, SEEN_CALL, clb_slice((const char *)overloads->items, size)))
        return;
    demand added = {.label = label, .match = *match};
    for (size_t index = 0; index < overloads->count; index++)
        add_gate(job, &added.gates, gate_of(&session->profile, overloads->items[index]));
    APPEND(job, self->found.all, added);
}

/* A name with a leading underscore is the implementation's, so a builtin may hide behind it. */
static bool is_users_own(const session *session, clb_text symbol, const symbol_match *match)
{
    if (match->status == CLB_OK || match->status == CLB_NO_MATCH || text_find(symbol, SPIRV_PREFIX))
        return false;
    if (!text_starts_with(symbol, "?"))
        return !text_starts_with(likely_prefix(session, symbol), "_");
    clb_text rest = text_skip(symbol, 1); /* Microsoft's mangling has the name before an @ */
    return !is_builtin(session, text_cut(&rest, '@'));
}

static void add_own_call(finder *self, clb_text symbol)
{
    const session *session = self->session;
    job *job = session->job;
    if (!add_new(job, &self->seen, SEEN_REFUSAL, symbol))
        return;
    clb_signature read;
    for (size_t index = 0, count = read_signature(session, symbol, &read) ? read.count : 0;
         index < count; index++) {
        if (read.params[index].type.base != CLB_BASE_OTHER && !read.has_unsure_space)
            add_type(self, read.params[index].type);
    }
    if (++self->found.own_calls == MAX_WARNINGS + 1)
        print_warning(job, "only the first %d calls that are not counted are shown", MAX_WARNINGS);
    if (self->found.own_calls > MAX_WARNINGS)
        return;
    buffer shown = {0};
    buffer_add_printable(job, &shown, symbol);
    const clb_text prefix = likely_prefix(session, symbol);
    if (prefix.length > 0)
        print_warning(job, "%s is not counted" HINT "it is a builtin with --symbol-prefix=%.*s",
                      shown.items, WHOLE(prefix));
    else
        print_warning(job, "%s is not counted: it is no known builtin", buffer_text(&shown).data);
}

/* What Clang and linkers refer to of their own accord. */
static bool is_tools_own(clb_text symbol)
{
    return text_starts_with(symbol, "llvm.") || clb_text_is(symbol, "_GLOBAL_OFFSET_TABLE_") ||
           clb_text_is(symbol, "__translate_sampler_initializer");
}

static void add_site(finder *self, const call_site *site, uint32_t bits, bool counts_defined)
{
    const session *session = self->session;
    const bool is_defined =
        (bits & SYMBOL_DEFINED) && ((bits & SYMBOL_OFFERED) || !(bits & SYMBOL_CALLED));
    if (is_tools_own(site->symbol) || (is_defined && !counts_defined))
        return;
    symbol_match match = identify_symbol(session, site->symbol);
    if (match.instruction && site->args.known != 0)
        match = identify_with_constants(session, match.instruction, &site->args);
    if (match.status != CLB_OK &&
        (is_defined || (match.instruction && match.instruction->ordinary)))
        return;
    if (is_users_own(session, site->symbol, &match)) {
        add_own_call(self, site->symbol);
        return;
    }
    add_call(self, site->symbol, &match);
    if (match.status == CLB_OK && !match.instruction)
        add_enumerators(self, match.overloads.items[0], &site->args);
}

demands find_demands(const session *session, const compiled_code *code, bool counts_defined)
{
    job *job = session->job;
    finder self = {.session = session};
    for (size_t index = 0; index < code->needs.count; index++)
        add_module_need(&self, &code->needs.items[index], (gate_list){0});
    for (size_t index = 0; index < code->symbols.entries.count; index++) {
        const uint32_t bits = code->symbols.entries.items[index].value;
        if (!(bits & SYMBOL_HAS_SITE))
            add_site(&self, &(call_site){.symbol = map_key(&code->symbols, index)}, bits,
                     counts_defined);
    }
    for (size_t index = 0; index < code->sites.count; index++) {
        const call_site *site = &code->sites.items[index];
        add_site(&self, site, map_find(&code->symbols, 0, site->symbol)->value, counts_defined);
    }
    for (size_t index = 0; index < code->instructions.count; index++) {
        const symbol_match match = identify_instruction(session, &code->instructions.items[index]);
        buffer label = {0};
        FORMAT(job, &label, clb_spirv_format, session->profile.tables, session->library.spirv,
               match.instruction);
        add_call(&self, buffer_text(&label), &match);
    }
    return self.found;
}

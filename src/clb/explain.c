/* One line that says why a call is refused. */
#include "choose.h"
#include "cost.h"
#include "overload.h"

enum { EXPLAIN_MAX_LISTED = 3, EXPLAIN_MAX_QUOTED = 80 };

typedef struct {
    const clb_profile *profile;
    const clb_call *call;
    clb_writer writer;
} explanation;

static void say(explanation *out, const char *words)
{
    clb_private_put(&out->writer, words);
}

static void say_overload(explanation *out, clb_overload overload)
{
    clb_private_put_text(&out->writer, clb_name_text(out->profile->tables, overload.name));
    clb_private_put_params(&out->writer, out->profile->tables, overload, "");
}

static void say_gate(explanation *out, clb_gate gate)
{
    clb_writer *writer = &out->writer;
    say(out, " needs ");
    writer->length += clb_gate_format_short(out->profile, gate, clb_tail(writer), clb_room(writer));
}

/* An argument as it was spelled, with the profile's defaults written out. */
static void say_argument(explanation *out, size_t index)
{
    clb_type type = clb_type_canonical(out->profile, out->call->args[index].type);
    type.base = out->call->args[index].type.base;
    say(out, "argument ");
    clb_private_put_number(&out->writer, index + 1);
    say(out, " is ");
    clb_private_put_type(&out->writer, out->profile->tables, type);
}

static void say_separator(explanation *out, size_t index, size_t count, const char *last)
{
    if (index > 0)
        say(out, index + 1 == count ? last : ", ");
}

static void explain_unknown(explanation *out)
{
    clb_text name = out->call->name;
    clb_name alike[EXPLAIN_MAX_LISTED];
    const size_t count =
        clb_nearest_names(out->profile, name.data, name.length, alike, EXPLAIN_MAX_LISTED);
    const bool is_long = name.length > EXPLAIN_MAX_QUOTED;
    name.length = is_long ? (size_t)EXPLAIN_MAX_QUOTED : name.length;
    say(out, "no builtin is named '");
    clb_private_put_text(&out->writer, name);
    say(out, is_long ? "...'" : "'");
    for (size_t index = 0; index < count && index < EXPLAIN_MAX_LISTED; index++) {
        say(out, index == 0 ? "; did you mean " : "");
        say_separator(out, index, count, " or ");
        clb_private_put_text(&out->writer, clb_name_text(out->profile->tables, alike[index]));
    }
    say(out, count > 0 ? "?" : "");
}

static void explain_count(explanation *out, const clb_mismatch *nearest)
{
    const clb_tables *tables = out->profile->tables;
    const clb_info info = clb_describe(tables, nearest->overload);
    const bool is_short = out->call->count < info.param_count;
    say(out, is_short ? "too few arguments: " : "too many arguments: ");
    say_overload(out, nearest->overload);
    say(out, is_short ? " takes " : " has no place for ");
    clb_private_put_type(&out->writer, tables,
                         is_short ? clb_param(tables, nearest->overload, nearest->argument)
                                  : out->call->args[nearest->argument].type);
    say(out, " as argument ");
    clb_private_put_number(&out->writer, nearest->argument + 1);
}

static void explain_mismatch(explanation *out)
{
    const clb_tables *tables = out->profile->tables;
    clb_mismatch nearest;
    clb_nearest_overload(out->profile, out->call, &nearest);
    if (nearest.fault != CLB_WRONG_COUNT) {
        static const char hows[][34] = {"", ", with the wrong access qualifier",
                                        ", in the wrong address space", ", of the wrong width", ""};
        say_argument(out, nearest.argument);
        say(out, hows[nearest.fault]);
        say(out, ": ");
        say_overload(out, nearest.overload);
        say(out, " takes ");
        clb_private_put_type(&out->writer, tables,
                             clb_param(tables, nearest.overload, nearest.argument));
    } else if (!clb_takes_count(clb_traits_of(tables, nearest.overload.opaque), out->call->count)) {
        explain_count(out, &nearest);
    } else {
        say(out, "no one overload fits; the nearest is ");
        say_overload(out, nearest.overload);
    }
}

/* Incompatible pointers tie as well, and then a cast would only hide the mistake. */
static bool has_wrong_pointer(const explanation *out, clb_overload overload)
{
    const clb_tables *tables = out->profile->tables;
    for (size_t index = 0; index < clb_traits_of(tables, overload.opaque).param_count; index++) {
        const clb_operand from = clb_operand_of(out->profile, &out->call->args[index]);
        if (clb_is_pointer(from.type) &&
            (clb_private_rare_cost(out->profile, &from, clb_param(tables, overload, index)) &
             CLB_COST_ERROR))
            return true;
    }
    return false;
}

static void explain_tie(explanation *out)
{
    clb_overload tied[EXPLAIN_MAX_LISTED];
    const size_t count = clb_ties(out->profile, out->call, tied, EXPLAIN_MAX_LISTED);
    const size_t listed = count <= EXPLAIN_MAX_LISTED ? count : 2;
    say(out, "the call is ambiguous: ");
    for (size_t index = 0; index < listed; index++) {
        say_separator(out, index, count, " and ");
        say_overload(out, tied[index]);
    }
    if (listed < count) {
        say(out, " and ");
        clb_private_put_number(&out->writer, count - listed);
        say(out, " more");
    }
    say(out, " tie; ");
    if (count > 0 && has_wrong_pointer(out, tied[0]))
        explain_mismatch(out);
    else
        say(out, "cast the arguments to the types of one");
}

static void explain_gate(explanation *out)
{
    const clb_call *call = out->call;
    clb_fix fix;
    clb_overload meant;
    const bool fixable = clb_fix_call(out->profile, call, &fix, &meant);
    const size_t blocked = clb_private_blocked_arg(out->profile, call->args, call->count);
    if (blocked < call->count) {
        say_argument(out, blocked);
        say(out, ", which");
        say_gate(out, clb_type_blocker(out->profile, call->args[blocked].type));
        say(out, fixable ? "; for " : "; and ");
    }
    if (!fixable) {
        explain_mismatch(out);
        return;
    }
    say_overload(out, meant);
    if (blocked == call->count) {
        say_gate(out, clb_describe(out->profile->tables, meant).gate);
        say(out, ";");
    }
    say(out, " add ");
    clb_writer *writer = &out->writer;
    writer->length +=
        clb_fix_format(out->profile->tables, &fix, clb_tail(writer), clb_room(writer));
}

size_t clb_explain(const clb_profile *profile, const clb_call *call, char *buffer, size_t size)
{
    explanation out = {profile, call, clb_writer_on(buffer, size)};
    clb_overload overload;
    const clb_status status = clb_resolve(profile, call->name.data, call->name.length, call->args,
                                          call->count, &overload);
    if (status == CLB_UNKNOWN) {
        explain_unknown(&out);
    } else if (status == CLB_AMBIGUOUS) {
        explain_tie(&out);
    } else if (status == CLB_DISABLED) {
        explain_gate(&out);
    } else if (status == CLB_NO_MATCH) {
        explain_mismatch(&out);
    } else if (status == CLB_GENERIC) {
        clb_private_put_text(&out.writer, call->name);
        say(&out, " is generic over user types, so the compiler must check a call itself");
    }
    return clb_private_finish(&out.writer);
}

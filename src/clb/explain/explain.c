/* One line that says why a call is refused. */
#include "explain.h"

enum { CLB_EXPLAIN_MAX_LISTED = 3, CLB_EXPLAIN_MAX_QUOTED = 80 };

typedef struct {
    const clb_profile *profile;
    const clb_call *call;
    clb_writer writer;
    clb_name name;
    clb_ranked_call ranked;
} clb_explanation;

static void clb_say(clb_explanation *out, const char *words)
{
    clb_private_put(&out->writer, words);
}

static void clb_say_overload(clb_explanation *out, clb_overload overload)
{
    clb_private_put_text(&out->writer, clb_name_text(out->profile->tables, overload.name));
    clb_private_put_params(&out->writer, out->profile->tables, overload, "");
}

static void clb_say_gate(clb_explanation *out, clb_gate gate)
{
    clb_writer *writer = &out->writer;
    clb_say(out, " needs ");
    writer->length += clb_gate_format_short(out->profile, gate, clb_tail(writer), clb_room(writer));
}

/* An argument as it was spelled, with the profile's defaults written out. */
static void clb_say_argument(clb_explanation *out, size_t index)
{
    const clb_type *given = &out->call->args[index].type;
    clb_type type = clb_type_canonical(out->profile, *given);
    type.base = given->base;
    clb_say(out, "argument ");
    clb_private_put_number(&out->writer, index + 1);
    clb_say(out, " is ");
    if (clb_is_in_range(out->profile->tables, given))
        clb_private_put_type(&out->writer, out->profile->tables, type);
    else
        clb_say(out, "no valid type");
}

static void clb_say_separator(clb_explanation *out, size_t index, size_t count, const char *last)
{
    if (index > 0)
        clb_say(out, index + 1 == count ? last : ", ");
}

static void clb_explain_unknown(clb_explanation *out)
{
    clb_text name = out->call->name;
    clb_name alike[CLB_EXPLAIN_MAX_LISTED];
    const size_t count =
        clb_nearest_names(out->profile, name.data, name.length, alike, CLB_EXPLAIN_MAX_LISTED);
    const bool is_long = name.length > CLB_EXPLAIN_MAX_QUOTED;
    name.length = is_long ? (size_t)CLB_EXPLAIN_MAX_QUOTED : name.length;
    clb_say(out, "no builtin is named '");
    clb_private_put_text(&out->writer, name);
    clb_say(out, is_long ? "...'" : "'");
    for (size_t index = 0; index < count && index < CLB_EXPLAIN_MAX_LISTED; index++) {
        clb_say(out, index == 0 ? "; did you mean " : "");
        clb_say_separator(out, index, count, " or ");
        clb_private_put_text(&out->writer, clb_name_text(out->profile->tables, alike[index]));
    }
    clb_say(out, count > 0 ? "?" : "");
}

static void clb_explain_count(clb_explanation *out, const clb_mismatch *nearest)
{
    const clb_tables *tables = out->profile->tables;
    const clb_info info = clb_describe(tables, nearest->overload);
    const bool is_short = out->call->count < info.param_count;
    clb_say(out, is_short ? "too few arguments: " : "too many arguments: ");
    clb_say_overload(out, nearest->overload);
    clb_say(out, is_short ? " takes " : " has no place for ");
    clb_private_put_type(&out->writer, tables,
                         is_short ? clb_param(tables, nearest->overload, nearest->argument)
                                  : out->call->args[nearest->argument].type);
    clb_say(out, " as argument ");
    clb_private_put_number(&out->writer, nearest->argument + 1);
}

static void clb_explain_mismatch(clb_explanation *out)
{
    const clb_tables *tables = out->profile->tables;
    clb_mismatch nearest;
    clb_nearest_overload(out->profile, out->call, &nearest);
    if (nearest.fault != CLB_WRONG_COUNT) {
        static const char hows[][34] = {"", ", with the wrong access qualifier",
                                        ", in the wrong address space", ", of the wrong width", ""};
        clb_say_argument(out, nearest.argument);
        clb_say(out, hows[nearest.fault]);
        clb_say(out, ": ");
        clb_say_overload(out, nearest.overload);
        clb_say(out, " takes ");
        clb_private_put_type(&out->writer, tables,
                             clb_param(tables, nearest.overload, nearest.argument));
    } else if (!clb_takes_count(clb_traits_of(tables, nearest.overload.opaque), out->call->count)) {
        clb_explain_count(out, &nearest);
    } else {
        clb_say(out, "no one overload fits; the nearest is ");
        clb_say_overload(out, nearest.overload);
    }
}

/* Incompatible pointers tie as well, and then a cast would only hide the mistake. */
static bool clb_has_wrong_pointer(const clb_explanation *out, clb_overload overload)
{
    const clb_tables *tables = out->profile->tables;
    for (size_t index = 0; index < clb_traits_of(tables, overload.opaque).param_count; index++) {
        const clb_type param = clb_param(tables, overload, index);
        if (!clb_is_acceptable(clb_cost(out->profile, clb_view_bases(tables),
                                        &out->ranked.operands[index], &param)))
            return true;
    }
    return false;
}

static void clb_explain_tie(clb_explanation *out)
{
    clb_overload tied[CLB_EXPLAIN_MAX_LISTED];
    const size_t count = clb_ties(out->profile, out->call, tied, CLB_EXPLAIN_MAX_LISTED);
    const size_t listed = count <= CLB_EXPLAIN_MAX_LISTED ? count : 2;
    clb_say(out, "the call is ambiguous: ");
    for (size_t index = 0; index < listed; index++) {
        clb_say_separator(out, index, count, " and ");
        clb_say_overload(out, tied[index]);
    }
    if (listed < count) {
        clb_say(out, " and ");
        clb_private_put_number(&out->writer, count - listed);
        clb_say(out, " more");
    }
    clb_say(out, " tie; ");
    if (count > 0 && clb_has_wrong_pointer(out, tied[0]))
        clb_explain_mismatch(out);
    else
        clb_say(out, "cast the arguments to the types of one");
}

static void clb_say_fix(clb_explanation *out, const clb_fix *fix)
{
    clb_writer *writer = &out->writer;
    clb_say(out, " add ");
    writer->length += clb_fix_format(out->profile->tables, fix, clb_tail(writer), clb_room(writer));
}

static void clb_explain_type(clb_explanation *out, size_t blocked)
{
    clb_fix fix;
    clb_overload meant = {out->name, 0};
    const clb_block block = clb_private_find_block(&out->ranked, &fix, &meant.opaque);
    clb_say_argument(out, blocked);
    clb_say(out, ", which");
    clb_say_gate(out, clb_type_blocker(out->profile, out->call->args[blocked].type));
    if (block == CLB_BLOCK_FIXED) {
        clb_say(out, "; for ");
        clb_say_overload(out, meant);
        clb_say_fix(out, &fix);
    } else if (block != CLB_BLOCK_UNFIXED) {
        clb_say(out, "; and ");
        clb_explain_mismatch(out);
    }
}

/* Only a call that is spelled for the other language is worth a remark on that language. */
static void clb_say_foreign(clb_explanation *out, clb_overload foreign)
{
    const clb_tables *tables = out->profile->tables;
    for (size_t index = 0; index < clb_traits_of(tables, foreign.opaque).param_count; index++) {
        if (clb_param(tables, foreign, index).space != out->ranked.operands[index].type.space)
            return;
    }
    clb_say(out, clb_is_cpp(out->profile) ? "; only OpenCL C has " : "; only C++ for OpenCL has ");
    clb_say_overload(out, foreign);
}

static void clb_explain_refusal(clb_explanation *out)
{
    clb_fix fix;
    clb_overload meant = {out->name, 0};
    const clb_block block = clb_private_find_block(&out->ranked, &fix, &meant.opaque);
    if (block == CLB_BLOCK_NONE || block == CLB_BLOCK_FOREIGN) {
        clb_explain_mismatch(out);
        if (block == CLB_BLOCK_FOREIGN)
            clb_say_foreign(out, meant);
        return;
    }
    clb_say_overload(out, meant);
    clb_say_gate(out, clb_describe(out->profile->tables, meant).gate);
    if (block == CLB_BLOCK_FIXED) {
        clb_say(out, ";");
        clb_say_fix(out, &fix);
    }
}

static void clb_explain_known(clb_explanation *out)
{
    const clb_call *call = out->call;
    const size_t blocked = clb_private_blocked_arg(out->profile, call->args, call->count);
    clb_viable_row best;
    clb_overload meant;
    const clb_status status = clb_private_choose(&out->ranked, &best);
    if (blocked < call->count) {
        clb_explain_type(out, blocked);
    } else if (status == CLB_AMBIGUOUS && !clb_blocked_overload(out->profile, call, &meant)) {
        clb_explain_tie(out);
    } else if (status == CLB_GENERIC) {
        clb_private_put_text(&out->writer, call->name);
        clb_say(out, " is generic over user types, so the compiler must check a call itself");
    } else if (status != CLB_OK) {
        clb_explain_refusal(out);
    }
}

size_t clb_explain(const clb_profile *profile, const clb_call *call, char *buffer, size_t size)
{
    clb_explanation out;
    out.profile = profile;
    out.call = call;
    out.writer = clb_writer_on(buffer, size);
    if (clb_private_prepare_named(&out.ranked, profile, call, &out.name))
        clb_explain_known(&out);
    else
        clb_explain_unknown(&out);
    return clb_private_finish(&out.writer);
}

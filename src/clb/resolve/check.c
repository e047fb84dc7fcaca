/* Choosing among the overloads of a generic function, and saying why none fits. */
#include "../facts/facts.h"
#include "../rank/choose.h"
#include "generic.h"

/* How well an overload suits the call; more is better. Of those that are refused, the one that
 * takes the most arguments is nearest. Of the others, the one whose pointers are as const as the
 * arguments wins, and then the one that leaves the least to `...`. */
static size_t clb_merit(const clb_generic_call *asked, clb_status status, const clb_verdict *tried)
{
    const clb_tables *tables = asked->profile->tables;
    const size_t count = clb_describe(tables, tried->overload).param_count;
    const size_t step = CLB_MAX_PARAMS + 1;
    size_t matched = 0;
    for (size_t index = 0; index < count; index++) {
        const clb_type param = clb_param(tables, tried->overload, index);
        matched += !((param.flags ^ clb_given_type(asked, index).flags) & CLB_CONST);
    }
    if (status == CLB_NO_MATCH)
        return 1 + (tried->argument < count ? tried->argument : count) * step + count;
    return 1 + ((status == CLB_OK ? 2 : 1) * step + matched) * step + count;
}

/* Leaves `best` as it is if no overload takes that many arguments. */
static clb_status clb_choose_generic(const clb_generic_call *asked, bool minds_gates,
                                     clb_verdict *best)
{
    const clb_tables *tables = asked->profile->tables;
    clb_status verdict = CLB_NO_MATCH;
    size_t most = 0;
    clb_iter iter = clb_all_overloads(tables, best->overload.name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
        if (!clb_takes_count(traits, asked->call->count) ||
            (minds_gates && !clb_is_open(asked->profile, traits.gate)))
            continue;
        clb_verdict tried;
        const clb_status status = clb_private_try_generic(asked, overload, &tried);
        const size_t merit = clb_merit(asked, status, &tried);
        if (merit > most) {
            most = merit;
            verdict = status;
            *best = tried;
        }
    }
    return verdict;
}

clb_status clb_check_call(const clb_profile *profile, const clb_constants *constants,
                          const clb_facts *calls, const clb_call *call, const clb_own_type *own,
                          clb_verdict *checked)
{
    const clb_verdict blank = {{0, 0}, {0, 0, 0, 0, 0, 0}, 0, "",          0,
                               false,  CLB_FITS,           0, {0, 0, 0, 0}};
    *checked = blank;
    const clb_status status = clb_resolve(profile, call->name.data, call->name.length, call->args,
                                          call->count, &checked->overload);
    if (status == CLB_UNKNOWN)
        return status;
    const clb_info info = clb_describe(profile->tables, checked->overload);
    checked->returns = info.returns;
    if (!info.generic || !CLB_BELONGS(constants, profile->tables) ||
        !clb_has_facts(profile->tables, calls, CLB_GROUP_CALLS))
        return status;
    const clb_generic_call asked = {profile, constants, calls, call, own};
    clb_verdict best = *checked;
    best.misfit = CLB_MISFIT_COUNT;
    const clb_status verdict = clb_choose_generic(&asked, status == CLB_GENERIC, &best);
    /* A call that is wrong under every profile is disabled only for the type of an argument. */
    if (status != CLB_GENERIC && verdict != CLB_NO_MATCH)
        return status;
    *checked = best;
    const bool lacks_type = clb_private_blocked_arg(profile, call->args, call->count) < call->count;
    return lacks_type ? status : verdict;
}

static void clb_put_given_type(clb_writer *writer, const clb_tables *tables, clb_type type)
{
    if (type.base != CLB_BASE_OTHER)
        clb_private_put_type(writer, tables, type);
    else if (type.flags & (CLB_POINTER | CLB_PIPE))
        clb_private_put(writer, clb_is_pointer(type) ? "a pointer to a type of the program's own"
                                                     : "a pipe of a type of the program's own");
    else
        clb_private_put(writer, "a type of the program's own");
}

static void clb_put_wanted_type(clb_writer *writer, const clb_generic_call *asked,
                                const clb_verdict *checked)
{
    const clb_tables *tables = asked->profile->tables;
    const clb_type param = clb_private_param_for(tables, checked->overload, checked->argument);
    const clb_kind kind = clb_base_kind(tables, param.base);
    if (param.flags & CLB_PIPE) {
        clb_private_put(writer, "a ");
        clb_private_put(writer,
                        clb_private_access_name(clb_type_canonical(asked->profile, param).access));
        clb_private_put(writer, " pipe");
    } else if (kind == CLB_KIND_PLACEHOLDER) {
        clb_private_put(writer, clb_is_pointer(param) ? "a pointer" : "a block");
    } else if (param.flags == 0 && param.width == 0 && clb_is_integer_kind(kind)) {
        clb_private_put(writer, "an integer");
    } else {
        clb_private_put_type(writer, tables, param);
    }
}

/* Goes on from "argument 1 of f must ". */
static void clb_put_demand(clb_writer *writer, const clb_generic_call *asked,
                           const clb_verdict *checked)
{
    const clb_tables *tables = asked->profile->tables;
    const clb_overload overload = checked->overload;
    const clb_type param = clb_private_param_for(tables, overload, checked->argument);
    if (checked->misfit == CLB_MISFIT_SIZE) {
        clb_private_put(writer, "have the size of ");
        clb_private_put_type(writer, tables, checked->returns);
        clb_private_put(writer, " (");
        clb_private_put_number(writer,
                               clb_type_size(asked->profile, asked->constants, checked->returns));
        clb_private_put(writer, ")");
    } else if (checked->misfit == CLB_MISFIT_NO_NUMBER) {
        clb_private_put(writer, "be a scalar or a vector");
    } else if (checked->misfit == CLB_MISFIT_SPACE) {
        clb_private_put(writer, "point into the ");
        clb_private_put(writer, clb_private_space_name(param.space));
        clb_private_put(writer, " address space");
    } else if (checked->misfit == CLB_MISFIT_OTHER_ARGUMENT) {
        const size_t source = clb_private_source_of(tables, overload, param.base);
        const clb_type bound = clb_private_bound_type(asked, overload, source);
        clb_private_put(writer, clb_is_pointer(param) ? "point to " : "be of ");
        clb_private_put(writer, "the type that argument ");
        clb_private_put_number(writer, source + 1);
        clb_private_put(writer, " fixes");
        if (bound.base != CLB_BASE_OTHER) {
            clb_private_put(writer, " (");
            clb_private_put_type(writer, tables, bound);
            clb_private_put(writer, ")");
        }
    } else {
        clb_private_put(writer, "be ");
        clb_put_wanted_type(writer, asked, checked);
    }
}

static void clb_put_lacking_type(clb_writer *writer, const clb_generic_call *asked)
{
    const clb_profile *profile = asked->profile;
    const size_t argument = clb_private_blocked_arg(profile, asked->call->args, asked->call->count);
    const clb_type type = clb_spelled_type(asked, argument);
    clb_private_put(writer, "argument ");
    clb_private_put_number(writer, argument + 1);
    clb_private_put(writer, " is ");
    clb_put_given_type(writer, profile->tables, type);
    clb_private_put(writer, ", which needs ");
    writer->length += clb_gate_format_short(profile, clb_type_blocker(profile, type),
                                            clb_tail(writer), clb_room(writer));
    clb_private_put(writer, "; and ");
}

size_t clb_check_explain(const clb_profile *profile, const clb_constants *constants,
                         const clb_facts *calls, const clb_call *call, const clb_own_type *own,
                         char *buffer, size_t size)
{
    clb_verdict checked;
    const clb_status status = clb_check_call(profile, constants, calls, call, own, &checked);
    clb_writer writer = clb_writer_on(buffer, size);
    if (status == CLB_OK)
        return clb_private_finish(&writer);
    if (checked.misfit == CLB_FITS || checked.misfit == CLB_MISFIT_COUNT)
        return clb_explain(profile, call, buffer, size);
    const clb_generic_call asked = {profile, constants, calls, call, own};
    if (status == CLB_DISABLED)
        clb_put_lacking_type(&writer, &asked);
    clb_private_put(&writer, "argument ");
    clb_private_put_number(&writer, checked.argument + 1);
    clb_private_put(&writer, " of ");
    clb_private_put_text(&writer, call->name);
    clb_private_put(&writer, " must ");
    clb_put_demand(&writer, &asked, &checked);
    if (status == CLB_GENERIC) {
        clb_private_put(&writer, ", which the compiler must check, as only it knows the type");
        return clb_private_finish(&writer);
    }
    clb_private_put(&writer, ", but is ");
    clb_put_given_type(&writer, profile->tables, clb_spelled_type(&asked, checked.argument));
    if (checked.misfit == CLB_MISFIT_SIZE) {
        clb_private_put(&writer, " (");
        clb_private_put_number(&writer,
                               (size_t)clb_private_argument_size(&asked, checked.argument));
        clb_private_put(&writer, ")");
    }
    return clb_private_finish(&writer);
}

/* Every public function that takes a clb_type, on types of any bytes. */
#include "fuzz.h"

#include "clb/types/type.h"
#include "clbuiltins/calls.h"
#include "clbuiltins/platform.h"
#include "clbuiltins/spirv.h"

enum { MAX_ARGS = CLB_MAX_PARAMS + 8, MAX_TEXT = 2048 };

/* The input is this, and then the arguments. */
typedef struct {
    uint16_t name;
    uint8_t language, target, has_flags;
    uint8_t is_tamed; /* a bit for each of the first arguments, to bring it into range */
} choices;

static clb_profile profile_for(const choices *chosen)
{
    const clb_tables *tables = clb_builtins();
    clb_language language = {clb_default_version(tables), 0};
    clb_language_at(tables, chosen->language % 16, &language);
    clb_profile profile;
    clb_profile_init(&profile, tables, language.version, chosen->target % tables->targets.count);
    clb_profile_set_language(&profile, language);
    clb_profile_set(&profile, "all", strlen("all"), chosen->has_flags % 2);
    return profile;
}

static clb_type tamed(clb_type type)
{
    return (clb_type){type.base % clb_builtins()->bases.count,
                      type.width % 17,
                      type.space % (CLB_SPACE_GENERIC + 1),
                      type.access % (CLB_ACCESS_READ_WRITE + 1),
                      type.flags % (2 * CLB_PIPE),
                      0};
}

static void try_type(const clb_profile *profile, clb_type type)
{
    const clb_tables *tables = profile->tables;
    const bool is_in_range = clb_is_in_range(tables, &type);
    char text[MAX_TEXT];
    PROMISE((clb_type_format(tables, type, text, sizeof text) > 0) == is_in_range);
    PROMISE((clb_type_mangle(profile, type, text, sizeof text) > 0) == is_in_range);
    const clb_type canonical = clb_type_canonical(profile, type);
    PROMISE(clb_is_in_range(tables, &canonical));
    PROMISE(clb_base_kind(tables, type.base) <= CLB_KIND_PLACEHOLDER);
    PROMISE(clb_base_name(tables, clb_base_element(tables, type.base)));
    clb_lowering lowering;
    PROMISE(!clb_type_lowering(clb_builtin_notes(), type, &lowering) || lowering.llvm);
    PROMISE(clb_type_size(profile, clb_builtin_constants(), type) >=
            clb_type_alignment(profile, clb_builtin_constants(), type));

    clb_fix fix;
    clb_profile fixed = *profile;
    if (!clb_fix_type(profile, type, &fix))
        return;
    clb_fix_apply(&fixed, &fix);
    PROMISE(clb_type_blocker(&fixed, type) == CLB_ALWAYS);
}

static void try_call(const clb_profile *profile, const clb_call *call)
{
    clb_overload overload;
    const clb_status status = clb_resolve(profile, call->name.data, call->name.length, call->args,
                                          call->count, &overload);
    char text[MAX_TEXT];
    PROMISE((clb_explain(profile, call, text, sizeof text) == 0) == (status == CLB_OK));
    PROMISE(clb_ties(profile, call, NULL, 0) == 0 || status == CLB_AMBIGUOUS);
    clb_mismatch nearest;
    PROMISE(clb_nearest_overload(profile, call, &nearest) && nearest.argument <= call->count);
    clb_overload meant;
    PROMISE(!clb_blocked_overload(profile, call, &meant) || status == CLB_DISABLED ||
            status == CLB_AMBIGUOUS);

    clb_fix fix;
    clb_profile fixed = *profile;
    if (!clb_fix_call(profile, call, &fix, &meant))
        return;
    PROMISE(status != CLB_NO_MATCH && (status != CLB_DISABLED || meant.opaque == overload.opaque));
    clb_fix_apply(&fixed, &fix);
    const clb_status after =
        clb_resolve(&fixed, call->name.data, call->name.length, call->args, call->count, &overload);
    PROMISE((after == CLB_OK || after == CLB_GENERIC) && overload.opaque == meant.opaque);
}

static void try_checking(const clb_profile *profile, const clb_call *call)
{
    const clb_constants *constants = clb_builtin_constants();
    clb_verdict verdict;
    const clb_status status =
        clb_check_call(profile, constants, clb_builtin_calls(), call, NULL, &verdict);
    char text[MAX_TEXT];
    PROMISE(clb_check_explain(profile, constants, clb_builtin_calls(), call, NULL, text,
                              sizeof text) > 0 ||
            status == CLB_OK);
}

/* The types stand in for those of the instruction that the name's first overload has. */
static void try_spirv(const clb_profile *profile, clb_name name, const clb_type *types,
                      size_t count)
{
    const clb_text spelled = clb_name_text(profile->tables, name);
    clb_overload overload;
    PROMISE(clb_match(profile, spelled.data, spelled.length, types, count, CLB_MATCH_EXACT,
                      &overload) != CLB_UNKNOWN);
    PROMISE(clb_match(profile, spelled.data, spelled.length, types, count, CLB_MATCH_SIGNLESS,
                      &overload) != CLB_UNKNOWN);
    clb_iter iter = clb_all_overloads(profile->tables, name);
    clb_instruction instruction;
    if (!clb_next(&iter, &overload) ||
        !clb_spirv_lower(profile, clb_builtin_spirv(), overload, &instruction))
        return;
    for (size_t index = 0; index < count && index <= instruction.count; index++)
        *(index < instruction.count ? &instruction.operands[index].type : &instruction.result) =
            types[index];
    char text[MAX_TEXT];
    PROMISE(clb_spirv_format(profile->tables, clb_builtin_spirv(), &instruction, text,
                             sizeof text) > 0);
    PROMISE(
        (clb_spirv_raise(profile, clb_builtin_spirv(), &instruction, &overload) == CLB_NO_MATCH) ==
        (clb_spirv_raise_all(profile, clb_builtin_spirv(), &instruction, NULL, 0) == 0));
}

void fuzz_types(job *job, clb_text input)
{
    choices chosen;
    if (input.length < sizeof chosen)
        return;
    memcpy(&chosen, input.data, sizeof chosen);
    const clb_profile profile = profile_for(&chosen);
    const size_t given = (input.length - sizeof chosen) / sizeof(clb_arg);
    const size_t count = given < MAX_ARGS ? given : (size_t)MAX_ARGS;
    clb_arg *args = NEW(job, clb_arg, count);
    clb_type *types = NEW(job, clb_type, count);
    for (size_t index = 0; index < count; index++) {
        memcpy(&args[index], input.data + sizeof chosen + index * sizeof *args, sizeof *args);
        if (chosen.is_tamed >> index % 8 & 1)
            args[index].type = tamed(args[index].type);
        types[index] = args[index].type;
        try_type(&profile, types[index]);
    }
    clb_limit limits[CLB_MAX_LIMITS];
    PROMISE(clb_limits_count(&profile, types, count, limits, clb_limits(&profile, limits)) ||
            count > 0);
    const clb_name name = chosen.name % clb_name_count(profile.tables);
    const clb_call call = {clb_name_text(profile.tables, name), args, count};
    try_call(&profile, &call);
    try_checking(&profile, &call);
    try_spirv(&profile, name, types, count);
}

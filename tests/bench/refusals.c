#include "refusals.h"

#include "call_list.h"

#include <string.h>

enum {
    REFUSED_CALLS = 10000,
    SEARCHED_CALLS = 20000, /* under each profile */
    SLOWEST_REPEATS = 200,
    MAX_OVERLOADS = 1 << 16,
    CONVERSIONS_KEPT_ONE_IN = 40
};

typedef struct {
    clb_profile profile;
    parsed_call *calls;
    size_t count, repeats;
} refusal_list;

typedef struct {
    clb_overload *items;
    size_t count;
} overload_list;

/* Conversions are half of the library and all alike, so few of them are kept. */
static overload_list drawn_overloads(void)
{
    overload_list all = {allocate(MAX_OVERLOADS, sizeof(clb_overload)), 0};
    for (clb_name name = 0; name < clb_name_count(clb_builtins()); name++) {
        const clb_text spelled = clb_name_text(clb_builtins(), name);
        if (strncmp(spelled.data, "convert_", strlen("convert_")) == 0 &&
            name % CONVERSIONS_KEPT_ONE_IN != 0)
            continue;
        clb_iter iter = clb_all_overloads(clb_builtins(), name);
        while (all.count < MAX_OVERLOADS && clb_next(&iter, &all.items[all.count]))
            all.count++;
    }
    return all;
}

static clb_arg changed(clb_arg arg)
{
    static const char *const types[] = {"bool", "char",   "ushort", "int",    "uint",
                                        "long", "ulong",  "half",   "float",  "double",
                                        "int2", "float3", "float4", "uint16", "global void *"};
    const size_t way = random_below(8);
    const char *name = way == 0 ? "int" : types[random_below(sizeof types / sizeof *types)];
    clb_arg other = {.constant = way == 0 ? CLB_ZERO : CLB_VARIABLE};
    clb_type_parse(clb_builtins(), name, strlen(name), &other.type, NULL);
    if (way < 4 || !(arg.type.flags & CLB_POINTER))
        return other;
    if (way < 6)
        arg.type.space = (uint8_t)random_below(CLB_SPACE_GENERIC + 1);
    else
        arg.type.base = other.type.base;
    return arg;
}

static parsed_call random_call(overload_list all)
{
    const clb_overload overload = all.items[random_below(all.count)];
    const size_t declared = clb_describe(clb_builtins(), overload).param_count;
    parsed_call call = {.name = clb_name_text(clb_builtins(), overload.name), .count = declared};
    if (random_below(12) == 0)
        call.count = random_below(declared + 2);
    for (size_t index = 0; index < call.count; index++) {
        if (index < declared)
            call.args[index].type = clb_param(clb_builtins(), overload, index);
        if (index >= declared || random_below(call.count) == 0)
            call.args[index] = changed(call.args[index]);
    }
    return call;
}

static bool is_refused(const clb_profile *profile, const parsed_call *call)
{
    clb_overload overload;
    const clb_status status = clb_resolve(profile, call->name.data, call->name.length, call->args,
                                          call->count, &overload);
    return status != CLB_OK && status != CLB_GENERIC;
}

static refusal_list *draw_refusals(clb_version version, const char *flags, size_t count)
{
    refusal_list *list = allocate(1, sizeof *list);
    *list = (refusal_list){full_profile(), allocate(count, sizeof(parsed_call)), 0, 1};
    clb_profile_move(&list->profile, version, list->profile.target);
    clb_profile_apply(&list->profile, flags, strlen(flags), NULL, NULL);
    for (const overload_list all = drawn_overloads(); list->count < count;) {
        list->calls[list->count] = random_call(all);
        list->count += is_refused(&list->profile, &list->calls[list->count]);
    }
    return list;
}

static double each_refusal(const void *input)
{
    const refusal_list *list = input;
    const double start = cpu_seconds();
    for (size_t index = 0; index < list->count * list->repeats; index++) {
        const parsed_call *call = &list->calls[index % list->count];
        if (!is_refused(&list->profile, call))
            fail("a refused call resolves", "when it is repeated");
    }
    return (cpu_seconds() - start) / (double)(list->count * list->repeats);
}

contender refused_calls(clb_version version, const char *flags)
{
    return (contender){each_refusal, draw_refusals(version, flags, REFUSED_CALLS)};
}

/* A call replaces the slowest only if it is slower three times, so that an interrupt picks none. */
static void keep_slowest(const refusal_list *drawn, refusal_list *slowest, double *seconds)
{
    refusal_list one = {drawn->profile, drawn->calls, 1, 1};
    for (; one.calls < drawn->calls + drawn->count; one.calls++) {
        double least = each_refusal(&one);
        for (size_t again = 0; again < 2 && least > *seconds; again++) {
            const double next = each_refusal(&one);
            least = next < least ? next : least;
        }
        if (least > *seconds) {
            *seconds = least;
            *slowest = one;
        }
    }
}

contender slowest_refusal(void)
{
    refusal_list *slowest = allocate(1, sizeof *slowest);
    double seconds = 0;
    clb_version version = 0;
    for (size_t index = 0; (version = clb_version_at(clb_builtins(), index)) != 0; index++) {
        keep_slowest(draw_refusals(version, "-all", SEARCHED_CALLS), slowest, &seconds);
        keep_slowest(draw_refusals(version, "+all", SEARCHED_CALLS), slowest, &seconds);
    }
    slowest->repeats = SLOWEST_REPEATS;
    return (contender){each_refusal, slowest};
}

void explain_refusals(void)
{
    const refusal_list *list =
        draw_refusals(clb_version_at(clb_builtins(), 0), "-all", REFUSED_CALLS);
    for (const parsed_call *own = list->calls; own < list->calls + list->count; own++) {
        const clb_call call = {own->name, own->args, own->count};
        const clb_call misspelt = {{own->name.data, own->name.length - 1}, own->args, own->count};
        if (clb_explain(&list->profile, &call, NULL, 0) == 0)
            fail("a refused call", "has no explanation");
        clb_explain(&list->profile, &misspelt, NULL, 0);
    }
}

/* Clang judges seeded calls of the generic functions: which it accepts, what they return, and what
 * it lowers them to. */
#include "clbuiltins.h"
#include "support/judge.h"

#include <stdio.h>
#include <stdlib.h>

enum { CALLS = 2500, MOST_ARGUMENTS = 10 };

static const char own_types[] = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                                "struct pair { int a, b; };\nstruct word { int a; };\n";

static const char *const values[] = {
    "bool",         "char",    "uchar2",  "short",     "ushort3",      "char4",       "int",
    "uint",         "int2",    "int3",    "uint4",     "long",         "ulong2",      "float",
    "float3",       "float4",  "double",  "double2",   "half",         "half4",       "size_t",
    "short8",       "long8",   "float16", "long16",    "memory_order", "struct pair", "struct word",
    "reserve_id_t", "queue_t", "event_t", "ndrange_t", "clk_event_t"};
static const char *const packets[] = {"int",         "uint",        "float4", "float3",
                                      "char",        "size_t",      "ulong",  "struct pair",
                                      "struct word", "memory_order"};
static const char *const spaces[] = {"", "global", "local", "private", "constant", "generic"};
static const char *const qualifiers[] = {"", "", "const", "volatile", "const volatile"};
static const char *const literals[] = {"0", "1", "NULL"};

typedef struct {
    clb_profile profile;
    uint64_t state;
    const char *packet; /* the call's favourite, so that its arguments often agree */
} generator;

static size_t below(generator *self, size_t count)
{
    self->state = self->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(self->state >> 33) % count;
}

#define PICK(self, items) (items)[below(self, COUNT(items))]

static const char *pointer_to(generator *self, const char *pointee)
{
    const char *space = PICK(self, spaces);
    return text("%s %s %s *", space, PICK(self, qualifiers), pointee);
}

static const char *packet(generator *self)
{
    return below(self, 4) > 0 ? self->packet : PICK(self, packets);
}

static const char *any_argument(generator *self)
{
    switch (below(self, 8)) {
    case 0:
        return pointer_to(self, below(self, 4) > 0 ? packet(self) : "void");
    case 1:
        return text("%s pipe %s", below(self, 2) ? "read_only" : "write_only", packet(self));
    case 2:
        return PICK(self, literals);
    default:
        return PICK(self, values);
    }
}

static const char *likely_argument(generator *self, clb_type param)
{
    const clb_tables *tables = self->profile.tables;
    const bool is_placeholder = clb_base_kind(tables, param.base) == CLB_KIND_PLACEHOLDER;
    if (param.flags & CLB_PIPE)
        return text("%s pipe %s", param.access == CLB_ACCESS_WRITE_ONLY ? "write_only" : "",
                    self->packet);
    if (param.flags & CLB_POINTER)
        return pointer_to(self, is_placeholder ? packet(self) : clb_base_name(tables, param.base));
    return clb_base_kind(tables, param.base) != CLB_KIND_PLACEHOLDER ||
                   clb_clang_type_of(clb_builtin_clang(), param.base).is_block
               ? type_text(param)
               : any_argument(self);
}

typedef struct {
    clb_text name;
    size_t count;
    const char *spelled[MOST_ARGUMENTS];
    clb_arg args[MOST_ARGUMENTS];
    clb_own_type own[MOST_ARGUMENTS];
} drawn_call;

static bool is_literal(const char *spelled)
{
    return strchr("01N", *spelled) != NULL;
}

static void describe_argument(const clb_profile *profile, drawn_call *call, size_t index)
{
    const char *spelled = call->spelled[index];
    const char *type = !is_literal(spelled) ? spelled : *spelled == 'N' ? "void *" : "int";
    clb_arg *arg = &call->args[index];
    cr_assert_eq(clb_type_parse(profile->tables, type, strlen(type), &arg->type, NULL), CLB_PARSED);
    if (is_literal(spelled))
        arg->constant = *spelled == '1' ? CLB_NONZERO : CLB_ZERO;
    if (arg->type.base == CLB_BASE_OTHER)
        call->own[index] = strstr(spelled, "pair") ? (clb_own_type){1, 8} : (clb_own_type){2, 4};
}

/* Clang takes an event for a list of events, and would then read through it as a pointer. */
static bool is_deliberate_difference(const drawn_call *call)
{
    return call->count >= 7 && strcmp(call->spelled[4], "clk_event_t") == 0;
}

static drawn_call draw_call(generator *self, clb_overload overload)
{
    const clb_tables *tables = self->profile.tables;
    const size_t params = clb_describe(tables, overload).param_count;
    drawn_call call = {.name = clb_name_text(tables, overload.name), .count = params};
    /* The operators are macros and keywords, whose errors of syntax would hide later lines. */
    const bool is_operator =
        !*clb_fact(tables, clb_builtin_calls(), overload, CLB_FACT_LOWERED).text;
    if (!is_operator && below(self, 12) == 0)
        call.count += below(self, 2) ? 1 : SIZE_MAX;
    self->packet = PICK(self, packets);
    for (size_t index = 0; index < call.count; index++) {
        call.spelled[index] = index < params && below(self, 2 * params + 2) > 0
                                  ? likely_argument(self, clb_param(tables, overload, index))
                                  : any_argument(self);
        describe_argument(&self->profile, &call, index);
    }
    return is_deliberate_difference(&call) ? draw_call(self, overload) : call;
}

/* A block takes a local pointer for each argument after it, which is all that we leave to Clang. */
static const char *argument_text(const drawn_call *call, size_t index)
{
    if (strcmp(call->spelled[index], "block") != 0)
        return is_literal(call->spelled[index]) ? call->spelled[index] : text("a%zu", index);
    const char *params = "";
    for (size_t later = index + 1; later < call->count; later++)
        params = text("%s%slocal void *p%zu", params, *params ? ", " : "", later);
    return text("^(%s) {}", *params ? params : "void");
}

/* Clang's vec_step is a size_t, where the specification has an int. */
static const char *claim_about(const drawn_call *call, const clb_verdict *verdict,
                               const char *expression)
{
    if (verdict->value != 0)
        return text("%s == %u", expression, verdict->value);
    const char *returns = type_text(verdict->returns);
    const char *other = strstr(returns, "other");
    if (other)
        returns = text("%.*s%s *", (int)(other - returns), returns,
                       call->own[verdict->source].identity == 1 ? "pair" : "word");
    return text("SAME(__typeof__(%s), %s)", expression, returns);
}

/* One line, which fails to compile if Clang refuses the call or disagrees with the verdict. */
static const char *function_for(const drawn_call *call, size_t number, const clb_verdict *verdict)
{
    const char *params = "";
    const char *args = "";
    for (size_t index = 0; index < call->count; index++) {
        const char *argument = argument_text(call, index);
        if (*argument == 'a')
            params = text("%s%s%s %s", params, *params ? ", " : "", call->spelled[index], argument);
        args = text("%s%s%s", args, index > 0 ? ", " : "", argument);
    }
    const char *expression = text("%.*s(%s)", (int)call->name.length, call->name.data, args);
    const char *claim = verdict ? claim_about(call, verdict, expression) : "1";
    return text("void f%zu(%s) { (void)%s; _Static_assert(%s, \"\"); }", number,
                *params ? params : "void", expression, claim);
}

static bool is_clangs_generic(const clb_tables *tables, clb_overload overload)
{
    return clb_describe(tables, overload).generic &&
           !clb_clang_is_left_out(clb_builtin_clang(), overload.name);
}

/* The as_ functions are so many that most draws pass them over. */
static clb_overload draw_overload(generator *self, const clb_overload *all, size_t count)
{
    for (;;) {
        const clb_overload overload = all[below(self, count)];
        if (memcmp(clb_name_text(self->profile.tables, overload.name).data, "as_", 3) != 0 ||
            below(self, 4) == 0)
            return overload;
    }
}

static size_t generic_overloads(const clb_profile *profile, clb_overload *found)
{
    size_t count = 0;
    for (clb_name name = 0; name < clb_name_count(profile->tables); name++) {
        const clb_text spelled = clb_name_text(profile->tables, name);
        clb_iter iter;
        clb_lookup(profile, spelled.data, spelled.length, &iter);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            if (is_clangs_generic(profile->tables, overload))
                found[count++] = overload;
        }
    }
    return count;
}

static bool *lines_refused(setting setting, size_t first_line)
{
    bool *is_refused = scratch_memory(CALLS);
    char *rest = text("%s", run("%s -finclude-default-header -fdeclare-opencl-builtins -w "
                                "-fsyntax-only calls.cl",
                                clang_command(setting))
                                .err);
    for (char *line; (line = next_line(&rest));) {
        if (!strstr(line, " error: ") || strncmp(line, "calls.cl:", strlen("calls.cl:")) != 0)
            continue;
        const size_t index = strtoul(line + strlen("calls.cl:"), NULL, 10) - first_line;
        cr_assert_lt(index, CALLS, "%s", line);
        is_refused[index] = true;
    }
    return is_refused;
}

static void compare_calls(setting setting, uint64_t seed)
{
    generator self = {.profile = profile_of(setting), .state = seed};
    clb_overload *all = scratch_memory(CALLS * sizeof *all);
    const size_t count = generic_overloads(&self.profile, all);
    write_file("calls.cl", text("%s#define SAME %s\n", own_types,
                                is_cpp(setting) ? "__is_same" : "__builtin_types_compatible_p"));
    FILE *file = fopen("calls.cl", "a");
    cr_assert(file);
    lines functions = new_lines(CALLS);
    lines ours = new_lines(CALLS);
    size_t accepted = 0;
    for (size_t index = 0; index < CALLS; index++) {
        const drawn_call drawn = draw_call(&self, draw_overload(&self, all, count));
        const clb_call call = {drawn.name, drawn.args, drawn.count};
        clb_verdict verdict;
        const clb_status status = clb_check_call(&self.profile, clb_builtin_constants(),
                                                 clb_builtin_calls(), &call, drawn.own, &verdict);
        functions.items[index] = function_for(&drawn, index, status == CLB_OK ? &verdict : NULL);
        cr_assert_neq(status, CLB_GENERIC, "%s", functions.items[index]);
        ours.items[index] = status == CLB_OK ? "accepted" : "rejected";
        accepted += status == CLB_OK;
        (void)fprintf(file, "%s\n", functions.items[index]);
    }
    cr_assert(fclose(file) == 0);
    cr_assert(accepted > CALLS / 5 && accepted < CALLS - CALLS / 5, "%zu", accepted);
    const bool *is_refused = lines_refused(setting, count_of(own_types, "\n") + 2);
    lines clangs = new_lines(CALLS);
    for (size_t index = 0; index < CALLS; index++)
        clangs.items[index] = is_refused[index] ? "rejected" : "accepted";
    functions.count = ours.count = clangs.count = CALLS;
    assert_same_verdicts(functions, ours, clangs);
}

Test(generic_calls, we_accept_and_refuse_as_clang_does_with_the_same_result)
{
    compare_calls((setting){"CL2.0", "+all", "spir"}, 1);
    compare_calls((setting){"CL3.0", "+all", "spir64"}, 2);
    compare_calls((setting){"CL3.0", "+all", "amdgcn"}, 3);
    compare_calls((setting){"CLC++2021", "+all", "spir64"}, 4);
}

Test(generic_calls, each_lowered_name_is_the_one_that_clang_calls)
{
    const setting setting = {"CL3.0", "+all", "spir64"};
    generator self = {.profile = profile_of(setting), .state = 1};
    clb_overload *all = scratch_memory(CALLS * sizeof *all);
    const size_t count = generic_overloads(&self.profile, all);
    const char *source = own_types;
    lines lowered = new_lines(count);
    for (size_t index = 0; index < count; index++) {
        if (!*clb_fact(clb_builtins(), clb_builtin_calls(), all[index], CLB_FACT_LOWERED).text)
            continue;
        drawn_call call = {.name = clb_name_text(clb_builtins(), all[index].name),
                           .count = clb_describe(clb_builtins(), all[index]).param_count};
        for (size_t at = 0; at < call.count; at++) {
            clb_type param = clb_param(clb_builtins(), all[index], at);
            if (param.flags != 0 &&
                clb_base_kind(clb_builtins(), param.base) == CLB_KIND_PLACEHOLDER)
                param.base = clb_base_find(clb_builtins(), "int", strlen("int"));
            call.spelled[at] = type_text(param);
            describe_argument(&self.profile, &call, at);
        }
        clb_verdict verdict;
        cr_assert_eq(clb_check_call(&self.profile, clb_builtin_constants(), clb_builtin_calls(),
                                    &(clb_call){call.name, call.args, call.count}, NULL, &verdict),
                     CLB_OK);
        source = text("%s%s\n", source, function_for(&call, lowered.count, NULL));
        lowered.items[lowered.count++] = verdict.lowered;
    }
    write_file("calls.cl", source);
    const char *ir = must("%s -finclude-default-header -fdeclare-opencl-builtins -O0 -emit-llvm "
                          "-o - calls.cl",
                          clang_command(setting));
    cr_assert_gt(lowered.count, 30);
    for (size_t index = 0; index < lowered.count; index++) {
        const char *body = strstr(ir, text("@f%zu(", index));
        cr_assert(body);
        assert_has(text("%.*s", (int)(strstr(body, "\n}") - body), body),
                   text("@%s(", lowered.items[index]));
    }
}

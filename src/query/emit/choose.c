/* From the queries to the functions of the module, and saying what cannot be one. */
#include "clbuiltins/signatures.h"
#include "cli/usage.h"
#include "emit.h"
#include "query/print/print.h"

uint32_t spirv_version_of(job *job, const char *text)
{
    if (strlen(text) != 3 || text[0] != '1' || text[1] != '.' || text[2] < '0' || text[2] > '6')
        job_fail(job, JOB_MISUSED, "--spirv-version takes 1.0 to 1.6, not '%.*s'",
                 QUOTED(text_of(text)));
    return 0x10000U | (uint32_t)(text[2] - '0') << 8;
}

static clb_type type_named(const session *session, const char *name)
{
    return (clb_type){.base = clb_base_find(session->library.tables, name, strlen(name))};
}

/* What Clang calls in place of a generic function takes bytes. Any other has the call's types. */
static clb_type concrete(const session *session, clb_type declared, const clb_arg *given)
{
    if (clb_base_kind(session->library.tables, declared.base) != CLB_KIND_PLACEHOLDER)
        return declared;
    if (given && declared.flags == 0)
        return given->type;
    declared.base = type_named(session, "uchar").base;
    return declared;
}

static exported function_for(const session *session, clb_overload overload, const query *call)
{
    const clb_info info = clb_describe(session->library.tables, overload);
    exported function = {
        .overload = overload,
        .params = NEW(session->job, clb_spirv_value, info.param_count + CLB_MAX_OPERANDS),
        .returns = concrete(session, info.returns, NULL)};
    for (; function.count < info.param_count; function.count++)
        function.params[function.count].type =
            concrete(session, clb_param(session->library.tables, overload, function.count),
                     call ? &call->args.items[function.count] : NULL);
    clb_instruction instruction;
    if (!info.generic ||
        !clb_spirv_lower(&session->profile, session->library.spirv, overload, &instruction))
        return function;
    for (size_t index = 0; index < instruction.count; index++) {
        if (instruction.operands[index].kind == CLB_OPERAND_OTHER)
            function.params[function.count++].type = type_named(session, "uint");
    }
    return function;
}

/* A generic function that Clang does not lower is named as if the call's types were an overload. */
static clb_text symbol_for(const session *session, const exported *function, const query *call)
{
    job *job = session->job;
    buffer symbol = {0};
    FORMAT(job, &symbol, clb_mangle, &session->profile, function->overload);
    if (symbol.count == 0)
        buffer_put(job, &symbol,
                   clb_fact_of(&session->library, function->overload, CLB_FACT_LOWERED).text);
    if (symbol.count == 0 && call) {
        clb_signature *signature = NEW(job, clb_signature, 1);
        signature->name = clb_name_text(session->library.tables, function->overload.name);
        for (; signature->count < function->count; signature->count++)
            signature->params[signature->count].type = function->params[signature->count].type;
        FORMAT(job, &symbol, clb_symbol_write, &session->profile, signature);
    }
    return buffer_text(&symbol);
}

static void fix_param(exported *function, const query *call, size_t index)
{
    function->params[index].is_constant = call->sources.items[index].has_value;
    function->params[index].bits = (uint64_t)call->sources.items[index].value;
}

/* The trial's words are thrown away, so a function that fails leaves nothing in the module. */
static clb_write_status try_function(const session *session, emission *emission,
                                     const exported *function)
{
    enum { TRIAL_WORDS = 1 << 18 };
    clb_spirv_writer *trial = &emission->trial;
    if (trial->next_id == 0) {
        clb_spirv_start(trial, &session->profile, &session->library, NULL, 0);
        trial->parts[CLB_PART_INDEX] =
            (clb_words){NEW(session->job, uint32_t, TRIAL_WORDS), TRIAL_WORDS, 0};
        trial->version = emission->version;
    }
    return write_function(trial, &session->library, function);
}

/* Takes from the call only the constants without which the function cannot be written. */
static clb_write_status fix_constants(const session *session, emission *emission,
                                      exported *function, const query *call)
{
    clb_write_status status = try_function(session, emission, function);
    if (!call || (status != CLB_WRITE_NEEDS_CONSTANT && status != CLB_WRITE_NEEDS_VERSION))
        return status;
    const size_t count = call->args.count < function->count ? call->args.count : function->count;
    for (size_t index = 0; index < count; index++)
        fix_param(function, call, index);
    status = try_function(session, emission, function);
    for (size_t index = 0; index < count && status <= CLB_WRITE_FULL; index++) {
        function->params[index].is_constant = false;
        if (try_function(session, emission, function) > CLB_WRITE_FULL)
            fix_param(function, call, index);
    }
    return status;
}

static bool fix_the_same(const exported *a, const exported *b)
{
    for (size_t index = 0; index < a->count && index < b->count; index++) {
        if (a->params[index].is_constant && a->params[index].bits != b->params[index].bits)
            return false;
    }
    return true;
}

/* Returns why the overload cannot be a function of the module, or NULL. */
static const char *add_function(const session *session, emission *emission, clb_overload overload,
                                const query *call)
{
    exported function = function_for(session, overload, call);
    const clb_write_status status = fix_constants(session, emission, &function, call);
    if (status == CLB_WRITE_NEEDS_CONSTANT)
        return "an argument must be a constant; ask for a call that gives one";
    if (status > CLB_WRITE_FULL)
        return clb_write_status_text(status);
    if (clb_describe(session->library.tables, overload).variadic)
        return "a function of SPIR-V cannot be variadic";
    function.symbol = symbol_for(session, &function, call);
    if (function.symbol.length == 0)
        return "it takes any type; ask for a call";
    const uint32_t place = map_intern(session->job, &emission->symbols, function.symbol);
    if (place == emission->functions.count)
        APPEND(session->job, emission->functions, function);
    return fix_the_same(&emission->functions.items[place], &function)
               ? NULL
               : "an earlier call gives its symbol another constant";
}

static void refuse(session *session, clb_text text, query_kind kind, clb_text what, const char *why)
{
    answer reply = {.query = text, .kind = kind, .status = STATUS_INVALID};
    buffer_printf(session->job, &reply.message, "cannot write %.*s in SPIR-V: %s", WHOLE(what),
                  why);
    print_answer(session, &reply);
}

static answer answer_pattern(const session *session, clb_text text, const char *pattern)
{
    const overload_list found = overloads_matching(session, pattern);
    return found.count > 0 ? (answer){.query = text, .kind = QUERY_PATTERN, .overloads = found}
                           : refuse_pattern(session, text, pattern);
}

void add_to_emission(session *session, clb_text text, void *context)
{
    const query asked = read_query(session, text);
    const answer reply = asked.kind == QUERY_PATTERN
                             ? answer_pattern(session, text, asked.name.data)
                             : answer_query(session, text, &asked);
    const bool is_exact = asked.kind == QUERY_CALL || asked.kind == QUERY_SYMBOL;
    if (reply.status != STATUS_OK) {
        print_answer(session, &reply);
        return;
    }
    if (reply.overloads.count == 0)
        refuse(session, text, QUERY_INVALID, text, "it names no builtin function");
    for (size_t index = 0; index < reply.overloads.count; index++) {
        const clb_overload overload = reply.overloads.items[index];
        if (!has_overload(&session->profile, overload))
            continue;
        const char *why =
            add_function(session, context, overload, asked.kind == QUERY_CALL ? &asked : NULL);
        if (!why)
            continue;
        buffer prototype = {0};
        FORMAT(session->job, &prototype, clb_format, session->library.tables, overload);
        if (is_exact)
            refuse(session, text, asked.kind, buffer_text(&prototype), why);
        else
            print_warning(session->job, "left out %s: %s", prototype.items, why);
    }
}

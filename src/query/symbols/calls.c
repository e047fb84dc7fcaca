#include "calls.h"

#include "answer_symbol.h"
#include "cli/usage.h"
#include "list.h"

/* What Clang and linkers refer to of their own accord. */
static bool is_tools_own(clb_text symbol)
{
    return text_starts_with(symbol, "llvm.") || clb_text_is(symbol, "_GLOBAL_OFFSET_TABLE_") ||
           clb_text_is(symbol, "__translate_sampler_initializer");
}

use_list read_calls(symbol_reader *reader, source *file, bool counts_defined)
{
    job *job = reader->session->job;
    const map symbols = read_symbols(job, file);
    use_list calls = {0};
    for (size_t index = 0; index < symbols.entries.count; index++) {
        const clb_text symbol = map_key(&symbols, index);
        const bool is_call =
            symbols.entries.items[index].value & SYMBOL_DEFINED
                ? counts_defined && identify_symbol(reader, symbol).status == CLB_OK
                : !is_tools_own(symbol);
        if (is_call)
            APPEND(job, calls, (builtin_use){.label = symbol});
    }
    return calls;
}

symbol_match identify_call(symbol_reader *reader, const builtin_use *call)
{
    if (call->overloads.count > 0)
        return (symbol_match){CLB_OK, FORM_SPIRV, .overloads = call->overloads};
    return identify_symbol(reader, call->label);
}

void warn_of_unknown_call(const session *session, clb_text label, const symbol_match *match,
                          size_t *count)
{
    job *job = session->job;
    if (++*count == MAX_WARNINGS + 1)
        print_warning(job, "only the first %d calls that are not counted are shown", MAX_WARNINGS);
    if (*count > MAX_WARNINGS)
        return;
    if (match->status == CLB_NO_MATCH) {
        print_warning(job, "%.*s is no overload on %s, so it is not counted; is --target right?",
                      WHOLE(label),
                      clb_target_name(session->profile.tables, session->profile.target));
        return;
    }
    answer reply = {.query = label};
    answer_match(session, label, match, &reply);
    print_warning(job, "%.*s is not counted: %s", WHOLE(label), reply.message.items);
}

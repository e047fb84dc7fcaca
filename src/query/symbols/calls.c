#include "calls.h"

#include "clbuiltins/platform.h"
#include "cli/usage.h"
#include "list.h"
#include "mangled.h"
#include "query/module.h"
#include "query/setup/device.h"

/* What Clang and linkers refer to of their own accord. */
static bool is_tools_own(clb_text symbol)
{
    return text_starts_with(symbol, "llvm.") || clb_text_is(symbol, "_GLOBAL_OFFSET_TABLE_") ||
           clb_text_is(symbol, "__translate_sampler_initializer");
}

static use_list read_module_calls(session *session, source *file)
{
    clb_profile *profile = &session->profile;
    unsigned bits = 0;
    const use_list calls = read_module_uses(session, file, &bits);
    clb_target target = 0;
    if (bits == clb_target_pointer_bits(profile->tables, profile->target) ||
        !find_target_of_width(profile->tables, bits, &target))
        return calls;
    if (profile->target != clb_default_target(profile->tables) && !session->device)
        print_warning(session->job, "the module has pointers of %u bits, so --target has no effect",
                      bits);
    clb_profile_move(profile, profile->version, target);
    return calls;
}

use_list read_calls(session *session, source *file, bool counts_defined)
{
    if (is_spirv_module(file->text))
        return read_module_calls(session, file);
    job *job = session->job;
    symbol_reader reader = {.session = session};
    const map symbols = read_symbols(job, file);
    use_list calls = {0};
    for (size_t index = 0; index < symbols.entries.count; index++) {
        const clb_text symbol = map_key(&symbols, index);
        const bool is_call =
            symbols.entries.items[index].value & SYMBOL_DEFINED
                ? counts_defined && identify_symbol(&reader, symbol).status == CLB_OK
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
    const clb_text prefix = likely_prefix(session, label);
    if (match->status == CLB_NO_MATCH)
        print_warning(job, "%.*s is no overload on %s, so it is not counted; is --target right?",
                      WHOLE(label),
                      clb_target_name(session->profile.tables, session->profile.target));
    else if (prefix.length > 0)
        print_warning(job, "%.*s is not counted" HINT "it is a builtin with --symbol-prefix=%.*s",
                      WHOLE(label), WHOLE(prefix));
    else
        print_warning(job, "%.*s is not counted: %s", WHOLE(label),
                      is_microsoft_symbol(label) ? "this is Microsoft's mangling"
                                                 : "it is no known builtin");
}

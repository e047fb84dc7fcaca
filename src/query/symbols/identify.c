#include "identify.h"

#include "demangled.h"
#include "mangled.h"
#include "query/lines.h"
#include "query/module.h"
#include "spir12.h"

const clb_overload *first_open(const clb_profile *profile, const overload_list *overloads)
{
    for (size_t index = 0; index < overloads->count; index++) {
        if (clb_gate_holds(profile, clb_describe(profile->tables, overloads->items[index]).gate))
            return &overloads->items[index];
    }
    return NULL;
}

/* SPIR 1.2 differs only where a symbol has a qualified pointer, an image or `...`. */
static bool may_be_spir12(job *job, clb_text symbol)
{
    const char *string = job_copy(job, symbol).data;
    return strstr(string, "KU") || strstr(string, "VU") || strstr(string, "ocl_image") ||
           string[symbol.length - 1] == 'z';
}

/* SPIR 1.2 mangles printf too, whose one parameter needs no substitution. */
static void put_mangled(const session *session, clb_overload overload, buffer *out)
{
    const clb_profile *profile = &session->profile;
    const clb_info info = clb_describe(profile->tables, overload);
    if (!info.c_linkage || !info.variadic || info.param_count != 1) {
        FORMAT(session->job, out, clb_mangle, profile, overload);
        return;
    }
    const clb_text name = clb_name_text(profile->tables, overload.name);
    buffer_printf(session->job, out, "_Z%zu%.*s", name.length, WHOLE(name));
    FORMAT(session->job, out, clb_type_mangle, profile, clb_param(profile->tables, overload, 0));
    buffer_put(session->job, out, "z");
}

static void find_spir12(const session *session, clb_text symbol, symbol_match *match)
{
    job *job = session->job;
    if (!may_be_spir12(job, symbol))
        return;
    clb_iter iter = clb_all_overloads(session->profile.tables, match->name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        const job_block *mark = job_mark(job);
        buffer current = {0};
        put_mangled(session, overload, &current);
        const bool fits = clb_same_text(symbol, buffer_text(&current)) ||
                          clb_same_text(symbol, spir12_symbol(job, buffer_text(&current), true)) ||
                          clb_same_text(symbol, spir12_symbol(job, buffer_text(&current), false));
        job_rewind(job, mark);
        if (fits) {
            APPEND(job, match->overloads, overload);
            match->status = CLB_OK;
            match->form = FORM_SPIR12;
        }
    }
}

static symbol_match find_own_symbol(const session *session, clb_text symbol)
{
    if (text_has(symbol, '('))
        return find_demangled(session, symbol);
    clb_overload overload = {0};
    symbol_match match = {
        .status = clb_demangle(&session->profile, symbol.data, symbol.length, &overload)};
    match.name = overload.name;
    if (match.status == CLB_OK || match.status == CLB_DISABLED) {
        match.status = CLB_OK;
        APPEND(session->job, match.overloads, overload);
    } else if (match.status == CLB_NO_MATCH) {
        find_spir12(session, symbol, &match);
    }
    return match;
}

/* The function's name in a mangled, a demangled or a plain symbol. */
static clb_text name_in(clb_text symbol)
{
    if (!text_starts_with(symbol, "_Z"))
        return text_cut(&symbol, '(');
    symbol = text_after(symbol, strlen("_Z"));
    return cut_source_name(&symbol);
}

/* The symbol as it would be if its name lacked that many bytes at the start. */
static clb_text without_prefix(job *job, clb_text symbol, size_t length)
{
    const clb_text name = name_in(symbol);
    const clb_text tail = text_after(symbol, (size_t)(name.data - symbol.data) + length);
    if (!text_starts_with(symbol, "_Z"))
        return tail;
    return format_text(job, "_Z%zu%.*s", name.length - length, WHOLE(tail));
}

static bool is_known(const symbol_match *match)
{
    return match->status == CLB_OK || match->status == CLB_NO_MATCH;
}

static symbol_match identify_unprefixed(symbol_reader *reader, clb_text symbol)
{
    const symbol_match match = find_own_symbol(reader->session, symbol);
    if (is_known(&match))
        return match;
    builtin_use instruction;
    const bool is_demangled_spirv = text_starts_with(symbol, SPIRV_PREFIX) && text_has(symbol, '(');
    const clb_text mangled = is_demangled_spirv ? mangled_again(reader->session, symbol) : symbol;
    if (find_spirv_symbol(reader->session, mangled, &instruction))
        return (symbol_match){CLB_OK, FORM_SPIRV, .overloads = instruction.overloads};
    const overload_list lowered = find_lowered(reader->session, &reader->lowered, symbol);
    if (lowered.count > 0)
        return (symbol_match){CLB_OK, FORM_LOWERED, .overloads = lowered};
    return match;
}

symbol_match identify_symbol(symbol_reader *reader, clb_text symbol)
{
    const session *session = reader->session;
    const char *prefix = session->symbol_prefix;
    const clb_text name = name_in(symbol);
    symbol_match stripped = {.status = CLB_UNKNOWN};
    if (prefix && text_starts_with(name, prefix) && name.length > strlen(prefix))
        stripped =
            identify_unprefixed(reader, without_prefix(session->job, symbol, strlen(prefix)));
    /* A builtin's own name may start with the prefix, as native_sin does with native_. */
    const symbol_match match = identify_unprefixed(reader, symbol);
    if (is_known(&match) && (match.form == FORM_CURRENT || !is_known(&stripped)))
        return match;
    if (is_known(&stripped))
        return stripped;
    /* Mach-O puts an underscore before a plain name too. */
    if (!text_starts_with(symbol, "_") || !text_is_identifier(symbol))
        return match;
    const symbol_match plain = identify_unprefixed(reader, text_after(symbol, 1));
    return plain.status == CLB_OK ? plain : match;
}

clb_text likely_prefix(const session *session, clb_text symbol)
{
    const clb_text name = name_in(symbol);
    for (size_t length = 1; length < name.length && length < CLB_MAX_NAME; length++) {
        clb_name builtin = 0;
        if (name.data[length - 1] == '_' &&
            clb_name_find(session->profile.tables, name.data + length, name.length - length,
                          &builtin) &&
            find_own_symbol(session, without_prefix(session->job, symbol, length)).status == CLB_OK)
            return clb_slice(name.data, length);
    }
    return text_of("");
}

#include "demangled.h"

#include "query/lines.h"
#include "query/read/read.h"

typedef struct {
    clb_type params[CLB_MAX_PARAMS];
    size_t count;
    bool is_variadic, lacks_access;
} signature;

/* A pointer with no qualifier is in the space for which the target writes none. */
static bool fill_space(const session *session, clb_type *type)
{
    if (!(type->flags & CLB_POINTER) || type->space != CLB_SPACE_DEFAULT)
        return true;
    for (clb_space space = CLB_SPACE_PRIVATE; space <= CLB_SPACE_GENERIC; space++) {
        type->space = (uint8_t)space;
        if (mangled_space(session->job, &session->profile, space).length == 0)
            return true;
    }
    return false;
}

/* Returns false if the parameters are no builtin's. */
static bool read_signature(const session *session, clb_text symbol, signature *read)
{
    const clb_profile *profile = &session->profile;
    const respelled plain = respell_types(session->job, profile, symbol);
    const char *opening = memchr(plain.text.data, '(', plain.text.length);
    if (plain.error || !opening)
        return false;
    read->lacks_access = plain.lacks_access;
    clb_text rest =
        text_trim(inside_parentheses(text_after(plain.text, (size_t)(opening - plain.text.data))));
    while (rest.length > 0) {
        const clb_text item = cut_argument(&rest);
        read->is_variadic = clb_text_is(item, "...");
        if (read->is_variadic)
            break;
        clb_type type;
        if (read->count == CLB_MAX_PARAMS ||
            clb_type_parse(profile->tables, item.data, item.length, &type, NULL) != CLB_PARSED ||
            !fill_space(session, &type))
            return false;
        read->params[read->count++] = clb_type_canonical(profile, type);
    }
    return true;
}

static bool is_same(clb_type a, clb_type b, bool ignores_access)
{
    return a.base == b.base && a.width == b.width && a.space == b.space && a.flags == b.flags &&
           (a.access == b.access || ignores_access);
}

/* GNU's demangler miscounts substitutions after a pointer to volatile, and prints an earlier
 * pointer where the symbol repeats the parameter just before. */
static bool is_misprinted_repeat(const signature *wanted, size_t index, clb_type has)
{
    if (index < 2 || !(wanted->params[0].flags & CLB_VOLATILE) ||
        !is_same(has, wanted->params[index - 1], false))
        return false;
    for (size_t earlier = 1; earlier + 1 < index; earlier++) {
        if ((wanted->params[index].flags & CLB_POINTER) &&
            is_same(wanted->params[earlier], wanted->params[index], false))
            return true;
    }
    return false;
}

static bool has_signature(const clb_profile *profile, clb_overload overload,
                          const signature *wanted)
{
    const clb_info info = clb_describe(profile->tables, overload);
    if (info.generic || info.param_count != wanted->count || info.variadic != wanted->is_variadic)
        return false;
    for (size_t index = 0; index < wanted->count; index++) {
        const clb_type has =
            clb_type_canonical(profile, clb_param(profile->tables, overload, index));
        if (!is_same(has, wanted->params[index], wanted->lacks_access) &&
            !is_misprinted_repeat(wanted, index, has))
            return false;
    }
    return true;
}

symbol_match find_demangled(const session *session, clb_text symbol)
{
    const clb_tables *tables = session->profile.tables;
    clb_text rest = symbol;
    const clb_text name = text_cut(&rest, '(');
    symbol_match match = {.status = CLB_UNKNOWN};
    if (!clb_name_find(tables, name.data, name.length, &match.name))
        return match;
    signature wanted = {0};
    const job_block *mark = job_mark(session->job);
    const bool is_read = symbol.length <= MAX_QUERY && read_signature(session, symbol, &wanted);
    job_rewind(session->job, mark);
    clb_iter iter = clb_all_overloads(tables, match.name);
    for (clb_overload overload; is_read && clb_next(&iter, &overload);) {
        if (has_signature(&session->profile, overload, &wanted))
            APPEND(session->job, match.overloads, overload);
    }
    match.status = match.overloads.count > 0 ? CLB_OK : CLB_NO_MATCH;
    match.form = wanted.lacks_access ? FORM_SPIR12 : FORM_CURRENT;
    return match;
}

clb_text mangled_again(const session *session, clb_text symbol)
{
    signature read = {0};
    if (symbol.length > MAX_QUERY || !read_signature(session, symbol, &read))
        return text_of("");
    const clb_text name = text_cut(&symbol, '(');
    buffer out = {0};
    buffer_printf(session->job, &out, "_Z%zu%.*s", name.length, WHOLE(name));
    for (size_t index = 0; index < read.count; index++)
        FORMAT(session->job, &out, clb_type_mangle, &session->profile, read.params[index]);
    buffer_put(session->job, &out, read.is_variadic ? "z" : "");
    return buffer_text(&out);
}

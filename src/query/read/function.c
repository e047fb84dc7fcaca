/* A name with a list in parentheses: a call, a pasted prototype, a kernel or a demangled symbol. */
#include "parser.h"

const token *find_opening(span rest)
{
    for (span list; !is_empty(rest);) {
        if (starts_with(rest, "("))
            return rest.at;
        if (take(&rest, "__vector"))
            take_brackets(&rest, "(", &list);
        else if (!take_attribute(&rest, &list))
            rest.at++;
    }
    return NULL;
}

/* The function's own attributes, such as a kernel's, do not bear on the answer. */
static void skip_attributes(span *rest)
{
    for (span list; take_attribute(rest, &list);) {
    }
}

/* Words before the name make a kernel, or are the return type of a pasted prototype. A header's
 * macros for attributes may follow that type, as in `float __ovld __cnfn`. */
static bool read_head(parser *self, span head)
{
    job *job = self->session->job;
    buffer words = {0};
    for (span rest = head; skip_attributes(&rest), !is_empty(rest); rest.at++) {
        buffer_printf(job, &words, "%.*s ", WHOLE(rest.at->text));
        if (starts_with(rest, "kernel") || starts_with(rest, "__kernel"))
            self->read.kind = QUERY_KERNEL;
    }
    /* A line of a log may speak of a kernel too. */
    const bool is_kernel =
        self->read.kind == QUERY_KERNEL && !strpbrk(words.items, ":;'") &&
        (clb_lists_word(words.items, text_of("void")) || head.end - head.at == 1);
    if (words.count == 0 || is_kernel)
        return true;
    clb_type type;
    clb_text word;
    const clb_parse_status status =
        clb_type_parse(self->session->profile.tables, words.items, words.count, &type, &word);
    return status == CLB_PARSED ||
           (status == CLB_PARSE_UNEXPECTED && text_starts_with(word, "__")) ||
           refuse(self, "unexpected '%.*s' before the function's name", QUOTED(span_text(head)));
}

/* A kernel may come with its body, or the start of it. */
static bool read_tail(parser *self, span rest)
{
    span body;
    skip_attributes(&rest);
    if (self->read.kind == QUERY_KERNEL && starts_with(rest, "{"))
        return !take_brackets(&rest, "{", &body) || is_empty(rest) ||
               refuse(self, "unexpected '%.*s' after the kernel's body; give one kernel at a time",
                      QUOTED(span_text(rest)));
    if (starts_with(rest, "__attribute__") && rest.at + 1 < rest.end && !rest.at[1].partner)
        return refuse(self, "a closing ')' is missing");
    return is_empty(rest) ||
           refuse(self, "unexpected '%.*s' after the closing ')'", QUOTED(span_text(rest)));
}

/* The symbols of a user's functions and of SPIR-V's instructions have such types too. */
static bool takes_own_types(const parser *self)
{
    const clb_tables *tables = self->session->profile.tables;
    clb_name name = 0;
    if (self->read.kind == QUERY_KERNEL)
        return false;
    if (!find_builtin(self->session, self->read.name, &name))
        return self->read.kind == QUERY_SYMBOL || text_starts_with(self->read.name, SPIRV_PREFIX);
    clb_iter iter = clb_all_overloads(tables, name);
    clb_overload first;
    return clb_next(&iter, &first) && clb_describe(tables, first).generic;
}

/* A generic function's argument may be any expression. Nothing is known of it then, unless it is a
 * block or a block's type. */
static void read_unknown(parser *self, span tokens)
{
    const session *session = self->session;
    const token *opening = find_opening(tokens);
    const bool is_block =
        starts_with(tokens, "^") || (opening && starts_with((span){opening + 1, tokens.end}, "^"));
    self->read.error = NULL;
    self->arg = (clb_arg){0};
    self->source = (arg_source){.text = self->source.text, .own_spelling = text_of("")};
    for (uint16_t base = 0; is_block && clb_base_name(session->profile.tables, base); base++) {
        if (clb_clang_type_of(session->library.clang, base).is_block)
            self->arg.type.base = base;
    }
}

static bool read_argument(parser *self, span tokens)
{
    job *job = self->session->job;
    self->source = (arg_source){.text = span_text(tokens), .own_spelling = text_of("")};
    const bool is_read =
        self->read.kind == QUERY_KERNEL ? read_type(self, tokens) : read_expression(self, tokens);
    if (!is_read && (!self->is_generic || self->has_bad_word))
        return refuse(self, "argument %zu: %s", self->read.args.count + 1, self->read.error);
    if (!is_read)
        read_unknown(self, tokens);
    APPEND(job, self->read.args, self->arg);
    APPEND(job, self->read.sources, self->source);
    return true;
}

static bool read_list(parser *self, span list)
{
    self->read.list = span_text(list);
    if (is_empty(list) || clb_text_is(self->read.list, "void"))
        return true;
    while (list.at) {
        const span item = cut_item(&list, ",");
        self->read.is_variadic = !list.at && clb_text_is(span_text(item), "...");
        if (!self->read.is_variadic && !read_argument(self, item))
            return false;
    }
    return true;
}

static bool read_parts(parser *self, span tokens, const token *opening)
{
    span rest = {opening, tokens.end};
    span list;
    if (!opening || opening == tokens.at || !text_is_identifier(opening[-1].text))
        return refuse(self, "expected a function's name before '('");
    if (!read_head(self, (span){tokens.at, opening - 1}))
        return false;
    self->read.name = job_copy(self->session->job, opening[-1].text);
    self->is_generic = takes_own_types(self);
    if (!take_brackets(&rest, "(", &list))
        return refuse(self, "a closing ')' is missing");
    return read_tail(self, rest) && read_list(self, list);
}

/* In a symbol, a pointer with no qualifier is in the space for which the target writes none. */
static query as_symbol(const parser *self, span tokens)
{
    query read = self->read;
    read.kind = QUERY_SYMBOL;
    read.symbol = job_copy(self->session->job, span_text(tokens));
    for (size_t index = 0; index < read.args.count; index++) {
        clb_type *type = &read.args.items[index].type;
        if ((type->flags & CLB_POINTER) && type->space == CLB_SPACE_DEFAULT)
            type->space = (uint8_t)space_spelled(self->session, text_of(""));
    }
    return read;
}

/* A demangler writes the name first, and then nothing but types. */
query read_function(const session *session, span tokens, const token *opening)
{
    parser self = {.session = session, .read.kind = QUERY_CALL};
    const bool is_read = read_parts(&self, tokens, opening);
    const clb_text name = self.read.name;
    const bool is_symbols_name =
        text_starts_with(name, SPIRV_PREFIX) ||
        (session->symbol_prefix && text_starts_with(name, session->symbol_prefix));
    if ((is_read ? self.is_demangled || is_symbols_name : self.has_foreign_space) &&
        opening == tokens.at + 1 && !self.has_expression)
        return as_symbol(&self, tokens);
    self.read.kind = is_read ? self.read.kind : QUERY_INVALID;
    return self.read;
}

query read_demangled(const session *session, clb_text text)
{
    if (text.length > MAX_QUERY || text_has(text, '\0'))
        return (query){.error = "this is no symbol"};
    const span tokens = tokenize(session->job, text);
    parser self = {.session = session, .read.kind = QUERY_SYMBOL};
    if (!read_parts(&self, tokens, find_opening(tokens)))
        return (query){.error = self.read.error};
    return self.has_expression ? (query){.error = "a symbol has only types"}
                               : as_symbol(&self, tokens);
}

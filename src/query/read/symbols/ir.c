/* A line of LLVM IR: the triple, the functions, the constants in calls, and the types in use. */
#include "clbuiltins/platform.h"
#include "query/setup/lines.h"
#include "symbols.h"

#include <stdlib.h>

enum { STORAGE_CROSS_WORKGROUP = 5 };

static bool is_name_byte(char c)
{
    return clb_is_word(c) || c == '.' || c == '$' || c == '-';
}

/* A word or a string, with any mark such as @ before it, or else one byte. It is empty at the end
 * and at a comment. */
static clb_text cut_ir_token(clb_text *rest)
{
    *rest = text_trim(*rest);
    if (rest->length == 0 || *rest->data == ';')
        return clb_slice(rest->data, 0);
    const char *end = rest->data + rest->length;
    const char *at = rest->data + (strchr("@%!#^$", *rest->data) != NULL);
    if (at < end && *at == '"') {
        const char *closing = memchr(at + 1, '"', (size_t)(end - at - 1));
        at = closing ? closing + 1 : end;
    } else {
        while (at < end && is_name_byte(*at))
            at++;
    }
    const clb_text token = text_between(rest->data, at + (at == rest->data));
    *rest = text_after(*rest, token.length);
    return token;
}

/* Drops the mark and the quotes, and the \01 that keeps a back end from changing a name. */
static clb_text name_of(clb_text token)
{
    token = text_after(token, *token.data != '"');
    if (token.length >= 2 && *token.data == '"')
        token = clb_slice(token.data + 1, token.length - 2);
    return text_after(token, text_starts_with(token, "\\01") ? strlen("\\01") : 0);
}

static int bracket_of(clb_text token)
{
    return (strchr("([{", *token.data) != NULL) - (strchr(")]}", *token.data) != NULL);
}

static bool has_ir_word(clb_text line, const char *words)
{
    for (clb_text token; (token = cut_ir_token(&line)).length > 0;) {
        if (clb_lists_word(words, token))
            return true;
    }
    return false;
}

static void read_triple(ir_reader *self, place at, clb_text triple)
{
    compiled_code *code = self->code;
    const clb_tables *tables = code->profile.tables;
    clb_target target = 0;
    if (!clb_target_find(tables, triple.data, triple.length, &target)) {
        const char *refusal = clb_target_refusal(tables, triple.data, triple.length);
        if (triple.length > 0 && (refusal || !self->session->is_target_named))
            report_fatal(code->job, CLB_CODE_UNKNOWN, at,
                         "no target has the triple '%.*s'" HINT "%s", QUOTED(triple),
                         refusal ? refusal : "name one that mangles alike with --target");
        return;
    }
    if (code->tells_target && target != code->profile.target)
        report_fatal(code->job, CLB_CODE_CONFLICT, at,
                     "this IR is for %s, and that before it for %s" HINT "ask about each alone",
                     clb_target_name(tables, target),
                     clb_target_name(tables, code->profile.target));
    clb_profile_move(&code->profile, code->profile.version, target);
    code->tells_target = true;
    self->types = (map){0};
}

/* ---- Types ---- */

static void add_spelling(ir_reader *self, const char *spelling, clb_type type)
{
    job *job = self->code->job;
    bool is_new = false;
    map_entry *entry = map_get(job, &self->types, 0, text_of(spelling), &is_new);
    if (!is_new)
        return;
    entry->value = (uint32_t)self->known_types.count;
    APPEND(job, self->known_types, type);
}

/* A target that numbers its address spaces does so alike in symbols and in IR. */
static void add_space(ir_reader *self, clb_space space)
{
    job *job = self->code->job;
    const clb_profile *profile = &self->code->profile;
    const clb_type pointer = {clb_base_find(profile->tables, "void", strlen("void")),
                              .space = space, .flags = CLB_POINTER};
    buffer mangled = {0};
    FORMAT(job, &mangled, clb_type_mangle, profile, pointer);
    const char *number = strstr(buffer_text(&mangled).data, "AS");
    if (number)
        add_spelling(self, format_text(job, "addrspace(%lu)", strtoul(number + 2, NULL, 10)).data,
                     pointer);
}

static void learn_types(ir_reader *self)
{
    static const char *const scalars[][2] = {
        {"double", "double"}, {"half", "half"}, {"i64", "long"}};
    job *job = self->code->job;
    const clb_objects *library = &self->session->library;
    for (size_t index = 0; index < COUNT(scalars); index++) {
        const char *name = scalars[index][1];
        add_spelling(self, scalars[index][0],
                     (clb_type){.base = clb_base_find(library->tables, name, strlen(name))});
    }
    add_space(self, CLB_SPACE_GLOBAL);
    add_space(self, CLB_SPACE_GENERIC);
    for (uint16_t base = 0; clb_base_name(library->tables, base); base++) {
        const clb_kind kind = clb_base_kind(library->tables, base);
        const bool has_access = kind == CLB_KIND_IMAGE || kind == CLB_KIND_PLACEHOLDER;
        for (unsigned access = has_access; access <= (has_access ? CLB_ACCESS_READ_WRITE : 0);
             access++) {
            const clb_type type = {base, .access = (uint8_t)access,
                                   .flags = kind == CLB_KIND_PLACEHOLDER ? CLB_PIPE : 0};
            clb_lowering lowering;
            if (!clb_type_lowering(library->notes, type, &lowering))
                continue;
            add_spelling(self, lowering.llvm, type);
            add_spelling(self, format_text(job, "%%%s", lowering.llvm_typed).data, type);
        }
    }
}

/* The type that starts with a token and may go on in parentheses, or NULL. */
static const clb_type *type_at(ir_reader *self, clb_text token, clb_text rest)
{
    enum { LONGEST_TYPE = 80 };
    if (self->types.entries.count == 0)
        learn_types(self);
    if (text_starts_with(rest, "(")) {
        const char *closing =
            memchr(rest.data, ')', rest.length < LONGEST_TYPE ? rest.length : LONGEST_TYPE);
        token = closing ? text_between(token.data, closing + 1) : token;
    }
    const map_entry *entry = map_find(&self->types, 0, token);
    return entry ? &self->known_types.items[entry->value] : NULL;
}

/* Memory may hold halves without the extension, and a constant i64 is only an index or a size. */
static void read_types(ir_reader *self, clb_text line, bool is_code)
{
    is_code = is_code && !has_ir_word(line, "getelementptr alloca");
    for (clb_text token; (token = cut_ir_token(&line)).length > 0;) {
        const clb_type *type = type_at(self, token, line);
        if (!type)
            continue;
        clb_text rest = line;
        const clb_text next = cut_ir_token(&rest);
        if (clb_text_is(token, "half") && (!is_code || clb_lists_word("* addrspace", next)))
            continue;
        if (clb_text_is(token, "i64") && !text_starts_with(next, "%") && !clb_text_is(next, ">"))
            continue;
        add_need(self->code,
                 &(clb_need){CLB_NEED_TYPE, .name = "", .type = *type, .is_known = true});
    }
}

/* ---- Symbols ---- */

/* Cuts off all up to the first global name that has parentheses after it, and returns that. */
static clb_text cut_function(clb_text *rest)
{
    clb_text token;
    do
        token = cut_ir_token(rest);
    while (token.length > 0 && !(*token.data == '@' && text_starts_with(*rest, "(")));
    return token.length > 0 ? name_of(token) : token;
}

/* An argument is a constant if its last token is a number. */
static constant_args read_constants(clb_text rest)
{
    constant_args args = {0};
    clb_text last = cut_ir_token(&rest);
    size_t index = 0;
    int depth = 1;
    for (clb_text token;
         depth > 0 && index < CLB_MAX_OPERANDS && (token = cut_ir_token(&rest)).length > 0;
         last = token) {
        depth += bracket_of(token) + (*token.data == '<') - (*token.data == '>');
        if (depth > 0 && (depth > 1 || *token.data != ','))
            continue;
        if (clb_is_digit(*last.data) && text_without_number(last).length == 1) {
            args.known |= 1U << index;
            args.values[index] = (uint32_t)strtoul(last.data, NULL, 10);
        }
        index++;
    }
    return args;
}

static void read_call(compiled_code *code, clb_text rest)
{
    const clb_text symbol = cut_function(&rest);
    if (symbol.length == 0)
        return;
    const uint32_t number = map_intern(code->job, &code->symbols, symbol);
    code->symbols.entries.items[number].value |= SYMBOL_HAS_SITE;
    const struct {
        uint32_t number;
        constant_args args;
    } key = {number, read_constants(rest)};
    bool is_new = false;
    map_get(code->job, &code->seen, SEEN_SITE, BYTES(key), &is_new);
    if (is_new)
        APPEND(code->job, code->sites, (call_site){symbol, key.args});
}

static bool read_function(compiled_code *code, clb_text line, bool is_defined)
{
    clb_text rest = line;
    const clb_text symbol = cut_function(&rest);
    const bool is_local = has_ir_word(text_between(line.data, symbol.data), "internal private");
    if (symbol.length > 0)
        add_symbol(code, symbol,
                   is_defined ? SYMBOL_DEFINED | (is_local ? 0 : SYMBOL_OFFERED) : SYMBOL_CALLED);
    return symbol.length > 0;
}

/* SPIR-V's built-in variables are used as its functions are called. */
static void read_variable(ir_reader *self, clb_text name, clb_text rest)
{
    if (text_starts_with(name, SPIRV_PREFIX)) {
        add_symbol(self->code, name, SYMBOL_CALLED);
        return;
    }
    if (text_starts_with(name, "llvm."))
        return;
    read_types(self, rest, false);
    const clb_type *space = NULL;
    for (clb_text token;
         (token = cut_ir_token(&rest)).length > 0 && !clb_text_is(token, "constant");) {
        if (clb_text_is(token, "addrspace"))
            space = type_at(self, token, rest);
        if (!clb_text_is(token, "global"))
            continue;
        const clb_need need = clb_spirv_need(self->session->library.spirv, CLB_NEED_VARIABLE,
                                             STORAGE_CROSS_WORKGROUP, "");
        if (space && space->space == CLB_SPACE_GLOBAL && need.is_known)
            add_need(self->code, &need);
        return;
    }
}

/* A statement outside any function. Returns false if the line starts none. */
static bool read_statement(ir_reader *self, place at, clb_text line)
{
    clb_text rest = line;
    const clb_text first = cut_ir_token(&rest);
    const clb_text second = cut_ir_token(&rest);
    if (clb_lists_word("declare define", first)) {
        read_types(self, line, true);
        return read_function(self->code, line, clb_text_is(first, "define"));
    }
    if (clb_text_is(second, "=")) {
        if (*first.data == '@')
            read_variable(self, name_of(first), rest);
        return *first.data == '%'
                   ? clb_text_is(cut_ir_token(&rest), "type")
                   : strchr("@!$^", *first.data) || clb_text_is(first, "source_filename");
    }
    if (clb_text_is(first, "target") && clb_text_is(second, "triple") &&
        clb_text_is(cut_ir_token(&rest), "=") && text_starts_with(text_trim(rest), "\"")) {
        read_triple(self, at, name_of(cut_ir_token(&rest)));
        return true;
    }
    return (clb_text_is(first, "target") && clb_text_is(second, "datalayout")) ||
           (clb_text_is(first, "attributes") && text_starts_with(second, "#")) ||
           (clb_text_is(first, "module") && clb_text_is(second, "asm")) ||
           (self->code->is_ir && (*first.data == '{' || text_starts_with(first, "uselistorder")));
}

bool read_ir_line(ir_reader *self, place at, clb_text line)
{
    if (*line.data == ';')
        return true;
    if (self->depth > 0) {
        read_types(self, line, true);
        read_call(self->code, line);
    } else if (!read_statement(self, at, line)) {
        return false;
    }
    self->code->is_ir = true;
    for (clb_text token; (token = cut_ir_token(&line)).length > 0;) {
        if (bracket_of(token) > 0 || self->depth > 0)
            self->depth += (size_t)bracket_of(token);
    }
    return true;
}

/* A line of LLVM IR: the triple, the functions and variables, and the constants in calls. */
#include "clbuiltins/platform.h"
#include "symbols.h"

#include <stdlib.h>

enum { STORAGE_CROSS_WORKGROUP = 5 };

static int bracket_of(clb_text token)
{
    return (strchr("([{", *token.data) != NULL) - (strchr(")]}", *token.data) != NULL);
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
    if (self->has_triple && target != code->profile.target)
        report_fatal(code->job, CLB_CODE_CONFLICT, at,
                     "this IR is for %s, and that before it for %s" HINT "ask about each alone",
                     clb_target_name(tables, target),
                     clb_target_name(tables, code->profile.target));
    clb_profile_move(&code->profile, code->profile.version, target);
    self->has_triple = true;
    self->types = (map){0};
    self->known_types.count = 0;
    self->numbers_spaces = false;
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
    const clb_text symbol = cut_ir_function(&rest);
    if (symbol.length == 0)
        return;
    const uint32_t number = map_intern(code->job, &code->symbols, symbol);
    code->symbols.entries.items[number].value |= SYMBOL_HAS_SITE;
    const struct {
        uint32_t number;
        constant_args args;
    } key = {number, read_constants(rest)};
    if (add_new(code->job, &code->seen, SEEN_SITE, BYTES(key)))
        APPEND(code->job, code->sites, (call_site){symbol, key.args});
}

static bool read_function(compiled_code *code, clb_text line, bool is_defined)
{
    clb_text rest = line;
    const clb_text symbol = cut_ir_function(&rest);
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
    read_ir_types(self, rest, false);
    const clb_type *space = NULL;
    for (clb_text token;
         (token = cut_ir_token(&rest)).length > 0 && !clb_text_is(token, "constant");) {
        if (clb_text_is(token, "addrspace"))
            space = ir_type_at(self, token, rest);
        if (!clb_text_is(token, "global"))
            continue;
        if (space && space->space == CLB_SPACE_GLOBAL)
            add_spirv_need(self, CLB_NEED_VARIABLE, STORAGE_CROSS_WORKGROUP);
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
        read_ir_types(self, line, true);
        return read_function(self->code, line, clb_text_is(first, "define"));
    }
    if (clb_text_is(second, "=")) {
        if (*first.data == '@')
            read_variable(self, ir_name_of(first), rest);
        return *first.data == '%'
                   ? clb_text_is(cut_ir_token(&rest), "type")
                   : strchr("@!$^", *first.data) || clb_text_is(first, "source_filename");
    }
    if (clb_text_is(first, "target") && clb_text_is(second, "triple") &&
        clb_text_is(cut_ir_token(&rest), "=") && text_starts_with(text_trim(rest), "\"")) {
        read_triple(self, at, ir_name_of(cut_ir_token(&rest)));
        return true;
    }
    return (clb_text_is(first, "target") && clb_text_is(second, "datalayout")) ||
           (clb_text_is(first, "attributes") && text_starts_with(second, "#")) ||
           (clb_text_is(first, "module") && clb_text_is(second, "asm")) ||
           (self->code->is_ir &&
            (strchr("{!", *first.data) || text_starts_with(first, "uselistorder")));
}

bool read_ir_line(ir_reader *self, place at, clb_text line)
{
    if (*line.data == ';')
        return true;
    if (self->depth > 0) {
        read_ir_types(self, line, true);
        read_ir_atomics(self, line);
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

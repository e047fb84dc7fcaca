/* Reading what compilers make: a symbol, a list of symbols, LLVM IR or a SPIR-V module. */
#ifndef QUERY_READ_SYMBOLS_H
#define QUERY_READ_SYMBOLS_H

#include "clbuiltins/module_needs.h"
#include "clbuiltins/signatures.h"
#include "query/read/read.h"

/* ---- One symbol ---- */

/* Reads a mangled, a demangled or a plain symbol. If that fails, the name may still be set. */
bool read_signature(const session *session, clb_text symbol, clb_signature *signature);

/* ---- Compiled code ---- */

/* A bare symbol is both offered and called. */
enum {
    SYMBOL_OFFERED = 1, /* to a linker */
    SYMBOL_CALLED = 2,
    SYMBOL_DEFINED = 4, /* in the file, whether offered or local */
    SYMBOL_HAS_SITE = 8
};

typedef struct {
    uint32_t known; /* a bit for each argument that is an integer constant */
    uint32_t values[CLB_MAX_OPERANDS];
} constant_args;

/* A call in LLVM IR. */
typedef struct {
    clb_text symbol;
    constant_args args;
} call_site;

/* Each list holds a thing once, in the order met. */
typedef struct {
    job *job;
    source *file;
    clb_profile profile; /* the session's, on the target that the file tells if it does */
    bool is_module, is_ir;
    map symbols; /* with the bits above as values */
    VECTOR(call_site) sites;
    VECTOR(clb_instruction) instructions; /* those that no operator accounts for */
    VECTOR(clb_need) needs;
    map seen;
} compiled_code;

/* These abort if the file is none of the things that they read. Lists and IR may be joined. */
compiled_code read_listed_code(const session *session, source *file);
compiled_code read_compiled_code(const session *session, source *file);

/* ---- For this folder ---- */

enum { SEEN_SITE, SEEN_INSTRUCTION, SEEN_NEED };

void add_symbol(compiled_code *code, clb_text symbol, uint32_t bits);
void add_need(compiled_code *code, const clb_need *need);

typedef struct {
    const session *session;
    compiled_code *code;
    size_t depth; /* of the brackets that earlier lines left open */
    map types;    /* their spellings in IR, in the order of `known_types` */
    VECTOR(clb_type) known_types;
    bool has_triple;
    bool numbers_spaces; /* as every target does but a CPU */
} ir_reader;

/* A word or a string, with any mark such as @ before it, or else one byte. It is empty at the end
 * and at a comment. */
clb_text cut_ir_token(clb_text *rest);

/* Drops the mark and the quotes, and the \01 that keeps a back end from changing a name. */
clb_text ir_name_of(clb_text token);

/* Cuts off all up to the first global name that has parentheses after it, and returns that. */
clb_text cut_ir_function(clb_text *rest);

/* Whether the line has one of the words outside any parentheses. */
bool has_ir_word(clb_text line, const char *words);

/* `is_code` is false for a variable outside any function. */
void read_ir_types(ir_reader *self, clb_text line, bool is_code);

void read_ir_atomics(ir_reader *self, clb_text line);

/* Adds what a module would declare by that number, if the library knows it. */
void add_spirv_need(ir_reader *self, clb_need_kind kind, uint32_t number);

/* After read_ir_types, the type that starts with a token and may go on in parentheses, or NULL. */
const clb_type *ir_type_at(const ir_reader *self, clb_text token, clb_text rest);

/* These return false, and read nothing, if the line is not of their kind. */
bool read_ir_line(ir_reader *self, place at, clb_text line);
bool read_list_line(compiled_code *code, clb_text line);

#endif

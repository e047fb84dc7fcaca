/* What is left of a gate in one version: a simplified condition on Clang's macros. */
#ifndef CLANG_CLANG_INC_TERMS_H
#define CLANG_CLANG_INC_TERMS_H

#include "base/base.h"
#include "load/model/catalog.h"

/* Equal terms have one number. */
typedef uint32_t term;
enum { TERM_TRUE, TERM_FALSE };

/* A kind's opposite differs in the lowest bit. A term's operands never have its own kind. */
typedef enum { TERM_AND, TERM_OR, TERM_DEFINED, TERM_UNDEFINED, TERM_WIDE, TERM_NARROW } term_kind;

typedef struct {
    const catalog *catalog;
    job *job;
    map terms; /* the tag is the kind, and the key is a macro or the sorted operands */
    map known; /* the term of each gate, version and sign */
    VECTOR(term) operands;
    clb_text *macros; /* by which each flag is tested */
} term_pool;

term_pool terms_open(const catalog *catalog);

/* Where a limit that the library as a whole passes is reported. */
static inline place last_file_of(const catalog *catalog)
{
    return (place){catalog->sources.items[catalog->sources.count - 1], 0, 0};
}

term term_of_gate(term_pool *pool, clb_gate gate, clb_version version, bool is_negated);
term term_of_macro(term_pool *pool, term_kind kind, clb_text macro);
term term_join(term_pool *pool, term_kind kind, term a, term b);

static inline term_kind term_kind_of(const term_pool *pool, term whole)
{
    return (term_kind)pool->terms.entries.items[whole].tag;
}

/* A term seen as an `and` or an `or`. One of another kind is its own only operand. */
size_t term_operand_count(const term_pool *pool, term whole, term_kind kind);
term term_operand(const term_pool *pool, term whole, term_kind kind, size_t index);

/* Adds a term as C++ that calls Defined() and Is64Bit(). */
void put_term(const term_pool *pool, buffer *out, term whole);

#endif

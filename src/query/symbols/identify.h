/* Which overloads a symbol stands for, in any of the forms that tools give it. */
#ifndef QUERY_SYMBOLS_IDENTIFY_H
#define QUERY_SYMBOLS_IDENTIFY_H

#include "lowered.h"
#include "query/session.h"

/* How the name of a FORM_SPIRV symbol starts. */
#define SPIRV_PREFIX "__spirv_"

typedef enum {
    FORM_CURRENT, /* the overload's own symbol, perhaps demangled or prefixed */
    FORM_SPIR12,
    FORM_LOWERED, /* what a compiler calls in place of the builtin */
    FORM_SPIRV    /* a function that stands for a SPIR-V instruction */
} symbol_form;

typedef struct {
    clb_status status; /* CLB_OK, even if gates block them; CLB_NO_MATCH, _UNKNOWN or _INVALID */
    symbol_form form;
    clb_name name;           /* for CLB_NO_MATCH */
    overload_list overloads; /* for CLB_OK */
} symbol_match;

/* Make one with only its session. It keeps memory, so do not rewind the job while it is in use. */
typedef struct {
    const session *session;
    lowered_names lowered;
} symbol_reader;

symbol_match identify_symbol(symbol_reader *reader, clb_text symbol);

/* The value of --symbol-prefix under which an unknown symbol is a builtin's, or empty text. */
clb_text likely_prefix(const session *session, clb_text symbol);

/* The first of the overloads that the profile has, or NULL. */
const clb_overload *first_open(const clb_profile *profile, const overload_list *overloads);

#endif

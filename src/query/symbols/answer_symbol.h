/* The answer to a query that is a symbol. */
#ifndef QUERY_SYMBOLS_ANSWER_SYMBOL_H
#define QUERY_SYMBOLS_ANSWER_SYMBOL_H

#include "identify.h"
#include "query/answer/answer.h"

void answer_symbol(const session *session, clb_text symbol, answer *reply);

/* The same for a symbol that has been identified. */
void answer_match(const session *session, clb_text symbol, const symbol_match *match,
                  answer *reply);

/* Whether a word that is no builtin's name is a symbol, such as __read_pipe_2 or _printf. */
bool is_plain_symbol(const session *session, clb_text word);

#endif

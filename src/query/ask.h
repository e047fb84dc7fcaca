/* From a query's text to its printed answers. */
#ifndef QUERY_ASK_H
#define QUERY_ASK_H

#include "query/setup/session.h"

void ask(session *session, clb_text text);

/* Answers each line of standard input as it comes, so a program can hold a dialogue. */
void ask_lines(session *session);

typedef void line_taker(session *session, clb_text text, void *context);

/* Hands over each line of standard input that is not blank. The text lasts until the next. */
void each_line(session *session, line_taker *take, void *context);

#endif

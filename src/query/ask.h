/* From a query's text to its printed answers. */
#ifndef QUERY_ASK_H
#define QUERY_ASK_H

#include "session.h"

void ask(session *session, clb_text text);

/* Answers each line of standard input as it comes, so a program can hold a dialogue. */
void ask_lines(session *session);

#endif

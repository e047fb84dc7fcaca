/* Patterns: words that a type must all have, with `|` between alternatives. */
#ifndef LOAD_DECLARE_PATTERNS_H
#define LOAD_DECLARE_PATTERNS_H

#include "load/model/model.h"

/* Narrows a pattern by one word. Reports a word that is unknown, or that contradicts an earlier
 * one, and then returns false. */
bool add_pattern_word(model *model, const node *origin, clb_text word, clb_pattern_record *pattern);

/* Adds a copy of `added` for each alternative of "a b | c". */
void add_rules(model *model, rules *list, const node *patterns, rule added);

#endif

/* The facts that a front end needs of a call. facts.h explains the columns. */
#ifndef CLB_FACTS_CALLS_H
#define CLB_FACTS_CALLS_H

/* CHECK names the rules that clb_check_call applies to a generic overload. LOWERED is the function
 * that Clang calls in its place, and TARGET_SYMBOLS are those that only some back ends call. */
#define CLB_CALL_FACTS(X)                                                                          \
    X(CONVERGENT, "convergent", BOOLEAN, BY_NAME, "")                                              \
    X(CONSTANT_PARAMS, "constant_params", NUMBERS, OWN, "")                                        \
    X(DEPRECATED, "deprecated", VERSION, OWN, "")                                                  \
    X(CHECK, "check", NAMES, OWN, "")                                                              \
    X(LOWERED, "lowered", WORD, OWN, "")                                                           \
    X(TARGET_SYMBOLS, "target_symbols", WORD_SET, OWN, "")

#endif

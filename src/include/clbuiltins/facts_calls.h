/* The facts that a front end needs of a call. facts.h explains the columns. */
#ifndef CLB_FACTS_CALLS_H
#define CLB_FACTS_CALLS_H

#define CLB_CALL_FACTS(X)                                                                          \
    X(CONVERGENT, "convergent", BOOLEAN, BY_NAME, "")                                              \
    X(CONSTANT_PARAMS, "constant_params", NUMBERS, OWN, "")                                        \
    X(DEPRECATED, "deprecated", VERSION, OWN, "")

#endif

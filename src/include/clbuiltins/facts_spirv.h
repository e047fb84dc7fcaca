/* The facts that a back end needs. facts.h explains the columns, and docs/back-ends.md the facts.
 */
#ifndef CLB_FACTS_SPIRV_H
#define CLB_FACTS_SPIRV_H

/* The traits are what a name encodes. ids.h has a constant for each family, operator and so on. */
#define CLB_FAMILY_FACTS(X)                                                                        \
    X(FAMILY, "family", NAME, BY_NAME, "")                                                         \
    X(WIDTH, "traits.width", NUMBER, BY_NAME, "")                                                  \
    X(SATURATED, "traits.saturated", BOOLEAN, BY_NAME, "")                                         \
    X(ROUNDING, "traits.rounding", NAME, BY_NAME, "")                                              \
    X(SCOPE, "traits.scope", NAME, BY_NAME, "")                                                    \
    X(GROUP_OPERATION, "traits.group_operation", NAME, BY_NAME, "")                                \
    X(OPERATOR, "traits.operator", NAME, BY_NAME, "")

/* The numbers are SPIR-V's. */
#define CLB_INSTRUCTION_FACTS(X)                                                                   \
    X(OP, "instruction.op", NAME, OWN, "opcode")                                                   \
    X(EXTENDED, "instruction.extended", NAME, OWN, "extended_opcode")                              \
    X(OP_BUILTIN, "instruction.builtin", NAME, OWN, "")                                            \
    X(OP_SCOPE, "instruction.scope", NAME, OWN, "")                                                \
    X(OP_GROUP_OPERATION, "instruction.group_operation", NAME, OWN, "")                            \
    X(OP_ROUNDING, "instruction.rounding", NAME, OWN, "")                                          \
    X(OP_SATURATED, "instruction.saturated", BOOLEAN, OWN, "")                                     \
    X(OP_COMPONENT, "instruction.component", NUMBER, OWN, "")                                      \
    X(OP_OPERANDS, "instruction.operands", WORDS, OWN, "")                                         \
    X(OP_RESULT, "instruction.result", WORD, OWN, "")                                              \
    X(OP_ORDINARY, "instruction.ordinary", BOOLEAN, OWN, "")                                       \
    X(CAPABILITIES, "instruction.capabilities", NAMES, OWN, "")                                    \
    X(EXTENSIONS, "instruction.extensions", WORD_SET, OWN, "")

#endif

/* The facts that a back end needs. facts.h explains the columns. */
#ifndef CLB_FACTS_SPIRV_H
#define CLB_FACTS_SPIRV_H

#define CLB_FAMILY_FACTS(X)                                                                        \
    X(FAMILY, "family", NAME, BY_NAME, "")                                                         \
    X(WIDTH, "traits.width", NUMBER, BY_NAME, "")

#define CLB_INSTRUCTION_FACTS(X)                                                                   \
    X(OP, "instruction.op", NAME, OWN, "opcode")                                                   \
    X(EXTENDED, "instruction.extended", NAME, OWN, "extended_opcode")                              \
    X(CAPABILITIES, "instruction.capabilities", NAMES, OWN, "")                                    \
    X(EXTENSIONS, "instruction.extensions", WORD_SET, OWN, "")

#endif

/* Facts about an overload beyond its signature, each found by a key.
 *
 * Facts come in groups, and each group is an object of its own, so a compiler links only the
 * groups that it names. */
#ifndef CLB_FACTS_H
#define CLB_FACTS_H

#include "clbuiltins.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The lists of facts. A line here gives a fact its key in C, in the YAML and in JSON. New lines go
 * at the end of a list, so that the keys keep their numbers.
 *
 * X(C name, key in YAML and JSON, clb_fact_kind, clb_fact_reach, JSON key of its number) */
#define CLB_NOTE_FACTS(X)                                                                          \
    X(PARAM_NAMES, "", WORDS, OWN, "")                                                             \
    X(SECTION, "section", LINK, OWN, "")                                                           \
    X(IMAGE_OP, "spirv.op", WORDS, OWN, "")                                                        \
    X(IMAGE_OPERANDS, "spirv.operands", WORDS, OWN, "")                                            \
    X(IMAGE_CAPABILITIES, "spirv.capabilities", WORDS, OWN, "")                                    \
    X(IMAGE_TEXEL, "spirv.texel", WORDS, OWN, "")

/* For a front end. CHECK names the rules that clb_check_call applies to a generic overload. LOWERED
 * is the function that Clang calls in its place, and TARGET_SYMBOLS are those that only some back
 * ends call. The SAMPLER facts list the constants with which a read is defined. */
#define CLB_CALL_FACTS(X)                                                                          \
    X(CONVERGENT, "convergent", BOOLEAN, BY_NAME, "")                                              \
    X(CONSTANT_PARAMS, "constant_params", NUMBERS, OWN, "")                                        \
    X(DEPRECATED, "deprecated", VERSION, OWN, "")                                                  \
    X(CHECK, "check", NAMES, OWN, "")                                                              \
    X(LOWERED, "lowered", WORD, OWN, "")                                                           \
    X(TARGET_SYMBOLS, "target_symbols", WORD_SET, OWN, "")                                         \
    X(NORETURN, "noreturn", BOOLEAN, OWN, "")                                                      \
    X(SAMPLER_COORDINATES, "sampler.coordinates", NAMES, OWN, "")                                  \
    X(SAMPLER_ADDRESSING, "sampler.addressing", NAMES, OWN, "")                                    \
    X(SAMPLER_FILTER, "sampler.filter", NAMES, OWN, "")                                            \
    X(SAMPLER_UNNORMALIZED, "sampler.unnormalized", NAMES, OWN, "")

#define CLB_SUMMARY_FACTS(X)                                                                       \
    X(SUMMARY, "summary", TEXT, BY_NAME, "")                                                       \
    X(TOPIC, "topic", TEXT, OWN, "")                                                               \
    X(KEYWORDS, "keywords", LINES, BY_NAME, "")                                                    \
    X(ACCURACY, "accuracy", TEXT, OWN, "")                                                         \
    X(ELEMENTWISE, "elementwise", BOOLEAN, OWN, "")                                                \
    X(PARAMETERS, "parameters", LINES, OWN, "")                                                    \
    X(FORMATS, "formats", WORDS, OWN, "")                                                          \
    X(EXAMPLE, "example", TEXT, OWN, "")

/* The traits are what a name encodes. ids.h has a constant for each family, operator and so on. */
#define CLB_FAMILY_FACTS(X)                                                                        \
    X(FAMILY, "family", NAME, BY_NAME, "")                                                         \
    X(WIDTH, "traits.width", NUMBER, BY_NAME, "")                                                  \
    X(SATURATED, "traits.saturated", BOOLEAN, BY_NAME, "")                                         \
    X(ROUNDING, "traits.rounding", NAME, BY_NAME, "")                                              \
    X(SCOPE, "traits.scope", NAME, BY_NAME, "")                                                    \
    X(GROUP_OPERATION, "traits.group_operation", NAME, BY_NAME, "")                                \
    X(OPERATOR, "traits.operator", NAME, BY_NAME, "")

/* The numbers are SPIR-V's. docs/back-ends.md explains each fact. */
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
    X(EXTENSIONS, "instruction.extensions", WORD_SET, OWN, "")                                     \
    X(OP_IMAGE_OPERANDS, "instruction.image_operands", WORDS, OWN, "")                             \
    X(OP_VERSION, "instruction.version", TEXT, OWN, "")                                            \
    X(STEPS, "steps", TEXT, OWN, "")

/* X(C name, object, list of facts) */
#define CLB_FACT_GROUPS(X)                                                                         \
    X(NOTES, notes, CLB_NOTE_FACTS)                                                                \
    X(CALLS, calls, CLB_CALL_FACTS)                                                                \
    X(FAMILIES, families, CLB_FAMILY_FACTS)                                                        \
    X(SUMMARIES, summaries, CLB_SUMMARY_FACTS)                                                     \
    X(INSTRUCTIONS, instructions, CLB_INSTRUCTION_FACTS)

#define CLB_GROUP_ID(id, object, facts) CLB_GROUP_##id,
typedef enum { CLB_FACT_GROUPS(CLB_GROUP_ID) CLB_GROUPS_END } clb_fact_group;

/* The keys are CLB_FACT_ and the C name. Each group has this many numbers to itself. */
enum { CLB_GROUP_KEYS = 64 };
#define CLB_FACT_ID(id, key, kind, reach, number) CLB_FACT_##id,
#define CLB_GROUP_FACT_IDS(id, object, facts)                                                      \
    CLB_BEFORE_##id = CLB_GROUP_KEYS * CLB_GROUP_##id, facts(CLB_FACT_ID) CLB_AFTER_##id,
typedef enum { CLB_FACT_GROUPS(CLB_GROUP_FACT_IDS) } clb_fact_key;

/* A fact that is not stated has the text "" and no numbers. */
typedef struct {
    const char *text; /* as the YAML has it; a list is words separated by single spaces */
    uint32_t number;  /* the first of `numbers`, or 0 */
    size_t count;
    const uint32_t *numbers;
} clb_value;

/* Finds one fact. Without the key's group, the text is NULL. */
clb_value clb_fact_of(const clb_objects *objects, clb_overload overload, clb_fact_key key);

/* The object that holds a group. */
const clb_facts *clb_facts_of_group(const clb_objects *objects, clb_fact_group group);

/* Like clb_fact_of, for a program that has only the key's group. */
clb_value clb_fact(const clb_tables *tables, const clb_facts *facts, clb_overload overload,
                   clb_fact_key key);

/* The names that a fact of the kind NAME or NAMES can have count from 0, each with its number.
 * Returns false past the last. */
bool clb_fact_enumerator(const clb_facts *facts, clb_fact_key key, size_t index, clb_value *value);

typedef enum {
    CLB_VALUE_TEXT,     /* a line of prose */
    CLB_VALUE_LINK,     /* an anchor of the specification, or a URL */
    CLB_VALUE_BOOLEAN,  /* the number 1 or 0 */
    CLB_VALUE_NUMBER,   /* a whole number */
    CLB_VALUE_NUMBERS,  /* a list of them */
    CLB_VALUE_VERSION,  /* "CL2.0", and the number 200 */
    CLB_VALUE_WORD,     /* an identifier */
    CLB_VALUE_WORDS,    /* a list of them */
    CLB_VALUE_WORD_SET, /* the same, to which each statement of the fact adds */
    CLB_VALUE_NAME,     /* a name from the fact's enumeration, and its number */
    CLB_VALUE_NAMES,    /* a list of them, to which each statement of the fact adds */
    CLB_VALUE_LINES     /* lines of prose, separated by newlines */
} clb_fact_kind;

static inline bool clb_fact_is_list(clb_fact_kind kind)
{
    return kind == CLB_VALUE_NUMBERS || kind == CLB_VALUE_WORDS || kind == CLB_VALUE_WORD_SET ||
           kind == CLB_VALUE_NAMES;
}

/* With BY_NAME, an overload that an overlay adds to a name inherits the fact, if all of the earlier
 * overloads agree on it. */
typedef enum { CLB_REACH_OWN, CLB_REACH_BY_NAME } clb_fact_reach;

typedef struct {
    const char *name; /* "instruction.op"; NULL if the key is not one */
    const char *number_name;
    clb_fact_group group;
    clb_fact_kind kind;
    clb_fact_reach reach;
} clb_fact_info;

clb_fact_info clb_fact_describe(clb_fact_key key);

/* What the library says of a constant, a macro, a type or an extension. */
typedef struct {
    const char *summary;
    const char *link;       /* a whole URL, or "" */
    const char *keywords;   /* separated by newlines */
    clb_version deprecated; /* the version that deprecates it, or 0 */
    const void *reserved[4];
} clb_description;

/* Returns false if nothing is said of the name. A vector type goes by the name of its scalar. */
bool clb_description_find(const clb_facts *summaries, const char *name, size_t length,
                          clb_description *description);

/* Whether a name is that of a registered extension that is no flag, because it adds nothing that
 * the tables hold. Most such extensions belong to the host's API. */
bool clb_extension_is_registered(const clb_notes *notes, const char *name, size_t length);

#ifdef __cplusplus
}
#endif

#endif

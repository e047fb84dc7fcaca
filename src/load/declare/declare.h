/* The stage that declares things. */
#ifndef LOAD_DECLARE_DECLARE_H
#define LOAD_DECLARE_DECLARE_H

#include "load/facts/facts.h"

/* ---- Each of these reads the top-level key that it is named for ---- */

typedef void section_reader(model *model, const node *value);

section_reader read_specification, read_versions, read_defaults, read_languages;
section_reader read_targets, read_triples, read_limits;
section_reader read_registered, read_flags, read_gates;
section_reader read_keywords, read_types, read_implies, read_lowering, read_layouts;
section_reader read_clang, read_clang_needs, read_base_header;
section_reader read_constants, read_macros;
section_reader read_shapes, read_builtins;

/* Makes tables that hold just the types, for the runtime's type parser. */
void make_base_tables(model *model);

/* Makes the base that stands for a user's own type. */
void add_other_type(model *model);

/* ---- The values of constants and macros ---- */

/* Any long or ulong, and the type that OpenCL C gives the expression. */
typedef struct {
    uint64_t bits;
    bool is_negative;
    bool is_unsigned, is_long;
} integer_value;

/* Unsigned arithmetic wraps around, as in OpenCL C, and signed arithmetic is exact. The result is
 * converted to the type, which it must fit. Returns false after an error. */
bool evaluate_integer(model *model, const node *text, const base *type, integer_value *value);

/* The largest value of an integer type, at the narrower of the pointer widths. */
uint64_t largest_of(const model *model, const clb_base_record *named);

/* Checks that a text stays on its line and within its brackets once it follows a #define. */
bool expect_macro_text(job *job, const node *text);

/* Warns, and returns false, if a #define with this text and these parameters would not compile. */
bool can_be_preprocessed(job *job, const node *text, const char *params);

/* Warns of what is legal in the value of a constant that is no integer, but cannot be meant.
 * `elements` is the value, or for a vector what stands between its parentheses. */
void warn_of_slips(model *model, const node *value, clb_text elements, clb_type type);

/* Fills in the expansion, and the number of an integer, for the type that `defined` has. */
bool read_constant_value(model *model, const node *value, clb_definition *defined);

/* Widens a gate by what `in_clang` says: "always", "yes" for no more, or a gate. */
gate_id read_header_gate(model *model, const node *in_clang, gate_id own);

/* ---- Walking nested groups down to their prototypes ---- */

/* What a prototype inherits. */
typedef struct group {
    const struct group *outer;
    scope scope;
    gate_id gate;           /* from each `requires` without holes */
    const node *holed_gate; /* this group's own `requires`, if it has holes */
    const node *map;        /* the group as written; NULL for the outermost */
    fact_texts facts;
    uint16_t waived;
    uint8_t traits;
} group;

typedef void prototype_visitor(model *model, const group *group, const node *prototype);

/* What the groups of one section may hold. */
typedef struct {
    const char *leaves; /* the key of the prototypes and the inner groups */
    const char *keys;   /* the other keys, separated by spaces */
    bool has_facts;     /* the keys of facts are allowed too */
    prototype_visitor *visit;
} group_grammar;

void walk_groups(model *model, const node *items, const group_grammar *grammar);

/* ---- Builtins, types, flags and constants all become identifiers of one OpenCL C program, so no
 * two may share a name, and none may take one of the language's. */

typedef enum { NAME_BUILTIN, NAME_TYPE, NAME_FLAG, NAME_TAG, NAME_CONSTANT } name_use;

/* Whether an identifier is a keyword, a type or a vector of one. */
bool is_language_word(const model *model, clb_text word);

/* Checks a name that `origin` brings in. Another use of the same kind is the caller's to judge. */
bool expect_free_name(model *model, const node *origin, clb_text name, name_use use);

/* NULL if no flag has the name. */
const gate_symbol *flag_named(const model *model, clb_text name);

/* Where a builtin, a type or a flag of this name is declared. It has no source if there is none. */
place place_of_name(const model *model, clb_text name);

/* If the library gained the type after its first release, lets the declaration at
 * `by` take its name, and returns true. */
bool replace_added_type(model *model, const base *type, place by);

/* ---- Patterns: words that a type must all have, with `|` between alternatives ---- */

/* Narrows a pattern by one word. Reports a word that is unknown, or that contradicts an earlier
 * one, and then returns false. */
bool add_pattern_word(model *model, const node *origin, clb_text word, clb_pattern_record *pattern);

/* Adds a copy of `added` for each alternative of "a b | c". */
void add_rules(model *model, rules *list, const node *patterns, rule added);

/* ---- The types that prototypes spell ---- */

typedef struct {
    const node *origin;
    const scope *scope;
    uint16_t waived;         /* the base whose gate a pointer to it does without, or 0 */
    clb_space default_space; /* for a pointer that names none */
} prototype_context;

/* All of a context that changes what a text means. */
static inline uint32_t context_tag(const prototype_context *context)
{
    return (uint32_t)context->default_space | (uint32_t)context->waived << 8;
}

typedef struct spelled_type {
    const char *name; /* a parameter's; not ended by a NUL */
    gate_id gate;
    uint16_t type;
    uint8_t name_length;
    bool has_default_space;
} spelled_type;

/* These return an index into model.spelled plus 1. They report what is wrong, and then return 0. */
uint32_t read_return_type(model *model, const prototype_context *context, clb_text text);
uint32_t read_parameter(model *model, const prototype_context *context, clb_text text);

/* Makes no check of where the type may stand. `name` gets a parameter's. */
bool parse_type(model *model, const prototype_context *context, clb_text text, clb_type *type,
                clb_text *name);

/* Finds a type by its bare name. Reports if there is none, and then returns CLB_BASE_OTHER. */
uint16_t expect_base(model *model, const node *origin, clb_text name);

/* Numbers a type, and works out its gates. */
uint16_t use_type(model *model, clb_type type, place at);

/* ---- Reading a prototype, and each of its expansions ---- */

/* Each part depends on fewer variables than the whole, so most expansions have no new part. */
typedef struct {
    prototype_context context;
    template returns, name, params;
} prototype_template;

typedef struct {
    uint32_t name, list;
    uint16_t returns;
    gate_id gate; /* what its types need */
    bool has_placeholder, has_default_space;
} prototype;

/* Adds the expansion's origin, which is a prototype with holes. Pointers default to generic. */
prototype_template prototype_add(expansion *each, uint16_t waived);

/* Reads the present combination. Reports all that is wrong, and then returns false. */
bool prototype_read(expansion *each, prototype_template *text, prototype *read);

#endif

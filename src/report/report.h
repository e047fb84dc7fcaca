/* What builtin-query and builtin-gen both say of a library: JSON, folded prototypes and facts. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "base/base.h"
#include "clbuiltins/constants.h"

/* Whether a type is a number or an atomic one, for which a variable may stand. */
static inline bool is_element(const clb_tables *tables, uint16_t base)
{
    const clb_kind kind = clb_base_kind(tables, base);
    return kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED || kind == CLB_KIND_FLOAT ||
           kind == CLB_KIND_ATOMIC;
}

/* ---- Writing JSON. The writer owns every comma and quote.
 *
 * Each value goes in with its key, which is NULL in a list and at the top. */

typedef struct {
    job *job;
    buffer *out;
    buffer scratch;   /* for JSON_FORMAT */
    bool follows;     /* the open object or list has a value already */
    bool starts_line; /* set it, and the next value goes on a new line */
} json_writer;

static inline json_writer json_writer_of(job *job, buffer *out)
{
    return (json_writer){.job = job, .out = out};
}

void json_open_object(json_writer *json, const char *key);
void json_close_object(json_writer *json);
void json_open_list(json_writer *json, const char *key);
void json_close_list(json_writer *json);

void json_put_null(json_writer *json, const char *key);
void json_put_bool(json_writer *json, const char *key, bool value);
void json_put_number(json_writer *json, const char *key, size_t value);
void json_put_string(json_writer *json, const char *key, clb_text value);

/* A string, or null if it is empty. json_put_name takes NULL as empty. */
void json_put_text(json_writer *json, const char *key, clb_text value);
void json_put_name(json_writer *json, const char *key, const char *value);

/* Words separated by single spaces, as a list of strings. */
void json_put_words(json_writer *json, const char *key, const char *words);

/* "CL2.0", or null for 0. */
void json_put_version(json_writer *json, const char *key, clb_version version);

/* What a runtime function writes, or null if it writes nothing:
 * JSON_FORMAT(json, "mangled", clb_mangle, profile, overload). */
#define JSON_FORMAT(json, key, ...)                                                                \
    do {                                                                                           \
        (json)->scratch.count = 0;                                                                 \
        FORMAT((json)->job, &(json)->scratch, __VA_ARGS__);                                        \
        json_put_text(json, key, buffer_text(&(json)->scratch));                                   \
    } while (0)

/* ---- The JSON of what a library holds. Each of these adds members to an open object. ---- */

/* Every member but the symbol. For a call of a generic function, `returns` is the type that the
 * call gives. Otherwise it is empty. */
void json_put_overload(json_writer *json, const clb_objects *library, clb_overload overload,
                       clb_text returns);

/* The members `steps` and `constant_steps`. json_put_overload and json_put_type call these. */
void json_put_steps(json_writer *json, const clb_objects *library, clb_overload overload);
void json_put_constant_steps(json_writer *json, const clb_objects *library, clb_type type);

/* What does not depend on the target. */
void json_put_type(json_writer *json, const clb_objects *library, clb_type type);

/* What describe_name gives. json_put_type and json_put_definition call this. */
void json_put_description(json_writer *json, const clb_objects *library, clb_text name);

/* A constant, an enumerator or a macro. */
void json_put_definition(json_writer *json, const clb_objects *library,
                         const clb_definition *defined);

/* ---- Facts in words ---- */

typedef enum {
    FACTS_OF_CALL = 1,    /* one overload, in full */
    FACTS_OF_LISTING = 2, /* under the prototypes of a name */
    FACTS_OF_MEANING = 4, /* in the reference, under the prototypes that share a summary */
    FACTS_OF_ENTRY = 8,   /* and once for all of an entry's */
    FACTS_OF_CAUTION = 16 /* only those that bind the caller, such as `deprecated` */
} fact_occasion;

typedef enum {
    FACT_PROSE,
    FACT_TERM, /* prose that starts with the word that it explains */
    FACT_CODE,
    FACT_NAMES, /* of the library's own, separated by spaces */
    FACT_LINK,
    FACT_SOURCE /* lines of OpenCL C */
} fact_form;

typedef struct {
    const char *label; /* "SPIR-V", "see"; one label may have several lines */
    clb_text text;
    fact_form form;
} worded_fact;

typedef VECTOR(worded_fact) worded_facts;

/* Adds nothing if the text is empty. */
void add_worded_fact(job *job, worded_facts *facts, const char *label, clb_text text,
                     fact_form form);

/* The lines to show for some overloads, in order. One that holds for only some of them says so. */
worded_facts facts_in_words(job *job, const clb_objects *library, const clb_overload *overloads,
                            size_t count, fact_occasion occasion);

/* What the library says of a constant, a macro, an extension or any type. No text is NULL. */
clb_description describe_name(job *job, const clb_objects *library, clb_text name);

/* The lines to show under a description's summary. */
worded_facts description_in_words(job *job, const clb_description *said);

/* Cuts off the first line of a text, and keeps its spaces. */
clb_text take_line(clb_text *rest);

/* Separates the lines with commas, and leaves out any that repeats. */
clb_text join_lines(job *job, clb_text lines);

/* Adds "a, b and c". */
void put_series(job *job, buffer *out, const clb_text *items, size_t count,
                const char *conjunction);

/* ---- Gates as sets of conditions, which are the sides of their outermost `and`s ---- */

/* The conditions that something needs, as indexes of conditions.texts in rising order. */
typedef VECTOR(uint32_t) need_set;

typedef struct {
    const clb_tables *tables;
    const clb_profile *profile; /* if set, what its version and target decide is left out */
    map texts;                  /* each condition's text, with a gate that it comes from */
    buffer scratch;
} conditions;

need_set needs_of_gate(job *job, conditions *known, clb_gate gate);
void add_needs(job *job, conditions *known, need_set *needs, clb_gate gate);
need_set common_needs(job *job, need_set a, need_set b);
need_set needs_without(job *job, need_set all, need_set some);

static inline clb_gate gate_of_need(const conditions *known, uint32_t condition)
{
    return (clb_gate)known->texts.entries.items[condition].value;
}

/* Keeps only the latest of the versions among the needs, since it implies the others. */
need_set stated_needs(job *job, const conditions *known, need_set needs);

/* Joins the stated conditions with `and`. None give "". */
clb_text needs_text(job *job, const conditions *known, need_set needs);

/* ---- Folding: prototypes that differ only in an element type, a width, an address space or the
 * end of the name become one prototype with variables, as in the specification's tables.
 *
 *     Tn max(Tn x, Tn y)     T is char, uchar or float; n is nothing, 2 or 4
 *
 * A line stands for each combination of its variables' values, and the lines together stand for
 * exactly the prototypes that were given. */

/* A prototype is cut into pieces of these kinds. The folding makes its variables in this order. */
typedef enum {
    PIECE_MODE,    /* the end of a name, such as "_sat"; the folding cuts it off itself */
    PIECE_WIDTH,   /* "" for a scalar */
    PIECE_KEYWORD, /* an address space or an access qualifier */
    PIECE_ELEMENT, /* a type without its width */
    PIECE_NAME,    /* a prototype has exactly one */
    PIECE_FIXED    /* all else, spaces included */
} piece_kind;

typedef struct {
    clb_text text;
    piece_kind kind;
    uint32_t rank; /* orders a variable's values; equal ones come as they were first given */
} prototype_piece;

typedef struct {
    VECTOR(prototype_piece) pieces;
    uint32_t group; /* prototypes of different groups never share a line */
    need_set needs;
} cut_prototype;

/* A prototype in the YAML's own notation. */
typedef struct {
    clb_text text;      /* "<T><n> load<n>(<global|local> <T> *)" */
    clb_text variables; /* "T: [int, float]\nn: [2, 4]\n", for a `for`; or "" */
    size_t first;       /* the first of the prototypes that it stands for */
} template_line;

typedef VECTOR(template_line) template_lines;

/* For the importer. Whole names fold too. The prototypes must have no needs. */
template_lines fold_as_templates(job *job, const cut_prototype *prototypes, size_t count);

typedef struct {
    clb_text text;              /* "Tn convert_<T><n><mode>(Un x)", with a NUL after it */
    clb_text name;              /* the part of `text` that is the name */
    VECTOR(clb_text) variables; /* the parts of `text` that are variables */
    clb_overload first;         /* the first of the overloads that it stands for */
    uint32_t group;
    need_set needs;
} folded_line;

/* The values of a variable that have the same needs. */
typedef struct {
    VECTOR(clb_text) values; /* the width of a scalar, like an empty mode, is "" */
    need_set needs;
} value_run;

/* Variables that take their values together are one entry: "(T, U)" is "(char, uchar)" or ... */
typedef struct {
    clb_text name;
    piece_kind kind;
    VECTOR(value_run) runs; /* those that need least come first */
    clb_text meaning;       /* "T is int or uint; half with cl_khr_fp16" */
} folded_variable;

typedef struct {
    VECTOR(folded_line) lines; /* in the order of their first overloads */
    VECTOR(folded_variable) variables;
} folding;

/* `groups` has a number for each overload; if it is NULL, all are in group 0. Unless `known` is
 * NULL, the gates fold too: an overload needs what its line needs, and what each of its values
 * needs. A function that takes an image is never folded. */
folding fold_overloads(job *job, const clb_objects *library, conditions *known,
                       const clb_overload *overloads, const uint32_t *groups, size_t count);

/* The same form with nothing folded: a line for each overload, and no variables. */
folding list_unfolded(job *job, const clb_objects *library, const clb_overload *overloads,
                      size_t count);

/* A name, cut where it spells an element type or a width that all of its overloads have.
 * "convert_int4_sat" is "convert_", "int", "4" and "_sat". "exp2" is all stem. */
typedef struct {
    clb_text stem, element, width, mode;
} name_parts;

name_parts split_name(job *job, const clb_objects *library, clb_name name);

#endif

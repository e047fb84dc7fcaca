/* What builtin-query and builtin-gen both say of a library: JSON, folded prototypes and facts. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "base/base.h"
#include "base/objects.h"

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

/* All but the symbol. Unless it is empty, `returns` is what one call of a generic function gives.
 */
void json_put_overload(json_writer *json, const object_set *library, clb_overload overload,
                       clb_text returns);

/* What does not depend on the target. */
void json_put_type(json_writer *json, const object_set *library, clb_type type);

/* A constant, an enumerator or a macro. */
void json_put_definition(json_writer *json, const object_set *library,
                         const clb_definition *defined);

/* ---- Facts in words ---- */

typedef enum {
    FACTS_OF_CALL = 1,    /* one overload, in full */
    FACTS_OF_LISTING = 2, /* under the prototypes of a name */
    FACTS_OF_ENTRY = 4,   /* in the reference */
    FACTS_OF_CAUTION = 8  /* only those that bind the caller, such as `deprecated` */
} fact_occasion;

typedef struct {
    const char *label; /* "SPIR-V", "see"; one label may have several lines */
    clb_text text;
} worded_fact;

typedef VECTOR(worded_fact) worded_facts;

/* The lines to show for some overloads, in order. One that holds for only some of them says so. */
worded_facts facts_in_words(job *job, const object_set *library, const clb_overload *overloads,
                            size_t count, fact_occasion occasion);

/* Adds "a, b and c". */
void put_series(job *job, buffer *out, const clb_text *items, size_t count,
                const char *conjunction);

/* ---- Folding: overloads that differ only in element type or width become one prototype with
 * variables, as in the specification's tables.
 *
 *     Tn max(Tn x, Tn y)     T is char, uchar or float; n is nothing, 2 or 4
 *
 * A prototype stands for each combination of its variables' values, and the prototypes together
 * stand for exactly the overloads that were given. A function that takes an image is never folded.
 */

typedef struct {
    clb_text text;      /* "Tn convert_<T><n><mode>(Un x)", with a NUL after it */
    clb_text name;      /* the part of `text` that is the name */
    clb_overload first; /* the first of the overloads that it stands for */
    uint32_t group;
} folded_line;

/* Variables that take their values together are one entry: "(T, U)" is "(char, uchar)" or ... */
typedef struct {
    clb_text name;
    VECTOR(clb_text) values; /* the width of a scalar, like an empty mode, is "nothing" */
} folded_variable;

typedef struct {
    VECTOR(folded_line) lines; /* in the order of their first overloads */
    VECTOR(folded_variable) variables;
    size_t *line_of; /* for each overload that was given, its place in `lines` */
} folding;

/* `groups` has a number for each overload, such as its gate. Overloads with different numbers never
 * share a line. If it is NULL, all are in group 0. Names fold too, where their stems are equal. */
folding fold_overloads(job *job, const object_set *library, const clb_overload *overloads,
                       const uint32_t *groups, size_t count);

/* The same form with nothing folded: a line for each overload, and no variables. */
folding list_unfolded(job *job, const object_set *library, const clb_overload *overloads,
                      const uint32_t *groups, size_t count);

/* Adds "n is nothing, 2, 3 or 4". */
void put_variable(job *job, buffer *out, const folded_variable *variable);

/* A name, split where it spells an element type or a width that all of its overloads have.
 * "convert_int4_sat" is the stem "convert_", int, 4 and the mode "_sat". "exp2" is all stem. */
typedef struct {
    clb_text stem, mode;
    uint16_t element; /* or CLB_BASE_OTHER */
    uint8_t width;    /* or 0 */
} name_parts;

name_parts split_name(const clb_tables *tables, clb_name name);

#endif

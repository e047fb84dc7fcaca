/* Folding: overloads that differ only in element type or width become one prototype with
 * variables, as in the specification's tables.
 *
 *     Tn max(Tn x, Tn y)     T is char, uchar or float; n is nothing, 2 or 4
 *
 * A prototype stands for each combination of its variables' values, and the prototypes together
 * stand for exactly the overloads that were given. A function that takes an image is never folded.
 */
#ifndef REPORT_FOLD_H
#define REPORT_FOLD_H

#include "base/base.h"
#include "base/objects.h"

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

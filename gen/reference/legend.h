/* What the variables of folded prototypes stand for, and what their values require. */
#ifndef REFERENCE_LEGEND_H
#define REFERENCE_LEGEND_H

#include "needs.h"
#include "report/fold.h"

/* Consecutive values of a variable that have the same conditions. */
typedef struct {
    buffer values; /* "long, ulong" */
    gate_set conditions;
} value_run;

typedef struct {
    clb_text name;
    VECTOR(value_run) runs;
} legend_variable;

/* The types and widths, of any of the variables, that have one gate. */
typedef struct {
    buffer values;
    clb_text
        requires;
} value_need;

typedef struct {
    VECTOR(legend_variable) variables;
    VECTOR(value_need) needs;
} legend;

legend make_legend(const catalog *catalog, const folding *folded);

#endif

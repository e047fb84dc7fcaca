/* The layout of the constants and macros. */
#ifndef CLB_TABLES_CONSTANTS_H
#define CLB_TABLES_CONSTANTS_H

#include "constants.h"
#include "tables_record.h"

#define CLB_CONSTANT_ARRAYS(X) X(text, char, "Strings.")

struct clb_constants {
    CLB_CONSTANT_ARRAYS(CLB_SPAN_MEMBER)
};

#endif

/* The layout of the Clang's own view of the library. */
#ifndef CLB_TABLES_CLANG_H
#define CLB_TABLES_CLANG_H

#include "clang.h"
#include "tables_record.h"

#define CLB_CLANG_ARRAYS(X) X(text, char, "Strings.")

struct clb_clang {
    CLB_CLANG_ARRAYS(CLB_SPAN_MEMBER)
};

#endif

/* The layout of the index from SPIR-V to overloads. */
#ifndef CLB_TABLES_SPIRV_H
#define CLB_TABLES_SPIRV_H

#include "spirv.h"
#include "tables_record.h"

#define CLB_SPIRV_ARRAYS(X) X(text, char, "Strings.")

struct clb_spirv {
    CLB_SPIRV_ARRAYS(CLB_SPAN_MEMBER)
};

#endif

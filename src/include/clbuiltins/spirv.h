/* The index from SPIR-V to overloads. */
#ifndef CLB_SPIRV_H
#define CLB_SPIRV_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct clb_spirv clb_spirv;

const clb_spirv *clb_builtin_spirv(void);

#ifdef __cplusplus
}
#endif

#endif

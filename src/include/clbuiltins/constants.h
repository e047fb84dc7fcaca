/* The constants and macros. */
#ifndef CLB_CONSTANTS_H
#define CLB_CONSTANTS_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct clb_constants clb_constants;

const clb_constants *clb_builtin_constants(void);

#ifdef __cplusplus
}
#endif

#endif

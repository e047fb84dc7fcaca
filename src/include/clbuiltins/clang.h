/* The Clang's own view of the library. */
#ifndef CLB_CLANG_H
#define CLB_CLANG_H

#include "facts.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct clb_clang clb_clang;

const clb_clang *clb_builtin_clang(void);

#ifdef __cplusplus
}
#endif

#endif

/* The parts of the benchmark. It runs in a folder that mk/bench.mk has filled. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "clbuiltins/clbuiltins.h"
#include "measure.h"

#define CLANG "clang-22|--target=spir64|-cl-std=CL3.0|-w|-fsyntax-only"

/* OpenCL C 3.0 on spir64, with everything on. */
clb_profile full_profile(void);

/* clb_resolve on the calls of mix.txt. */
contender resolving_the_mix(void);

/* `data` is the library's files, each after a `|`. */
void bench_generator(const char *data);
void bench_sizes(void);
void bench_spirv(void);
void bench_stack(void);
void bench_lookup(void);
void bench_symbols(void);
void bench_calls(void);
void bench_programs(void);
void bench_plugin(void);

/* The library with its names nine times more, under prefixes. */
const clb_tables *tenfold_builtins(void);

/* Clang's isOpenCLBuiltin. The count is 0 for a miss. */
typedef struct {
    unsigned first, count;
} clang_range;
clang_range clang_lookup(const char *name, size_t length);

/* Whether LLVM's itaniumDemangle reads the symbol. */
bool llvm_demangles(const char *symbol, size_t length);

#endif

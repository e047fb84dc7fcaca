/* Compiling one small program with the plugin, with our header or with stock Clang. */
#ifndef TESTS_PLUGIN_H
#define TESTS_PLUGIN_H

#include "support/shell.h"

#define STOCK "clang-22 -nogpulib -O0 "
#define LOAD "-fplugin=\"$OUT/lib/clbuiltins-clang.so\" "
#define PLUGIN STOCK "-cl-no-stdinc -include opencl-c-base.h " LOAD
#define DATA "-fplugin-arg-clbuiltins-data="
#define ACME DATA ACME_YAML " "
#define ACME_TYPES DATA "\"$ROOT/tests/inputs/acme-types.yaml\" "
#define SPIR64 "--target=spir64 -cl-std=CL3.0 "
#define TO_IR " -S -emit-llvm -o - "
#define OVERLOADABLE "__attribute__((overloadable)) "
#define ACME_LANES_YAML "\"$ROOT/tests/inputs/acme-lanes.yaml\""
#define ACME_LANES DATA ACME_LANES_YAML " "
#define UNDECLARED "use of undeclared identifier"

#define SHUFFLE "int f(int x) { return intel_sub_group_shuffle(x, 1u); }\n"
#define MULTIPLY "int g(int x) { return work_group_reduce_mul(x); }\n"
#define ARITHMETIC "cl_khr_work_group_uniform_arithmetic"

/* Saves the source as kernel.cl, and compiles it to IR on standard output. */
outcome compile_kernel(const char *command, const char *source);

/* Returns the IR. A warning fails the test too. */
const char *accepted(const char *command, const char *source);

void assert_refused(const char *command, const char *source, const char *message);

#endif

/* Clang 22 as the judge of what is declared, what a call resolves to, and how it is mangled. */
#ifndef TESTS_JUDGE_H
#define TESTS_JUDGE_H

#include "clbuiltins/clbuiltins.h"
#include "shell.h"

/* Clang's options and ours. `std` may be C++ for OpenCL, and `target` is a target's name or a
 * triple. Clang switches no twin and no dependent feature by itself. */
typedef struct {
    const char *std, *ext, *target;
} setting;

#define IMAGES "+__opencl_c_images"
#define NO_GENERIC "-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"
#define NO_3D_WRITES "-cl_khr_3d_image_writes,-__opencl_c_3d_image_writes"
#define NO_FP64 "-cl_khr_fp64,-__opencl_c_fp64"

clb_profile profile_of(setting setting);
bool is_cpp(setting setting);

/* The setting's triple, or the one that stands for its target. */
const char *clang_triple(setting setting);

/* The options of builtin-query. */
const char *query_options(setting setting);

/* A command that compiles OpenCL C with no header yet. */
const char *clang_command(setting setting);

/* Writes our header, and returns the options that make Clang use it with exactly our flags. */
const char *with_our_header(setting setting);

const char *type_text(clb_type type);
const char *symbol_of(const clb_profile *profile, clb_overload overload);

typedef struct {
    const char **items;
    size_t count;
} lines;

/* Room for `capacity` lines. */
lines new_lines(size_t capacity);
void sort_lines(lines *list);
bool sorted_lines_have(const lines *list, const char *line);

/* The functions that a header declares, or that we do, sorted, each as "const int abs(int)" with
 * no typedef in it. Generic and variadic ones are left out. */
lines clang_declarations(setting setting, const char *header_options);
lines our_declarations(setting setting);

/* Compiles calls written as queries, and gives for each a symbol, "ambiguous" or "rejected". */
lines clang_verdicts(setting setting, const char *header_options, lines calls);
lines our_verdicts(const char *options, lines calls);

/* The same without generating code, which Clang cannot for all that it accepts. The header must
 * mark each overload as deprecated, with its symbol for the message. */
lines clang_choices(setting setting, const char *header_options, lines calls);

/* Fails the test, showing the first few, if any verdicts differ. */
void assert_same_verdicts(lines calls, lines ours, lines clangs);

#endif

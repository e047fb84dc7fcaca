/* For the tests of SPIR-V: every overload, and modules as files. */
#ifndef TESTS_SPIRV_WORDS_H
#define TESTS_SPIRV_WORDS_H

#include "clbuiltins/spirv.h"
#include "judge.h"

/* Between them, these two settings have every overload of OpenCL C. */
#define WITH_GENERIC(target) ((setting){"CL3.0", "+all", target})
#define WITHOUT_GENERIC(target) ((setting){"CL3.0", "+all," NO_GENERIC, target})

typedef struct {
    clb_overload *items;
    size_t count;
} overload_array;

/* Those of every profile. */
overload_array every_overload(void);

const char *prototype_of(clb_overload overload);
clb_value instruction_fact(clb_overload overload, clb_fact_key key);

/* Whether the instruction leads back to the overload, among any others. */
bool leads_to(const clb_profile *profile, const clb_instruction *instruction,
              clb_overload overload);

typedef struct {
    uint32_t *words;
    size_t count;
} word_array;

word_array read_words(const char *path);

/* Reads a module of the built-in library, and returns how that ended. */
clb_module visit_module(const clb_profile *profile, const void *bytes, size_t size,
                        clb_use_visitor *visit, void *context);

#endif

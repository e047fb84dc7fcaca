#include "spirv_words.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_OVERLOADS = 30000, MOST_ALIKE = 256 };

overload_array every_overload(void)
{
    overload_array all = {scratch_memory(MOST_OVERLOADS * sizeof *all.items), 0};
    for (clb_name name = 0; name < clb_name_count(clb_builtins()); name++) {
        clb_iter iter = clb_all_overloads(clb_builtins(), name);
        while (all.count < MOST_OVERLOADS && clb_next(&iter, &all.items[all.count]))
            all.count++;
    }
    cr_assert_lt(all.count, MOST_OVERLOADS);
    return all;
}

const char *prototype_of(clb_overload overload)
{
    char prototype[1024];
    clb_format(clb_builtins(), overload, prototype, sizeof prototype);
    return text("%s", prototype);
}

clb_value instruction_fact(clb_overload overload, clb_fact_key key)
{
    return clb_fact(clb_builtins(), clb_builtin_instructions(), overload, key);
}

bool leads_to(const clb_profile *profile, const clb_instruction *instruction, clb_overload overload)
{
    clb_overload alike[MOST_ALIKE];
    const size_t count =
        clb_spirv_raise_all(profile, clb_builtin_spirv(), instruction, alike, MOST_ALIKE);
    for (size_t index = 0; index < count && index < MOST_ALIKE; index++) {
        if (alike[index].name == overload.name && alike[index].opaque == overload.opaque)
            return true;
    }
    return false;
}

word_array read_words(const char *path)
{
    FILE *file = fopen(path, "rb");
    cr_assert(file && fseek(file, 0, SEEK_END) == 0, "%s", path);
    word_array module = {NULL, (size_t)ftell(file) / sizeof *module.words};
    module.words = scratch_memory(module.count * sizeof *module.words);
    cr_assert_eq(fseek(file, 0, SEEK_SET), 0);
    cr_assert_eq(fread(module.words, sizeof *module.words, module.count, file), module.count);
    cr_assert_eq(fclose(file), 0);
    return module;
}

clb_module visit_module(const clb_profile *profile, const void *bytes, size_t size,
                        clb_use_visitor *visit, void *context)
{
    clb_module module;
    if (clb_module_open(&module, bytes, size) != CLB_MODULE_OK)
        return module;
    void *workspace = malloc(module.workspace_size);
    clb_module_read(&module, profile, clb_builtin_spirv(), workspace, visit, context);
    free(workspace);
    return module;
}

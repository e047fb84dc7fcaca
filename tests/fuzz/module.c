/* The reader of SPIR-V modules, and of the translator's symbols in them. */
#include "fuzz.h"

#include "clbuiltins/platform.h"
#include "query/module.h"

static void check_use(void *context, const clb_use *use)
{
    const clb_text *input = context;
    PROMISE(use->offset < input->length && strlen(use->name) <= CLB_MAX_IMPORT);
    if (!use->instruction || (use->status != CLB_OK && use->status != CLB_DISABLED))
        return;
    clb_instruction lowered;
    PROMISE(clb_spirv_lower(use->profile, clb_builtin_spirv(), use->overload, &lowered));
    PROMISE(lowered.op == use->instruction->op && lowered.extended == use->instruction->extended);
}

void fuzz_module(job *job, clb_text input)
{
    session made = {.job = job, .library = builtin_objects()};
    clb_profile_init(&made.profile, clb_builtins(), clb_default_version(clb_builtins()), 0);
    clb_module module;
    clb_module_open(&module, input.data, input.length);
    const clb_module_status status =
        clb_module_read(&module, &made.profile, clb_builtin_spirv(),
                        job_alloc(job, module.workspace_size, 1), check_use, &input);
    PROMISE((status == CLB_MODULE_OK) == (*module.error == '\0') &&
            module.error_offset <= input.length);

    unsigned pointer_bits = 0;
    read_module_uses(&made, source_of(job, "module", input), &pointer_bits);
    PROMISE(status == CLB_MODULE_OK && (pointer_bits == 32 || pointer_bits == 64));
}

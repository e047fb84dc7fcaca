/* The reader of SPIR-V modules, and of the translator's symbols in them. */
#include "fuzz.h"

#include "clbuiltins/platform.h"
#include "query/answer/symbols/symbols.h"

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
    session made = {.job = job, .library = clb_builtin_objects()};
    clb_profile_init(&made.profile, clb_builtins(), clb_default_version(clb_builtins()), 0);
    clb_module module;
    clb_module_open(&module, input.data, input.length);
    const clb_module_status status =
        clb_module_read(&module, &made.profile, clb_builtin_spirv(),
                        job_alloc(job, module.workspace_size, 1), check_use, &input);
    PROMISE((status == CLB_MODULE_OK) == (*module.error == '\0') &&
            module.error_offset <= input.length);

    if (status == CLB_MODULE_NOT_SPIRV)
        return;
    const compiled_code code = read_compiled_code(&made, source_of(job, "module", input));
    PROMISE(status == CLB_MODULE_OK && code.needs.items[0].kind == CLB_NEED_VERSION);

    /* The profile that --needs finds must be one that --uses accepts. */
    const bool is_met = answer_needs(&made, &code).items[0].status == STATUS_OK;
    const size_t unknown = find_demands(&made, &code, false).refused.count;
    PROMISE(!is_met || answer_uses(&made, &code).refused.count == unknown);
}

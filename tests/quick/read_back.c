/* What --emit-spirv writes must read back as what was asked for. */
#include "clbuiltins/signatures.h"
#include "support/answers.h"
#include "support/spirv_words.h"

enum { OP_FUNCTION = 54, OP_DECORATE = 71, LINKAGE = 41, HEADER_WORDS = 5 };

typedef struct {
    size_t start; /* in bytes */
    const char *symbol;
    clb_overload overload;
    bool is_found;
} function;

typedef struct {
    function *items;
    size_t count, current;
    size_t variable_count;
    clb_instruction variables[64]; /* the built-in ones, which belong to no function */
} reading;

static reading list_functions(const clb_profile *profile, word_array module)
{
    const char **symbols = scratch_memory(module.words[3] * sizeof *symbols);
    reading all = {.items = scratch_memory(module.words[3] * sizeof *all.items)};
    for (size_t at = HEADER_WORDS; at < module.count; at += module.words[at] >> 16) {
        const uint32_t *words = &module.words[at];
        if ((*words & 0xffff) == OP_DECORATE && words[2] == LINKAGE)
            symbols[words[1]] = (const char *)&words[3];
        if ((*words & 0xffff) != OP_FUNCTION)
            continue;
        function *added = &all.items[all.count++];
        *added = (function){.start = at * sizeof *words, .symbol = symbols[words[2]]};
        clb_identity identity;
        const char *weak = strstr(added->symbol, "_weak");
        if (weak) /* whose own instruction is deprecated, so it has the strong one's steps */
            added->symbol = text("_Z%datomic_compare_exchange_strong%s",
                                 strstr(weak, "_explicit") ? 39 : 30, weak + strlen("_weak"));
        cr_assert_eq(clb_identify(profile, clb_builtin_calls(), (clb_text){"", 0}, added->symbol,
                                  strlen(added->symbol), &identity, &added->overload, 1),
                     CLB_OK, "%s", added->symbol);
    }
    return all;
}

static void note_use(void *context, const clb_use *use)
{
    reading *all = context;
    cr_assert(use->instruction && use->status != CLB_NO_MATCH, "at byte %zu", use->offset);
    if (use->instruction->op == CLB_OP_LOAD) {
        cr_assert_lt(all->variable_count, COUNT(all->variables));
        all->variables[all->variable_count++] = *use->instruction;
        return;
    }
    while (all->current + 1 < all->count && all->items[all->current + 1].start <= use->offset)
        all->current++;
    function *inside = &all->items[all->current];
    inside->is_found |= leads_to(use->profile, use->instruction, inside->overload);
}

static void read_back(setting chosen)
{
    const clb_profile profile = profile_of(chosen);
    must("builtin-query -cl-std=%s -cl-ext=%s --target=%s --emit-spirv all.spv --all 2>left-out",
         chosen.std, chosen.ext, chosen.target);
    const word_array module = read_words("all.spv");
    reading all = list_functions(&profile, module);
    cr_assert_gt(all.count, 10000);
    cr_assert_eq(
        visit_module(&profile, module.words, module.count * sizeof *module.words, note_use, &all)
            .status,
        CLB_MODULE_OK);
    const char *lost = "";
    for (size_t index = 0; index < all.count; index++) {
        function *own = &all.items[index];
        for (size_t at = 0; at < all.variable_count && !own->is_found; at++)
            own->is_found = leads_to(&profile, &all.variables[at], own->overload);
        clb_instruction lowered;
        const bool has_own =
            clb_spirv_lower(&profile, clb_builtin_spirv(), own->overload, &lowered) &&
            !lowered.ordinary;
        if (has_own && !own->is_found && strlen(lost) < 30000)
            lost = text("%s %s", lost, own->symbol);
    }
    cr_expect_str_empty(lost, "%s", lost);
}

Test(read_back, each_function_leads_to_its_overload_unless_an_operator_makes_the_same)
{
    read_back(WITH_GENERIC("spir64"));
    read_back(WITHOUT_GENERIC("spir"));
}

Test(read_back, a_profile_has_all_that_its_own_module_needs)
{
    static const char *const profiles[] = {"-cl-std=CL1.2 -cl-ext=-all",
                                           "-cl-std=CL2.0 -cl-ext=-all --target=spir",
                                           "-cl-std=CL3.0 -cl-ext=-all",
                                           "-cl-std=CL3.1 -cl-ext=-all",
                                           "-cl-std=CL3.0",
                                           ("--device " GPU_TEXT)};
    for (size_t index = 0; index < COUNT(profiles); index++) {
        const outcome done = run("builtin-query %s --emit-spirv all.spv --all && builtin-query %s "
                                 "--uses all.spv >listed",
                                 profiles[index], profiles[index]);
        cr_expect_eq(done.status, 0, "%s: %s", profiles[index], must("tail listed"));
    }
}

Test(read_back, the_likeliest_overload_is_the_one_with_the_same_constants)
{
    static const char *const calls[] = {"atomic_cmpxchg(global int *, int, int)",
                                        "read_mem_fence(1)", "get_image_dim(image3d_t)",
                                        "atomic_load(generic atomic_int *)"};
    for (size_t index = 0; index < COUNT(calls); index++)
        cr_expect_str_eq(must("builtin-query --emit-spirv one.spv '%s' && builtin-query --json "
                              "--uses one.spv | jq .overloads",
                              calls[index]),
                         must("builtin-query --json '%s' | jq .overloads", calls[index]));
}

/* Our SPIR-V on a real device, against the same calls built from source.
 *
 * The kernels import the builtins, and spirv-link joins them to what --emit-spirv writes. Debian's
 * PoCL takes no SPIR-V, so the Khronos translator turns the result into SPIR for it. With
 * SPIRV_POCL set, the PoCL that is installed there takes the module itself. */
#include "spirv_kernels.h"

#include <ctype.h>
#include <fnmatch.h>
#include <spirv/unified1/spirv.h>
#include <stdlib.h>

enum { MAX_KERNELS = 64, MAX_SEQUENCES = 4096 };

/* What a device claims and cannot judge. Each pattern is a prototype less its return type. */
typedef enum { DEBIANS = 1, NEWER = 2, BOTH = 3 } device_set;
static const struct {
    device_set devices;
    const char *patterns;
} unfit[] = {
    /* spirv-run.cl has these. */
    {BOTH, "*async* wait_group_events*"},
    /* PoCL's library lacks these. */
    {BOTH, "*_depth_t* *compare_exchange*\\*,?global* *compare_exchange*\\*,?local*"},
    {NEWER, "*_mask(* *ballot_* *inverse_ballot* *_first(* *non_uniform* intel_*_block_*image* "
            "intel_*_block_*_u* intel_*_broadcast* intel_*_reduce* intel_*_scan* "
            "intel_*_shuffle*char* intel_*_shuffle*short*"},
    /* Its functions for SPIR lack these, under the names that the older translator gives them. */
    {DEBIANS, "half_* *mem_fence* atomic_work_item_fence* m[ai][xn](float* m[ai][xn](double* "
              "write_imagei(*int4,?int4) "
              "get_image_*(*_buffer_t)"},
    /* The older translator or PoCL gets these wrong: a size past the last dimension is 0, loading a
     * float adds 0 to it, only 1 is a set flag, and a double16 is passed in another way. */
    {DEBIANS,
     "get_*_size(uint) get_num_groups* atomic_load*atomic_[fd]* atomic_flag_test* *double16*"},
};

static bool takes_spirv(void)
{
    return getenv("SPIRV_POCL") != NULL;
}

static const char *device_command(void)
{
    must("[ -e device ] || cc -O1 \"$ROOT/tests/clients/spirv_device.c\" -lOpenCL -o device");
    return text("%s POCL_CACHE_DIR=cache POCL_WORK_GROUP_METHOD=loops ./device",
                takes_spirv() ? "OCL_ICD_VENDORS=\"$SPIRV_POCL/etc/OpenCL/vendors\"" : "");
}

/* The output goes to ours.out. */
static void run_module(const char *module, const char *runs)
{
    if (!takes_spirv())
        must("llvm-spirv-15 -r --spirv-target-env=CL1.2 %s -o module.bc", module);
    must("%s %s input %s >ours.out", device_command(), takes_spirv() ? module : "module.bc", runs);
}

static bool can_judge(clb_overload overload)
{
    const char *call = strchr(prototype_of(overload), ' ') + 1;
    for (size_t index = 0; index < COUNT(unfit); index++) {
        if (!(unfit[index].devices & (takes_spirv() ? NEWER : DEBIANS)))
            continue;
        for (const char *rest = unfit[index].patterns; *rest != '\0'; rest += strspn(rest, " ")) {
            const char *pattern = text("%.*s", (int)strcspn(rest, " "), rest);
            if (fnmatch(pattern, call, 0) == 0)
                return false;
            rest += strlen(pattern);
        }
    }
    return true;
}

typedef struct {
    test_kernel kernels[MAX_KERNELS];
    size_t count, calls;
} kernel_list;

static void add_call(kernel_list *list, clb_overload overload, const char *image)
{
    test_kernel *kernel = list->kernels;
    while (kernel < list->kernels + list->count &&
           (kernel->count == KERNEL_CALLS ||
            strcmp(kernel->image ? kernel->image : "", image ? image : "") != 0))
        kernel++;
    if (kernel == list->kernels + list->count) {
        cr_assert_lt(list->count, MAX_KERNELS);
        *kernel = (test_kernel){.name = text("k%zu", list->count++), .image = image};
    }
    kernel->calls[kernel->count++] = overload;
    list->calls++;
}

/* Takes every image function, and one overload at random for each sequence of steps. Scalars and
 * vectors count apart, since the same steps make other instructions of them, as do address spaces.
 */
static const kernel_list *choose_calls(const char *flags)
{
    char *rest =
        text("%s",
             must("builtin-query -cl-ext=%s --json --all | jq -rs '[.[].overloads[] | "
                  "select(.steps and .mangled and (.variadic | not) and .constant_params == [])] | "
                  "group_by(if .spirv then .mangled else [.steps, (.params[0] // \"\" | "
                  "test(\"[0-9]$\"), [match(\"global|local|private|constant\").string])] end)[] | "
                  "map(.mangled) | join(\" \")'",
                  flags));
    const clb_profile profile = profile_of((setting){"CL3.0", flags, "spir64"});
    kernel_list *list = scratch_memory(sizeof *list);
    uint32_t seed = 23;
    for (char *line; (line = next_line(&rest)) && *line != '\0';) {
        clb_overload chosen;
        size_t seen = 0;
        for (const char *symbol = strtok(line, " "); symbol; symbol = strtok(NULL, " ")) {
            clb_overload overload;
            cr_assert_eq(clb_demangle(&profile, symbol, strlen(symbol), &overload), CLB_OK, "%s",
                         symbol);
            seed = seed * 1103515245 + 12345;
            if (can_judge(overload) && (seed >> 16) % ++seen == 0)
                chosen = overload;
        }
        if (seen == 0)
            continue;
        const bool has_image =
            *clb_overload_note(profile.tables, clb_builtin_notes(), chosen).spirv_op != '\0';
        add_call(list, chosen,
                 has_image
                     ? clb_base_name(profile.tables, clb_param(profile.tables, chosen, 0).base)
                     : NULL);
    }
    return list;
}

/* Gives each import the builtin's own symbol, now that no tool can take it for the builtin. The
 * linker wants equal versions and decorations, so the module becomes 1.4 and loses Sext and Zext.
 */
static void prepare_imports(const char *path)
{
    const word_array module = read_words(path);
    FILE *file = fopen(path, "wb");
    module.words[1] = 0x10400;
    cr_assert(file && fwrite(module.words, sizeof *module.words, 5, file) == 5);
    for (size_t at = 5, count = 0; at < module.count; at += count) {
        uint32_t *words = &module.words[at];
        count = *words >> SpvWordCountShift;
        const uint32_t decoration = (*words & SpvOpCodeMask) == SpvOpDecorate ? words[2] : 0;
        if (decoration == SpvDecorationLinkageAttributes &&
            words[count - 1] == SpvLinkageTypeImport) {
            char *name = (char *)&words[3] + 2;
            name += strspn(name, "0123456789");
            *name = (char)tolower(*name);
        }
        if (decoration != SpvDecorationFuncParamAttr)
            cr_assert_eq(fwrite(words, sizeof *words, count, file), count);
    }
    cr_assert_eq(fclose(file), 0);
}

/* The devices stop at SPIR-V 1.4, where a broadcast needs a constant. The kernels pass 1. */
static const char *query_for(clb_overload overload)
{
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    if (!strstr(prototype_of(overload), " sub_group_non_uniform_broadcast("))
        return symbol_of(&profile, overload);
    return text("sub_group_non_uniform_broadcast(%s, 1u)",
                type_text(clb_param(profile.tables, overload, 0)));
}

/* Returns the runs for spirv_device. */
static const char *write_sources(const kernel_list *list)
{
    /* PoCL's own reader of SPIR-V crashes on a function that takes an event_t. */
    must("echo '#define PASSES_EVENTS %d' | cat - \"$ROOT/tests/inputs/spirv-run.cl\" >kernels.cl",
         !takes_spirv());
    FILE *source = fopen("kernels.cl", "a");
    FILE *queries = fopen("queries", "w");
    cr_assert(source && queries);
    const char *runs = "";
    for (const test_kernel *kernel = list->kernels; kernel < list->kernels + list->count;
         kernel++) {
        write_test_kernel(source, kernel);
        for (size_t index = 0; index < kernel->count; index++)
            (void)fprintf(queries, "%s\n", query_for(kernel->calls[index]));
        runs = text("%s %s:%s:%s", runs, kernel->name,
                    kernel->image ? IMAGE_ARGUMENTS : PLAIN_ARGUMENTS,
                    kernel->image ? kernel->image : "");
    }
    cr_assert_eq(fclose(source) | fclose(queries), 0);
    return text("%s others:" PLAIN_ARGUMENTS, runs);
}

static void link_kernels(const char *flags)
{
    const char *clang =
        text("clang-15 --target=spir64 -cl-std=CL3.0 -Xclang -cl-ext=%s -DIMPORTED -w", flags);
    must("%s -Xclang -no-opaque-pointers -O0 -Xclang -disable-O0-optnone -emit-llvm -c kernels.cl "
         "&& "
         "llvm-spirv-15 --spirv-mem2reg kernels.bc",
         clang);
    prepare_imports("kernels.spv");
    must("%s -E kernels.cl | sed -n 's/^#pragma ask //p' | cat - queries | "
         "builtin-query -cl-ext=%s --spirv-version=1.4 --emit-spirv builtins.spv - && "
         "spirv-link --target-env spv1.4 kernels.spv builtins.spv -o linked.spv",
         clang, flags);
}

/* The fourth element of a vector of three holds anything. */
static bool same_region(clb_type type, const uint8_t *ours, const uint8_t *theirs)
{
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    const size_t size =
        clb_type_size(&profile, clb_builtin_constants(), (clb_type){.base = type.base});
    return memcmp(ours, theirs, type.width == 3 ? 3 * size : REGION_BYTES) == 0;
}

static void compare_call(clb_overload overload, const uint8_t *ours, const uint8_t *theirs)
{
    for (size_t at = 0; at < (size_t)WORK_ITEMS * SLOT_BYTES; at += REGION_BYTES) {
        if (memcmp(ours + at, theirs + at, REGION_BYTES) == 0 ||
            same_region(stored_type(overload, at / REGION_BYTES % 3), ours + at, theirs + at))
            continue;
        size_t word = at;
        while (memcmp(ours + word, theirs + word, 8) == 0)
            word += 8;
        uint64_t bits[2];
        memcpy(&bits[0], ours + word, 8);
        memcpy(&bits[1], theirs + word, 8);
        cr_expect_fail("%s: work-item %zu has %016llx at byte %zu, and from source %016llx",
                       prototype_of(overload), at / SLOT_BYTES, (unsigned long long)bits[0],
                       word % SLOT_BYTES, (unsigned long long)bits[1]);
        return;
    }
}

static bool is_blank(const uint8_t *bytes, size_t size)
{
    return *bytes == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void compare_outputs(const kernel_list *list)
{
    const word_array our_words = read_words("ours.out");
    const word_array their_words = read_words("theirs.out");
    cr_assert_eq(our_words.count, their_words.count);
    const uint8_t *ours = (const uint8_t *)our_words.words;
    const uint8_t *theirs = (const uint8_t *)their_words.words;
    const size_t call_bytes = (size_t)WORK_ITEMS * SLOT_BYTES;
    size_t at = 0;
    size_t blank = 0;
    for (const test_kernel *kernel = list->kernels; kernel < list->kernels + list->count;
         kernel++) {
        for (size_t index = 0; index < kernel->count; index++) {
            compare_call(kernel->calls[index], ours + at + index * call_bytes,
                         theirs + at + index * call_bytes);
            blank += is_blank(ours + at + index * call_bytes, call_bytes);
        }
        at += OUTPUT_BYTES;
        const size_t images = kernel->image ? KERNEL_IMAGES * IMAGE_BYTES : 0;
        cr_expect(memcmp(ours + at, theirs + at, images) == 0, "the writes to an %s differ",
                  kernel->image);
        at += images;
    }
    cr_assert_eq(at + OUTPUT_BYTES, our_words.count * sizeof(uint32_t));
    cr_expect(memcmp(ours + at, theirs + at, OUTPUT_BYTES) == 0,
              "spirv-run.cl gives other results");
    cr_expect_not(is_blank(ours + at, OUTPUT_BYTES));
    cr_expect_lt(blank, list->calls / 8, "%zu calls store nothing but zeros", blank);
}

/* The device's flags as a list for -cl-ext, less those that are none of OpenCL C's. */
static const char *device_flags(void)
{
    const char *listed = text(" %s ", must("%s", device_command()));
    const char *flags = "-all";
    for (size_t index = 0; clb_flag_name(clb_builtins(), index); index++) {
        if (strstr(listed, text(" %s ", clb_flag_name(clb_builtins(), index))))
            flags = text("%s,+%s", flags, clb_flag_name(clb_builtins(), index));
    }
    return flags;
}

Test(spirv_run, each_sequence_of_steps_gives_the_bits_that_the_source_does)
{
    const char *flags = device_flags();
    const kernel_list *list = choose_calls(flags);
    cr_assert_gt(list->calls, 500);
    write_inputs("input");
    const char *runs = write_sources(list);
    link_kernels(flags);
    run_module("linked.spv", runs);
    must("%s kernels.cl input %s >theirs.out", device_command(), runs);
    compare_outputs(list);
    cr_log_info("%zu calls ran", list->calls);
}

Test(spirv_run, the_example_enlarges_an_image)
{
    write_inputs("input");
    must("cc -I\"$OUT/include\" \"$ROOT/examples/kernel.c\" \"$OUT/lib/libclbuiltins.a\" -o kernel "
         "&& "
         "./kernel >kernel.spv && \"${SPIRV_VAL:-spirv-val}\" --target-env opencl1.2 kernel.spv");
    run_module("kernel.spv", "enlarge:ff:image2d_t");
    const uint32_t *from = read_words("input").words;
    const uint32_t *to = read_words("ours.out").words + IMAGE_BYTES / 4;
    for (size_t y = 0; y < IMAGE_ROWS; y++) {
        for (size_t x = 0; x < WORK_ITEMS; x++)
            cr_assert_eq(to[y * WORK_ITEMS + x], from[y / 2 * WORK_ITEMS + x / 2], "at %zu, %zu", x,
                         y);
    }
    cr_assert_lt(count_of(read_file(project_path("examples/kernel.c")), "\n"), 150);
}

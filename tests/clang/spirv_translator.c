/* Every overload's instruction, in both directions, against what the Khronos translator makes of a
 * call. The table of differences is the one in docs/back-ends.md. */
#include "support/spirv_words.h"

#include <fnmatch.h>
#include <spirv/unified1/spirv.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DIFFERENCES = 64 };

/* Each pattern in the first cell of a row stands for prototypes without their return types. */
typedef struct {
    const char *pattern;
    bool stops_translator, is_seen;
} difference;

typedef struct {
    clb_overload overload;
    clb_instruction instruction;
    size_t start, end; /* the words of the function that calls it */
    bool is_made, is_left_a_call, leads_back;
} trial;

typedef struct {
    clb_profile profile;
    difference differences[MAX_DIFFERENCES];
    size_t difference_count;
    trial *trials;
    size_t count, visited;
    word_array module;
    struct id_facts {
        uint32_t builtin, rounding, trial; /* each plus 1 */
        bool is_saturated, is_imported;
    } *ids;
} comparison;

static void read_differences(comparison *self)
{
    char *rest =
        strstr(read_file(project_path("docs/back-ends.md")), "\n| Overloads | The translator");
    cr_assert(rest);
    rest++;
    for (char *line; (line = next_line(&rest)) && *line == '|';) {
        const bool stops = strstr(line, "| Stops") != NULL;
        *strchr(line + 1, '|') = '\0';
        for (char *open; (open = strchr(line, '`')); line++) {
            line = strchr(open + 1, '`');
            *line = '\0';
            cr_assert_lt(self->difference_count, MAX_DIFFERENCES);
            self->differences[self->difference_count++] = (difference){open + 1, stops, false};
        }
    }
}

static difference *difference_for(comparison *self, clb_overload overload)
{
    const char *call = strchr(prototype_of(overload), ' ') + 1;
    for (size_t index = 0; index < self->difference_count; index++) {
        if (fnmatch(self->differences[index].pattern, call, 0) == 0)
            return &self->differences[index];
    }
    return NULL;
}

/* The translator wants orders, scopes and flags to be constants, and 2 is valid for each. */
static const char *argument_for(clb_overload overload, size_t index)
{
    const clb_type type = clb_param(clb_builtins(), overload, index);
    if (clb_base_kind(clb_builtins(), type.base) == CLB_KIND_ENUM ||
        strcmp(type_text(type), "cl_mem_fence_flags") == 0)
        return text("(%s)2", type_text(type));
    return text("a%zu", index);
}

static void write_caller(FILE *file, clb_overload overload, size_t number)
{
    const clb_info info = clb_describe(clb_builtins(), overload);
    const clb_text name = clb_name_text(clb_builtins(), overload.name);
    (void)fprintf(file, "__attribute__((overloadable)) %s;\n%s f%zu(", prototype_of(overload),
                  type_text(info.returns), number);
    for (size_t index = 0; index < info.param_count; index++)
        (void)fprintf(file, "%s%s a%zu", index > 0 ? ", " : "",
                      type_text(clb_param(clb_builtins(), overload, index)), index);
    (void)fprintf(file, ") { return %.*s(", (int)name.length, name.data);
    for (size_t index = 0; index < info.param_count; index++)
        (void)fprintf(file, "%s%s", index > 0 ? ", " : "", argument_for(overload, index));
    (void)fputs("); }\n", file);
}

static void translate_calls(comparison *self)
{
    const overload_array all = every_overload();
    self->trials = scratch_memory(all.count * sizeof *self->trials);
    FILE *file = fopen("calls.cl", "w");
    cr_assert(file);
    (void)fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                "#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable\n",
                file);
    for (size_t index = 0; index < all.count; index++) {
        trial *next = &self->trials[self->count];
        const clb_info info = clb_describe(clb_builtins(), next->overload = all.items[index]);
        if (info.generic || info.variadic ||
            !clb_spirv_lower(&self->profile, clb_builtin_spirv(), next->overload,
                             &next->instruction))
            continue;
        difference *known = difference_for(self, next->overload);
        if (known && known->stops_translator)
            known->is_seen = true;
        else
            write_caller(file, next->overload, self->count++);
    }
    cr_assert_eq(fclose(file), 0);
    must("clang-15 --target=spir64 -cl-std=CL2.0 -w -O0 -cl-no-stdinc -include opencl-c-base.h "
         "-Xclang -no-opaque-pointers -emit-llvm -c calls.cl && "
         "llvm-spirv-15 --spirv-ext=+all calls.bc");
    self->module = read_words("calls.spv");
}

static void note_decoration(const uint32_t *words, struct id_facts *target)
{
    if (words[2] == SpvDecorationBuiltIn)
        target->builtin = words[3] + 1;
    if (words[2] == SpvDecorationFPRoundingMode)
        target->rounding = words[3] + 1;
    target->is_saturated |= words[2] == SpvDecorationSaturatedConversion;
    if (words[2] != SpvDecorationLinkageAttributes)
        return;
    const char *name = (const char *)&words[3];
    target->is_imported = words[(words[0] >> 16) - 1] == SpvLinkageTypeImport;
    if (!target->is_imported && *name == 'f')
        target->trial = (uint32_t)strtoul(name + 1, NULL, 10) + 1;
}

/* `words` has the right op. Operands that are ids are left to the way back, which compares types.
 */
static bool is_the_instruction(const comparison *self, const uint32_t *words,
                               const clb_instruction *ours)
{
    if (ours->op == SpvOpLoad)
        return self->ids[words[3]].builtin == ours->builtin + 1;
    if (ours->op == SpvOpExtInst)
        return words[4] == ours->extended;
    if (ours->op < SpvOpConvertFToU || ours->op > SpvOpFConvert)
        return true;
    const struct id_facts *result = &self->ids[words[2]];
    return result->rounding == (ours->has_rounding ? ours->rounding + 1 : 0) &&
           result->is_saturated == ours->saturated;
}

/* This reads the module by itself, so that a fault in our reader cannot hide one in the data. */
static void look_forwards(comparison *self)
{
    self->ids = scratch_memory(self->module.words[3] * sizeof *self->ids);
    trial *current = NULL;
    for (size_t at = 5; at < self->module.count; at += self->module.words[at] >> 16) {
        const uint32_t *words = &self->module.words[at];
        const uint32_t op = *words & 0xffff;
        if (op == SpvOpDecorate)
            note_decoration(words, &self->ids[words[1]]);
        if (op == SpvOpFunction)
            current =
                self->ids[words[2]].trial ? &self->trials[self->ids[words[2]].trial - 1] : NULL;
        if (!current)
            continue;
        current->start = op == SpvOpFunction ? at : current->start;
        current->end = at;
        current->is_left_a_call |= op == SpvOpFunctionCall && self->ids[words[3]].is_imported;
        current->is_made |=
            op == current->instruction.op && is_the_instruction(self, words, &current->instruction);
    }
}

/* Uses come in the order of the module, as the trials do. Variables come before them all. */
static void look_backwards(void *context, const clb_use *use)
{
    comparison *self = context;
    const size_t at = use->offset / sizeof(uint32_t);
    if (!use->instruction)
        return;
    for (size_t index = 0; use->instruction->op == SpvOpLoad && index < self->count; index++) {
        trial *any = &self->trials[index];
        any->leads_back |= any->instruction.op == SpvOpLoad &&
                           leads_to(use->profile, use->instruction, any->overload);
    }
    while (self->visited + 1 < self->count && self->trials[self->visited].end < at)
        self->visited++;
    trial *current = &self->trials[self->visited];
    if (at >= current->start && at <= current->end)
        current->leads_back |= leads_to(use->profile, use->instruction, current->overload);
}

/* The reader passes over stores, so atomic_init cannot lead back. */
static bool agrees(const trial *tried)
{
    return tried->is_made && (tried->leads_back || tried->instruction.op == SpvOpStore);
}

Test(spirv_translator, each_overload_has_the_translators_instruction_or_a_listed_difference)
{
    comparison self = {.profile = profile_of(WITH_GENERIC("spir64"))};
    read_differences(&self);
    translate_calls(&self);
    look_forwards(&self);
    const clb_module read =
        visit_module(&self.profile, self.module.words, self.module.count * sizeof(uint32_t),
                     look_backwards, &self);
    cr_assert_eq(read.status, CLB_MODULE_OK, "%s", read.error);
    size_t agreed = 0;
    for (const trial *tried = self.trials; tried < self.trials + self.count; tried++) {
        difference *known = difference_for(&self, tried->overload);
        agreed += agrees(tried);
        if (known)
            known->is_seen = true;
        if (agrees(tried) == (known != NULL))
            cr_expect_fail("%s: made %d, leads back %d, left a call %d, listed %d",
                           prototype_of(tried->overload), tried->is_made, tried->leads_back,
                           tried->is_left_a_call, known != NULL);
    }
    for (size_t index = 0; index < self.difference_count; index++)
        cr_expect(self.differences[index].is_seen, "nothing is %s",
                  self.differences[index].pattern);
    cr_assert_geq(agreed, 13000, "%zu of %zu", agreed, self.count);
}

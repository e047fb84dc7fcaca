#include "random_calls.h"

#include <stdlib.h>

enum { MAX_OVERLOADS = 40000, CONVERSIONS_KEPT_ONE_IN = 40 };

typedef struct {
    const clb_profile *profile;
    uint64_t state;
    clb_overload *overloads;
    size_t overload_count, base_count;
} generator;

uint32_t random_below(uint64_t *state, size_t bound)
{
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*state >> 32) * bound >> 32);
}

#define PICK(self, array) (array)[random_below(&(self)->state, sizeof(array) / sizeof *(array))]

static bool one_in(generator *self, size_t odds)
{
    return random_below(&self->state, odds) == 0;
}

/* Conversions are half of the library and all alike. Names with few overloads count for more. */
static void collect_overloads(generator *self, const char *part)
{
    const clb_tables *tables = self->profile->tables;
    self->overloads = scratch_memory(MAX_OVERLOADS * sizeof *self->overloads);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const char *spelled =
            text("%.*s", (int)clb_name_text(tables, name).length, clb_name_text(tables, name).data);
        if (!strstr(spelled, part) || (strncmp(spelled, "convert_", strlen("convert_")) == 0 &&
                                       !one_in(self, CONVERSIONS_KEPT_ONE_IN)))
            continue;
        clb_iter iter = clb_all_overloads(tables, name);
        size_t seen = 0;
        for (clb_overload overload; clb_next(&iter, &overload); seen++) {
            const clb_info info = clb_describe(tables, overload);
            for (size_t copies = seen < 2 ? 3 : 1; copies > 0 && !info.generic && !info.variadic;
                 copies--)
                self->overloads[self->overload_count++] = overload;
        }
    }
    /* The core's types, which end with its placeholders. Clang's own tables lack some vendors'. */
    while (clb_base_kind(tables, (uint16_t)self->base_count) != CLB_KIND_PLACEHOLDER)
        self->base_count++;
}

static uint16_t random_scalar(generator *self)
{
    static const char *const scalars[] = {
        "bool",  "char",  "uchar",  "short", "ushort", "int",          "uint",        "long",
        "ulong", "float", "double", "half",  "size_t", "memory_order", "signed char", "void"};
    const char *name = PICK(self, scalars);
    return clb_base_find(self->profile->tables, name, strlen(name));
}

static clb_type changed(generator *self, clb_type type)
{
    static const uint8_t widths[] = {0, 0, 0, 0, 2, 3, 4, 8, 16};
    const bool is_pointer = type.flags & CLB_POINTER;
    const uint32_t way = random_below(&self->state, 12);
    if (way < 3 && is_pointer)
        type.space = (uint8_t)random_below(&self->state, CLB_SPACE_GENERIC + 1);
    else if (way < 6 && is_pointer)
        type.flags ^= one_in(self, 2) ? CLB_CONST : CLB_VOLATILE;
    else if (way < 3 && type.access != CLB_ACCESS_DEFAULT)
        type.access = (uint8_t)random_below(&self->state, CLB_ACCESS_READ_WRITE + 1);
    else if (way < 8)
        type = (clb_type){.base = random_scalar(self), .space = type.space, .flags = type.flags};
    else if (way < 9)
        type.width = PICK(self, widths);
    else if (way < 10)
        type.base = random_scalar(self);
    else if (way < 11)
        type.base = (uint16_t)random_below(&self->state, self->base_count);
    else
        type = (clb_type){type.base,
                          type.width,
                          is_pointer ? 0 : CLB_SPACE_GLOBAL,
                          0,
                          is_pointer ? 0 : CLB_POINTER,
                          0};
    return type;
}

/* Whether a function of Clang's may have a parameter of the type. */
static bool is_usable(const clb_profile *profile, clb_type type)
{
    const clb_kind kind = clb_base_kind(profile->tables, type.base);
    const char *spelled = type_text(type);
    const bool is_pointer = type.flags & CLB_POINTER;
    const bool has_3d_writes =
        clb_profile_has(profile, "cl_khr_3d_image_writes", strlen("cl_khr_3d_image_writes"));
    clb_type parsed;
    return clb_type_parse(profile->tables, spelled, strlen(spelled), &parsed, NULL) == CLB_PARSED &&
           clb_type_blocker(profile, type) == CLB_ALWAYS && kind != CLB_KIND_OTHER &&
           kind != CLB_KIND_PLACEHOLDER &&
           (has_3d_writes || !strstr(spelled, "read_write image3d_t")) &&
           (is_pointer ? kind != CLB_KIND_IMAGE && !strstr(spelled, "sampler_t")
                       : kind != CLB_KIND_VOID);
}

static const char *random_argument(generator *self, clb_type type, size_t odds)
{
    static const char *const literals[] = {"0",    "0",    "1",   "18",         "-1",
                                           "0u",   "2u",   "0L",  "5000000000", "0xffffffff",
                                           "1.0f", "0.0f", "1.0", "NULL",       "true"};
    const bool is_wrong = one_in(self, odds);
    if (is_wrong && one_in(self, 3))
        return PICK(self, literals);
    for (clb_type tried = is_wrong ? changed(self, type) : type;;
         tried = changed(self, one_in(self, 2) ? type : tried)) {
        /* Clang takes an atomic for a sampler, but then fails to generate code. */
        const bool is_atomic = clb_base_kind(self->profile->tables, tried.base) == CLB_KIND_ATOMIC;
        if (is_usable(self->profile, tried) &&
            !(is_atomic && strcmp(type_text(type), "sampler_t") == 0))
            return type_text(tried);
    }
}

static const char *random_call(generator *self)
{
    const clb_tables *tables = self->profile->tables;
    const clb_overload overload = self->overloads[random_below(&self->state, self->overload_count)];
    const size_t declared = clb_describe(tables, overload).param_count;
    size_t count = declared + one_in(self, 50);
    count -= count > 0 && one_in(self, 50);
    const size_t odds = 1 + random_below(&self->state, count + 1);
    const char *call = text("%.*s(", (int)clb_name_text(tables, overload.name).length,
                            clb_name_text(tables, overload.name).data);
    for (size_t index = 0; index < count; index++) {
        const clb_type type = index < declared ? clb_param(tables, overload, index)
                                               : (clb_type){.base = random_scalar(self)};
        call = text("%s%s%s", call, index > 0 ? ", " : "", random_argument(self, type, odds));
    }
    return text("%s)", call);
}

lines random_calls(const clb_profile *profile, const char *part, uint64_t seed, size_t count)
{
    const char *extra = getenv("SEED");
    generator self = {.profile = profile,
                      .state = seed + (extra ? strtoull(extra, NULL, 10) << 16 : 0)};
    collect_overloads(&self, part);
    lines calls = new_lines(count);
    while (calls.count < count)
        calls.items[calls.count++] = random_call(&self);
    return calls;
}

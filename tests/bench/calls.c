/* Resolving a call, refusing one and setting up a profile, beside what a call costs inside Clang.
 */
#include "call_list.h"
#include "refusals.h"

#include <string.h>

enum { ROUNDS = 11, OUR_CALLS = 200000, CLANG_CALLS = 4200, PROFILES = 2000 };

typedef struct {
    const char *builtins, *plain;
    size_t calls;
} kernel_pair;

static double our_resolution(const void *input)
{
    const call_list *list = input;
    const size_t passes = OUR_CALLS / list->count;
    const double start = cpu_seconds();
    for (size_t pass = 0; pass < passes; pass++) {
        for (const parsed_call *call = list->calls; call < list->calls + list->count; call++) {
            clb_overload overload;
            if (clb_resolve(&list->profile, call->name.data, call->name.length, call->args,
                            call->count, &overload) != CLB_OK)
                fail("the call does not resolve", call->name.data);
        }
    }
    return (cpu_seconds() - start) / (double)(passes * list->count);
}

static double clang_resolution(const void *input)
{
    const kernel_pair *pair = input;
    return (process_seconds(pair->builtins) - process_seconds(pair->plain)) / (double)pair->calls;
}

static contender clang_on(const char *name, const call_list *list)
{
    const size_t repeats = CLANG_CALLS / list->count;
    write_kernel(text("%s.cl", name), list, repeats, false);
    write_kernel(text("%s-plain.cl", name), list, repeats, true);
    kernel_pair *pair = allocate(1, sizeof *pair);
    *pair = (kernel_pair){text(CLANG "|%s.cl", name), text(CLANG "|%s-plain.cl", name),
                          repeats * list->count};
    return (contender){clang_resolution, pair};
}

static double our_profiles(const void *flags)
{
    const size_t length = strlen(flags);
    const clb_profile like = full_profile();
    const double start = cpu_seconds();
    for (size_t index = 0; index < PROFILES; index++) {
        clb_profile profile;
        clb_profile_init(&profile, like.tables, like.version, like.target);
        clb_profile_apply(&profile, flags, length, NULL, NULL);
    }
    return (cpu_seconds() - start) / PROFILES;
}

static const call_list *mix_of_calls(void)
{
    return parse_calls(read_whole("mix.txt"));
}

contender resolving_the_mix(void)
{
    return (contender){our_resolution, mix_of_calls()};
}

static void bench_refusals(contender clang)
{
    static const struct {
        const char *work;
        clb_version version;
        const char *flags;
    } rows[] = {{"A refused call, with everything on", 300, "+all"},
                {"A refused call, in a bare OpenCL C 1.2", 120, "-all"}};
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++) {
        if (is_wanted(rows[index].work))
            compare((comparison){rows[index].work, FASTER, 20, ROUNDS, SECONDS},
                    refused_calls(rows[index].version, rows[index].flags), clang);
    }
    const comparison slowest = {"The slowest refused call", AT_MOST, 4, ROUNDS, SECONDS};
    if (is_wanted(slowest.work))
        compare(slowest, slowest_refusal(), clang);
}

void bench_calls(void)
{
    static const char flags[] =
        "-all,+__opencl_c_images,+__opencl_c_read_write_images,+__opencl_c_generic_address_space,"
        "+cl_khr_fp16,+cl_khr_fp64,+cl_khr_3d_image_writes,+cl_khr_depth_images,+cl_khr_subgroups";
    const contender clang = clang_on("mix", mix_of_calls());
    const call_list *max =
        parse_calls("max(float4, 0)\nmax(int4, short)\nmax(bool, 1)\nmax(float, float4)");
    compare((comparison){"Resolving a mix of calls", FASTER, 600, ROUNDS, SECONDS},
            resolving_the_mix(), clang);
    compare((comparison){"Resolving max with no exact match", FASTER, 300, ROUNDS, SECONDS},
            (contender){our_resolution, max}, clang_on("max", max));
    bench_refusals(clang);
    compare(
        (comparison){"Setting up a profile, against one read_imagef", FASTER, 10, ROUNDS, SECONDS},
        (contender){our_profiles, flags},
        clang_on("read", parse_calls("read_imagef(image2d_t, sampler_t, int2)")));
}

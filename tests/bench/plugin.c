/* The Clang plugin beside stock Clang. */
#include "call_list.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 21, CALLS = 2000 };

#define WITH_PLUGIN CLANG "|-fplugin=../lib/clbuiltins-clang.so"

/* Callgrind counts them, and the count hardly varies from run to run. */
static double process_instructions(const void *command)
{
    run_process(text("valgrind|-q|--tool=callgrind|--callgrind-out-file=counts.txt|%s",
                     (const char *)command));
    const char *summary = strstr(read_whole("counts.txt"), "\nsummary: ");
    if (!summary)
        fail("callgrind wrote no summary", command);
    return strtod(summary + strlen("\nsummary: "), NULL);
}

void bench_plugin(void)
{
    const call_list *mix = parse_calls(read_whole("mix.txt"));
    write_kernel("kernel.cl", mix, (CALLS + mix->count - 1) / mix->count, false);
    compare((comparison){"2,000 calls through the plugin", FASTER, 1.68, ROUNDS, SECONDS},
            (contender){process_seconds, WITH_PLUGIN "|kernel.cl"},
            (contender){process_seconds, CLANG "|kernel.cl"});

    write_kernel("one.cl", parse_calls("read_imagef(image2d_t, sampler_t, float2)"), 1, false);
    compare(
        (comparison){"One call through the plugin with an overlay", AT_MOST, 2.5, 1, INSTRUCTIONS},
        (contender){process_instructions,
                    WITH_PLUGIN "|-fplugin-arg-clbuiltins-data=acme.yaml|one.cl"},
        (contender){process_instructions, CLANG "|one.cl"});
}

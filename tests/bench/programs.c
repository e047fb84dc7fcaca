/* Whole processes: builtin-query, the plugin and the header, each beside stock Clang. */
#include "call_list.h"

#include <stdlib.h>

enum { ROUNDS = 21, PLUGIN_CALLS = 2000 };

#define BARE_CLANG CLANG "|-cl-no-stdinc|-include|opencl-c-base.h"

typedef struct {
    const char *command;
    double declarations;
} header_parse;

static double each_declaration(const void *input)
{
    const header_parse *parse = input;
    return (process_seconds(parse->command) - process_seconds(BARE_CLANG "|empty.cl")) /
           parse->declarations;
}

static contender parsing(const char *header, const char *count_file)
{
    header_parse *parse = allocate(1, sizeof *parse);
    *parse = (header_parse){text(BARE_CLANG "|-include|%s|empty.cl", header),
                            strtod(read_whole(count_file), NULL)};
    return (contender){each_declaration, parse};
}

void bench_programs(void)
{
    static const char call[] = "read_imagef(image2d_t, sampler_t, float2)";
    write_kernel("one.cl", parse_calls(call), 1, false);
    compare((comparison){"builtin-query on one call", FASTER, 22, ROUNDS, SECONDS},
            (contender){process_seconds, text("../bin/builtin-query|%s", call)},
            (contender){process_seconds, CLANG "|one.cl"});

    const call_list *mix = parse_calls(read_whole("mix.txt"));
    write_kernel("kernel.cl", mix, (PLUGIN_CALLS + mix->count - 1) / mix->count, false);
    compare(
        (comparison){"2,000 calls through the plugin", FASTER, 1, ROUNDS, SECONDS},
        (contender){process_seconds, BARE_CLANG "|-fplugin=../lib/clbuiltins-clang.so|kernel.cl"},
        (contender){process_seconds, CLANG "|kernel.cl"});
    compare((comparison){"Parsing the header, for each declaration", FASTER, 1, ROUNDS, SECONDS},
            parsing("../opencl/opencl-c.h", "ours.count"), parsing("opencl-c.h", "clangs.count"));
}

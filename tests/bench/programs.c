/* Whole processes: builtin-query and the header, each beside stock Clang. */
#include "call_list.h"

#include <stdlib.h>

enum { ROUNDS = 21 };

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
    compare((comparison){"builtin-query on one call, with an overlay", FASTER, 3, ROUNDS, SECONDS},
            (contender){process_seconds, text("../bin/builtin-query|--data|acme.yaml|%s", call)},
            (contender){process_seconds, CLANG "|one.cl"});

    compare((comparison){"Parsing the header, for each declaration", FASTER, 1, ROUNDS, SECONDS},
            parsing("../opencl/opencl-c.h", "ours.count"), parsing("opencl-c.h", "clangs.count"));
}

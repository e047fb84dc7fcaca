/* builtin-gen beside clang-tblgen, and beside itself on ten times the data. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 21, TENFOLD_ROUNDS = 7 };

void bench_generator(const char *data)
{
    const char *tblgen = "./clang-tblgen|--gen-clang-opencl-builtins|peer.td|-o|peer.inc";
    const char *check = text("../bin/builtin-gen|--check%s", data);
    const char *inc = text("../bin/builtin-gen|--emit=clang-inc|-o|ours.inc%s", data);
    const char *header = text("../bin/builtin-gen|--emit=header|-o|ours.h%s", data);
    const char *tables = text("../bin/builtin-gen|--emit=tables|-o|ours.c%s", data);
    const char *check_more = text("%s|tenfold.yaml", check);
    const char *tables_more = text("%s|tenfold.yaml", tables);
    const struct {
        comparison row;
        const char *ours, *peer;
    } rows[] = {
        {{"--check", FASTER, 2.5, ROUNDS, SECONDS}, check, tblgen},
        {{"--emit=clang-inc", FASTER, 3.5, ROUNDS, SECONDS}, inc, tblgen},
        {{"--emit=header", FASTER, 3.5, ROUNDS, SECONDS}, header, tblgen},
        {{"--emit=tables, with gperf", AT_MOST, 1, ROUNDS, SECONDS}, tables, tblgen},
        {{"Tenfold --check", AT_MOST, 15, TENFOLD_ROUNDS, SECONDS}, check_more, check},
        {{"Tenfold --emit=tables", AT_MOST, 15, TENFOLD_ROUNDS, SECONDS}, tables_more, tables},
        {{"Tenfold --emit=tables, memory", AT_MOST, 10, 3, BYTES}, tables_more, tables},
    };
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++) {
        double (*cost)(const void *) =
            rows[index].row.unit == BYTES ? process_bytes : process_seconds;
        compare(rows[index].row, (contender){cost, rows[index].ours},
                (contender){cost, rows[index].peer});
    }
}

/* The sum of the first three columns of a line of `size`: text, data and bss. */
static double listed_bytes(const void *name)
{
    const char *listing = read_whole("sizes.txt");
    const char *line = strstr(listing, name);
    if (!line)
        fail("`size` did not list", name);
    while (line > listing && line[-1] != '\n')
        line--;
    char *rest = NULL;
    double bytes = strtod(line, &rest);
    bytes += strtod(rest, &rest);
    return bytes + strtod(rest, NULL);
}

void bench_sizes(void)
{
    static const double clang_tables = 109000;
    static const double client_budget = 160000;
    compare((comparison){"Size of the tables for the Khronos library", AT_MOST, 0.8, 1, BYTES},
            (contender){listed_bytes, "khronos.o"}, (contender){fixed_bytes, &clang_tables});
    compare((comparison){"Size of a static client, against 160 KB", AT_MOST, 1, 1, BYTES},
            (contender){listed_bytes, "client"}, (contender){fixed_bytes, &client_budget});
}

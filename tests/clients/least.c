/* The least that a compiler needs, for the benchmark to weigh.
 * `least TRIPLE NAME` prints the symbol of NAME(int). */
#include "clbuiltins.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    const clb_tables *tables = clb_builtins();
    clb_target target = 0;
    if (argc != 3 || !clb_target_find(tables, argv[1], strlen(argv[1]), &target))
        return 2;
    clb_profile profile;
    clb_profile_init(&profile, tables, 300, target);

    const clb_arg arg = {.type.base = clb_base_find(tables, "int", strlen("int"))};
    clb_overload overload;
    if (clb_resolve(&profile, argv[2], strlen(argv[2]), &arg, 1, &overload) != CLB_OK)
        return 1;
    char symbol[512];
    clb_mangle(&profile, overload, symbol, sizeof symbol);
    return puts(symbol) < 0;
}

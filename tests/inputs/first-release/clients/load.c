/* Loads the overlays that it is given, and prints how many names they add. */
#include "clbuiltins/load.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    clb_library *library = clb_load_overlays((const char *const *)argv + 1, (size_t)argc - 1);
    const clb_tables *tables = clb_library_tables(library);
    if (tables)
        printf("%u\n", clb_name_count(tables) - clb_name_count(clb_builtins()));
    (void)fputs(clb_library_errors(library), stderr);
    clb_library_free(library);
    return !tables;
}

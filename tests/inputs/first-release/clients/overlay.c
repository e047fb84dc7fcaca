/* Prints those names of the tables that start with "acme_", and checks that the ids fit them. */
#include "clbuiltins.h"
#ifndef CLB_IMPLEMENTATION
#include "clbuiltins/ids.h"
#endif

#include <stdio.h>
#include <string.h>

int main(void)
{
    const clb_tables *tables = clb_builtins();
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text text = clb_name_text(tables, name);
        if (text.length > strlen("acme_") && memcmp(text.data, "acme_", strlen("acme_")) == 0)
            printf("%.*s\n", (int)text.length, text.data);
    }
    clb_name sine = 0;
    return !clb_name_find(tables, "sin", strlen("sin"), &sine) || sine != CLB_NAME_sin;
}

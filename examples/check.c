/* Prints why as_int(M_PI) is wrong. It builds as resolve.c does. */
#include "clbuiltins.h"

#include <stdio.h>
#include <string.h>

#define TEXT(string) string, strlen(string)

int main(void)
{
    const clb_tables *tables = clb_builtins();
    const clb_constants *constants = clb_builtin_constants();
    clb_profile profile;
    clb_profile_init(&profile, tables, clb_default_version(tables), clb_default_target(tables));

    clb_definition pi;
    if (clb_definition_find(&profile, constants, TEXT("M_PI"), &pi) != CLB_OK)
        return 1;
    const clb_arg arg = clb_definition_arg(&profile, &pi);
    const clb_call call = {{TEXT("as_int")}, &arg, 1};

    clb_verdict verdict;
    if (clb_check_call(&profile, constants, clb_builtin_calls(), &call, NULL, &verdict) == CLB_OK)
        return 1;
    char text[512];
    clb_check_explain(&profile, constants, clb_builtin_calls(), &call, NULL, text, sizeof text);
    puts(text);
    return 0;
}

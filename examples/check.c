/* Checks a call of pow with two floats, and prints its symbol. */
#include <clbuiltins.h>
#include <stdio.h>

int main(void)
{
    const clb_objects all = clb_builtin_objects();
    clb_profile profile; /* OpenCL C 3.0 on spir64, with every extension */
    clb_profile_init(&profile, all.tables, 300, clb_default_target(all.tables));

    const clb_arg real = {.type.base = clb_base_find(all.tables, "float", 5)};
    const clb_call call = {{"pow", 3}, (clb_arg[]){real, real}, 2};
    clb_verdict verdict;
    char text[512];
    if (clb_check_call(&profile, all.constants, all.calls, &call, NULL, &verdict) == CLB_OK)
        clb_mangle(&profile, verdict.overload, text, sizeof text);
    else
        clb_check_explain(&profile, all.constants, all.calls, &call, NULL, text, sizeof text);
    puts(text);
    return 0;
}

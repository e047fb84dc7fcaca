/* Prints the symbol of read_imagei(image2d_t, sampler_t, int2). Unlike check.c, it links only the
 * tables.
 *
 *     cc resolve.c $(pkg-config --cflags --libs clbuiltins)
 *     cc resolve.c -I out/include out/lib/libclbuiltins.a
 *     cc resolve.c -I out/single -DCLB_IMPLEMENTATION
 */
#include "clbuiltins.h"

#include <stdio.h>
#include <string.h>

enum { COUNT = 3 };

int main(void)
{
    const char *const name = "read_imagei";
    const char *const types[COUNT] = {"image2d_t", "sampler_t", "int2"};
    const clb_tables *tables = clb_builtins();

    clb_target target;
    if (!clb_target_find(tables, "spir64", strlen("spir64"), &target))
        return 1;
    clb_profile profile;
    clb_profile_init(&profile, tables, 300, target); /* OpenCL C 3.0, with every extension */

    clb_arg args[COUNT];
    memset(args, 0, sizeof args);
    for (size_t index = 0; index < COUNT; index++) {
        const char *type = types[index];
        if (clb_type_parse(tables, type, strlen(type), &args[index].type, NULL) != CLB_PARSED)
            return 1;
    }

    char text[512];
    clb_overload overload;
    if (clb_resolve(&profile, name, strlen(name), args, COUNT, &overload) != CLB_OK) {
        const clb_call call = {{name, strlen(name)}, args, COUNT};
        clb_explain(&profile, &call, text, sizeof text);
        (void)fprintf(stderr, "%s\n", text);
        return 1;
    }
    clb_mangle(&profile, overload, text, sizeof text);
    puts(text);
    return 0;
}

/* Measures each target beside its peer, and prints a Markdown table. */
#include "bench.h"

#include <stdio.h>
#include <string.h>

clb_profile full_profile(void)
{
    clb_target target = 0;
    clb_target_find(clb_builtins(), "spir64", strlen("spir64"), &target);
    clb_profile profile;
    clb_profile_init(&profile, clb_builtins(), 300, target);
    return profile;
}

int main(int argc, char **argv)
{
    const char *data = "";
    for (int index = 1; index < argc; index++)
        data = text("%s|%s", data, argv[index]);
    puts("| Work | Ours | Peer | Ratio | Quartiles | Target | |\n|---|--:|--:|---|---|---|---|");
    /* Processes come first, since a child's cost includes the copy of this one that it starts as.
     */
    bench_generator(data);
    bench_programs();
    bench_plugin();
    bench_calls();
    bench_lookup();
    bench_symbols();
    bench_spirv();
    bench_sizes();
    bench_stack();
    return 0;
}

/* The plugin as a file: how it is built, and where it may be loaded. */
#include "plugin.h"

Test(plugin, it_exports_nothing)
{
    cr_assert_str_empty(must("nm -D --defined-only \"$OUT/lib/clbuiltins-clang.so\""));
}

Test(plugin, only_the_plugin_needs_clang_to_build)
{
    const char *make = "MAKEFLAGS= make -n -C \"$ROOT\" OUT=\"$PWD/out\" LLVM_CONFIG=absent";
    must("%s all install", make);
    const outcome done = run("%s plugin", make);
    cr_assert_neq(done.status, 0);
    assert_has(done.err, "the plugin needs Clang 22's headers, and 'absent' does not lead");
}

Test(plugin, another_release_of_clang_is_told_so)
{
    write_file("other.cpp",
               "#include <string>\nnamespace clang {\n"
               "std::string getClangFullCPPVersion() { return \"Clang 21.1.8\"; } }\n");
    must("c++ -shared -fPIC other.cpp -o other.so");
    const outcome done = compile_kernel("LD_PRELOAD=./other.so " PLUGIN SPIR64, SHUFFLE);
    cr_assert_eq(done.status, 1);
    assert_has(done.err, "built for Clang 22.1, but it is loaded into Clang 21.1.8");
}

/* A program with none of Clang's symbols stands for a release that lacks some. */
Test(plugin, a_missing_symbol_does_not_come_before_that_message)
{
    const outcome done = run("LD_PRELOAD=\"$OUT/lib/clbuiltins-clang.so\" env");
    cr_assert_eq(done.status, 1);
    assert_has(done.err, "built for Clang 22.1, but it is loaded into another program");
}

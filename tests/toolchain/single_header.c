/* make single-header, under each compiler that it is meant for. */
#include "support/project.h"

#define STRICT "-Wall -Wextra -Wpedantic -Werror -Iout/single "
#define HEADER "#include \"clbuiltins.h\"\n"
#define IMPLEMENTATION "#define CLB_IMPLEMENTATION\n" HEADER

static void make_header(void)
{
    must(MAKE_WITH_GENERATOR "single-header");
}

TestSuite(single_header, .init = make_header);

static void check_example(const char *compiler)
{
    cr_assert_str_eq(
        must("%s " STRICT "-DCLB_IMPLEMENTATION " RESOLVE_C " -o resolve && ./resolve", compiler),
        RESOLVE_PRINTS);
}

/* Some of gcc's warnings need the optimiser. */
Test(single_header, runs_as_c11_with_no_warning)
{
    check_example("gcc -std=c11 -O2");
    check_example("clang-22 -std=c11");
}

Test(single_header, runs_as_cpp17_with_no_warning)
{
    check_example("g++ -std=c++17 -x c++ -O2");
    check_example("clang++-22 -std=c++17 -x c++");
}

Test(single_header, runs_under_tcc)
{
    check_example("tcc");
}

Test(single_header, links_with_mingw_after_windows_h)
{
    must("x86_64-w64-mingw32-gcc -std=c11 " STRICT
         "-include windows.h -DCLB_IMPLEMENTATION " RESOLVE_C " -o resolve.exe");
    assert_has(must("x86_64-w64-mingw32-nm resolve.exe"), " T clb_resolve\n");
}

Test(single_header, links_for_wasm32_with_no_c_library)
{
    write_file("host.c", IMPLEMENTATION);
    must("clang-22 --target=wasm32 -ffreestanding -nostdlibinc -std=c11 " STRICT "-c host.c && "
         "wasm-ld-22 --no-entry --export-all host.o -o host.wasm");
    assert_has(must("llvm-nm-22 host.wasm"), " T clb_resolve\n");
}

Test(single_header, may_be_included_again_before_and_after_the_implementation)
{
    write_file("host.c", HEADER HEADER IMPLEMENTATION HEADER);
    cr_assert_str_eq(
        must("g++ " STRICT "-c -x c++ host.c && gcc " STRICT RESOLVE_C " host.o && ./a.out"),
        RESOLVE_PRINTS);
}

Test(single_header, declares_no_name_without_our_prefix)
{
    write_file("host.c", IMPLEMENTATION);
    write_file("standard.c", "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n");
    must("for file in host standard; do\n"
         "  clang-22 -Iout/single -fsyntax-only -Xclang -ast-dump=json $file.c |\n"
         "    jq -r '.inner[] | (., (select(.kind == \"EnumDecl\") | .inner[])) | .name // empty' "
         ">names\n"
         "  clang-22 -Iout/single -E -dM $file.c | cut -d ' ' -f 2 | sort -u - names >$file.names\n"
         "done");
    assert_has(read_file("host.names"), "\nclb_resolve\n");
    cr_assert_str_eq(
        must("comm -23 host.names standard.names | sed '/^clb_/d; /^CLB_/d; /^__builtin_/d'"), "");
}

Test(single_header, has_the_constants_of_ids_h)
{
    const char *const constants =
        "echo '#include <%s>' | gcc -I%s -E -P - | "
        "grep -Eow 'CLB_(NAME|BASE|FLAG)[A-Za-z0-9_]*' | grep -vx CLB_BASE_OTHER";
    const char *expected = must(constants, "clbuiltins/ids.h", "\"$OUT/include\"");
    assert_has(expected, "CLB_NAME_read_imagei\n");
    cr_assert(strcmp(must(constants, "clbuiltins.h", "out/single"), expected) == 0);
}

Test(single_header, can_leave_out_the_notes)
{
    write_file("host.c", "#define CLB_NO_NOTES\n" IMPLEMENTATION);
    const char *symbols = must("gcc " STRICT "-c host.c && nm host.o");
    assert_has(symbols, " T clb_builtins\n");
    assert_lacks(symbols, "clb_builtin_notes");
}

Test(single_header, takes_overlays_and_drops_them_again)
{
    must("cp out/single/clbuiltins.h plain.h && cp " ACME_YAML " .");
    must(MAKE_WITH_GENERATOR "single-header OVERLAYS=\"$PWD/acme.yaml\"");
    cr_assert_str_eq(
        must("gcc " STRICT
             "-DCLB_IMPLEMENTATION \"$ROOT/tests/inputs/client/overlay.c\" && ./a.out"),
        "acme_gather\n");
    make_header();
    must("cmp plain.h out/single/clbuiltins.h");
}

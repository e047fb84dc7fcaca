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

/* Some of gcc's warnings need the optimiser. These tests also fail if two of the runtime's files
 * use one static name or macro, since the header holds them all unchanged. */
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
    /* The tables' numbers declare nothing, and would make the dump take gigabytes. */
    must("sed -i '/_packed = {$/,/^};/{s/ = {$/;/p;d}' out/single/clbuiltins.h");
    must("for file in host standard; do\n"
         "  clang-22 -Iout/single -fsyntax-only -Xclang -ast-dump=json $file.c |\n"
         "    jq -r '.inner[] | (., (select(.kind == \"EnumDecl\") | .inner[])) | .name // empty' "
         ">names\n"
         "  clang-22 -Iout/single -E -dM $file.c | cut -d ' ' -f 2 | sort -u - names >$file.names\n"
         "done");
    assert_has(read_file("host.names"), "\nclb_resolve\n");
    assert_lacks(read_file("standard.names"), "\nclb_resolve\n");
    cr_assert_str_eq(
        must("comm -23 host.names standard.names | sed '/^clb_/d; /^CLB_/d; /^__builtin_/d'"), "");
}

Test(single_header, has_the_constants_of_ids_h)
{
    const char *const constants = "echo '#include <%s>' | gcc -I%s -E -P - | "
                                  "sed -n '/^enum clb_.*_id {/,/^};/p' | grep -Eow 'CLB_\\w*'";
    const char *expected = must(constants, "clbuiltins/ids.h", "\"$OUT/include\"");
    assert_has(expected, "CLB_NAME_read_imagei\n");
    cr_assert(strcmp(must(constants, "clbuiltins.h", "out/single"), expected) == 0);
}

static const char *public_symbols(const char *defines)
{
    write_file("host.c", IMPLEMENTATION);
    return must("gcc " STRICT "%s -c host.c && nm -gj --defined-only host.o | "
                "grep -v ^clb_private_ | sort",
                defines);
}

Test(single_header, defines_all_that_the_shared_library_exports_less_the_optional_objects_if_asked)
{
    must("nm -Dj --defined-only \"$OUT\"/shared/libclbuiltins.so.* | sort >exported");
    assert_has(read_file("exported"), "clb_builtin_notes\n");
    cr_assert_str_eq(public_symbols(""), read_file("exported"));
    cr_assert_str_eq(public_symbols("-DCLB_NO_NOTES"), must("grep -v ^clb_builtin_ exported"));
    check_example("gcc -DCLB_NO_NOTES");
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

/* The Makefile: what it rebuilds, for which machine, and what the archive needs. */
#include "support/project.h"

#define MAKE "make -C source --no-print-directory CFLAGS=-O0 "
#define TABLE_OBJECTS                                                                              \
    "obj/generated/bundle.o\n"                                                                     \
    "obj/generated/calls.o\n"                                                                      \
    "obj/generated/clang.o\n"                                                                      \
    "obj/generated/constants.o\n"                                                                  \
    "obj/generated/families.o\n"                                                                   \
    "obj/generated/instructions.o\n"                                                               \
    "obj/generated/notes.o\n"                                                                      \
    "obj/generated/sources.o\n"                                                                    \
    "obj/generated/spirv.o\n"                                                                      \
    "obj/generated/summaries.o\n"                                                                  \
    "obj/generated/tables.o\n"
#define HARDENING "-O2 -g -fstack-protector-all -fstack-clash-protection -D_FORTIFY_SOURCE=2"

/* Makes all files equally old, runs a command and then make, and lists what is new in out. */
static const char *rebuilt_after(const char *command, const char *arguments)
{
    must("touch -d '1 minute ago' old && find source -exec touch -r old {} + && cd source && %s",
         command);
    must(MAKE "-j %s", arguments);
    return must("find source/out -type f -newer old -printf '%%P\\n' | sort | tee rebuilt");
}

static const char *recompiled_after(const char *command, const char *arguments)
{
    rebuilt_after(command, arguments);
    return must("sed -n '\\,^obj/.*/.*\\.o$,p' rebuilt");
}

static void check_nothing_to_do(void)
{
    cr_assert_str_eq(rebuilt_after("true", ""), "");
    cr_assert_eq(run(MAKE "-q").status, 0);
    assert_has(must(MAKE "-n"), "Nothing to be done");
    /* Asking about other flags must not make the build forget its own. */
    cr_assert_eq(run(MAKE "-q CPPFLAGS=-DOTHER").status, 1);
    assert_has(must(MAKE "-n CPPFLAGS=-DOTHER"), "-c src/clb/names/find.c");
    const char *relinked = must(MAKE "-n LDFLAGS=-Wl,-z,now");
    assert_has(relinked, "-Wl,-z,now -shared");
    assert_lacks(relinked, "-c src/");
    cr_assert_eq(run(MAKE "-q").status, 0);
}

static void check_data_changes(void)
{
    cr_assert_str_eq(recompiled_after("touch data/builtins.yaml", ""), TABLE_OBJECTS);
    assert_lacks(read_file("rebuilt"), "builtin-gen");
    cr_assert_str_eq(recompiled_after("cp -p tests/inputs/acme.yaml data/vendor", ""),
                     TABLE_OBJECTS);
    must("source/out/bin/builtin-query acme_gather");
    cr_assert_str_eq(recompiled_after("rm data/vendor/acme.yaml", ""), TABLE_OBJECTS);
    cr_assert_eq(run("source/out/bin/builtin-query acme_gather").status, 1);
}

static void check_source_changes(void)
{
    cr_assert_str_eq(recompiled_after("touch src/query/main.c", ""), "obj/src/query/main.o\n");
    write_file("extra.c", "int clb_private_extra(void) { return 1; }\n");
    rebuilt_after("cp ../extra.c src/clb", "");
    /* The generator links the runtime, so it runs again. */
    cr_assert_str_eq(recompiled_after("touch src/clb/extra.c", ""),
                     TABLE_OBJECTS "obj/src/clb/extra.o\n");
    assert_has(must("ar t source/out/lib/libclbuiltins.a"), "extra.o");
    rebuilt_after("rm src/clb/extra.c", "");
    assert_lacks(must("ar t source/out/lib/libclbuiltins.a"), "extra.o");
    assert_has(must(MAKE "-n -W src/clb/names/digest.h"), "-c src/clb/names/find.c");
}

static void check_error_in_the_data(void)
{
    must("cp -R source/out before && echo 'no_such_key: 1' >>source/data/builtins.yaml");
    for (int attempt = 0; attempt < 2; attempt++) {
        const outcome done = run(MAKE "-k");
        cr_assert_eq(done.status, 2);
        assert_has(done.err, "data/builtins.yaml:");
        must("diff -r before source/out");
    }
}

/* These share one build, which is most of their cost. */
Test(build, rebuilds_just_what_a_change_affects)
{
    must(UNPACK_SOURCE " && mkdir -p source/data/vendor && " MAKE "-j");
    cr_assert_str_eq(
        must("gcc -Isource/out/include " RESOLVE_C " -Lsource/out/lib -lclbuiltins && ./a.out"),
        RESOLVE_PRINTS);
    check_nothing_to_do();
    check_data_changes();
    check_source_changes();
    check_error_in_the_data();
    cr_assert_str_eq(must(MAKE "-s clean && ls -A source/out"), ".gitignore\n");
}

Test(build, a_dry_run_writes_nothing_and_shows_the_users_flags_and_no_werror)
{
    must(UNPACK_SOURCE);
    const char *commands = must(MAKE "-n install CC=my-cc CPPFLAGS=-DMINE LDFLAGS=-Lmine");
    assert_has(commands, "\nmy-cc ");
    assert_has(commands, "-DMINE -O0");
    assert_has(commands, "my-cc -O0 -Lmine");
    assert_lacks(commands, "-Werror");
    cr_assert_str_eq(must("ls -A source/out"), ".gitignore\n");
}

Test(build, clean_is_never_aimed_at_the_source_or_by_the_environment)
{
    must(UNPACK_SOURCE);
    static const char *const refused[] = {"", ".", "..", "/", "a b"};
    for (size_t index = 0; index < sizeof refused / sizeof *refused; index++)
        assert_has(run(MAKE "-n clean OUT='%s'", refused[index]).err, "OUT must be");
    cr_assert_str_eq(must("OUT=elsewhere " MAKE "-n clean"), "rm -rf out/*\n");
}

Test(build, a_cross_build_makes_the_same_tables_with_another_generator)
{
    must(UNPACK_SOURCE);
    const char *const cross =
        "LC_ALL=C.UTF-8 TZ=Asia/Tokyo " MAKE "-j2 runtime CC=x86_64-w64-mingw32-gcc "
        "CC_FOR_BUILD=clang-22 CFLAGS_FOR_BUILD='-funsigned-char -fshort-enums'";
    must("%s", cross);
    must("cmp \"$OUT/generated/tables.c\" source/out/generated/tables.c && diff -r "
         "\"$OUT/include\" source/out/include");
    must("cmp \"$OUT/opencl/opencl-c.h\" source/out/opencl/opencl-c.h");
    must("x86_64-w64-mingw32-gcc -Isource/out/include " RESOLVE_C
         " source/out/lib/libclbuiltins.a");
    assert_lacks(must("%s", cross), " -o ");
}

Test(build, a_hardened_archive_needs_no_c_library_and_has_no_writable_data)
{
    must(MAKE_WITH_GENERATOR "CC=gcc CFLAGS='" HARDENING "' \"$PWD/out/lib/libclbuiltins.a\"");
    must("ld -r --whole-archive out/lib/libclbuiltins.a -o whole.o");
    cr_assert_str_eq(
        must("nm -u -j whole.o | sed -E '/^(mem(cpy|move|set|cmp)|_GLOBAL_OFFSET_TABLE_)$/d'"), "");
    cr_assert_str_eq(must("size whole.o | awk 'NR == 2 { print ($1 > 0), $2, $3 }'"), "1 0 0\n");
    const char *sections = must("readelf -SW out/obj/generated/tables.o out/obj/generated/notes.o");
    assert_has(sections, " .rodata");
    assert_lacks(sections, ".rela.rodata");
    assert_lacks(sections, ".data.rel");
}

Test(build, the_loader_hides_its_names_under_link_time_optimisation)
{
    must(MAKE_WITH_GENERATOR "CC=gcc CFLAGS='-O0 -flto' \"$PWD/out/obj/clbuiltins-load.o\"");
    const char *names = must("gcc-nm -g --defined-only -j out/obj/clbuiltins-load.o");
    assert_has(names, "clb_load_overlays\n");
    cr_assert_eq(count_of(names, "clb_"), count_of(names, "\n"), "%s", names);
}

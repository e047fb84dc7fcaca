/* Taking the library into another project: the folder of `make vendor`, and other languages. */
#include "support/project.h"

#include "clbuiltins.h"

/* There is no gperf, awk or generator among these. */
#define WITH_COMPILER_ALONE "PATH=\"$PWD/tools\" && "
#define TOOLS "cmake meson ninja sh gcc c++ as ld ar ranlib rm uname"

#define RESOLVE_PY                                                                                 \
    "python3 \"$ROOT/examples/resolve.py\" \"$OUT/shared/libclbuiltins.so." CLB_VERSION "\" "

static void make_client(void)
{
    must(MAKE_WITH_GENERATOR
         "vendor && cp -R \"$ROOT/tests/inputs/vendored\" 'a client' && "
         "cp " RESOLVE_C " 'a client' && mkdir 'a client/subprojects' tools && "
         "mv out/vendor 'a client/subprojects/clbuiltins' && rm -r out builtin-gen && "
         "for tool in " TOOLS "; do ln -s \"$(command -v $tool)\" tools; done");
}

static void build_client(const char *configure)
{
    const outcome done = run(WITH_COMPILER_ALONE "%s && ninja -j2 -C build", configure);
    cr_assert(done.status == 0 && *done.err == '\0', "%s%s", done.out, done.err);
    cr_assert_eq(count_of(done.out, "warning:") + count_of(done.out, "WARNING"), 0, "%s", done.out);
    cr_assert_str_eq(must("build/resolve"), RESOLVE_PRINTS);

    /* Each client holds only the optional objects that it names. */
    const char *const optional = "nm -j build/%s | sed -n '/^clb_builtin_[a-z]*$/p'";
    cr_assert_str_eq(must(optional, "resolve"), "");
    cr_assert_str_eq(must(optional, "libsummary.so"), "clb_builtin_summaries\n");
}

Test(package, the_vendor_folder_serves_add_subdirectory_even_in_a_unity_build)
{
    make_client();
    build_client("cmake -G Ninja -S 'a client' -B build -DLANGUAGE=C -DCMAKE_UNITY_BUILD=ON");
}

Test(package, the_vendor_folder_serves_fetch_content_in_a_cpp_project)
{
    make_client();
    must("tar -cf packed.tar -C 'a client/subprojects' clbuiltins && rm -r 'a client/subprojects'");
    build_client(
        "cmake -G Ninja -S 'a client' -B build -DLANGUAGE=CXX -DARCHIVE=\"$PWD/packed.tar\"");
}

Test(package, the_vendor_folder_serves_as_a_meson_subproject)
{
    make_client();
    build_client("meson setup build 'a client' --warnlevel=3");
}

Test(package, every_public_struct_has_its_size_and_alignment_exported)
{
    char *names = text("%s", must("cd \"$OUT/include/clbuiltins\" && "
                                  "sed -n '/^typedef struct.*{/,/^}/s/^} \\(clb_.*\\);/\\1/p' "
                                  "$(ls *.h | grep -v -e ^tables -e ^load)"));
    assert_has(names, "clb_profile\n");
    const char *checks = "";
    for (const char *name; (name = next_line(&names));)
        checks = text("%sCHECK(%s);\n", checks, name);
    write_file(
        "layout.c",
        text("#include <clbuiltins.h>\n#include <clbuiltins/layout.h>\n#include <stdio.h>\n"
             "#define CHECK(T) if (clb_struct_size(#T, sizeof #T - 1) != sizeof(T) || \\\n"
             "  clb_struct_alignment(#T, sizeof #T - 1) != _Alignof(T)) puts(#T)\n"
             "int main(void) {\n%s"
             "return clb_struct_size(\"clb_profile\", 5) + clb_struct_alignment(\"\", 0); }\n",
             checks));
    const char *missed =
        must("gcc -I\"$OUT/include\" layout.c \"$OUT/lib/libclbuiltins.a\" && ./a.out");
    cr_assert_str_eq(missed, "", "src/clb/layout.c lacks:\n%s", missed);
}

Test(package, the_python_client_resolves_a_call_in_under_40_lines)
{
    cr_assert_lt(count_of(read_file(project_path("examples/resolve.py")), "\n"), 40);
    cr_assert_str_eq(must(RESOLVE_PY "read_imagei image2d_t sampler_t int2"), RESOLVE_PRINTS);
    cr_assert_str_eq(must(RESOLVE_PY "get_work_dim"), "_Z12get_work_dimv\n");
    assert_has(run(RESOLVE_PY "sin flaot").err, "'flaot' is not a type");
    assert_has(run(RESOLVE_PY "sin float float").err, "no one overload of sin");
}

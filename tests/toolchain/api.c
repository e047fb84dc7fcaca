/* What programs link against stays as released. */
#include "support/shell.h"

#include "clbuiltins.h"
#include "ids.h"

#define PINNED "\"$ROOT\"/tests/inputs/api/*.def"
#define PINNED_FUNCTIONS "sed -n 's/^FUNCTION(\\([a-z_0-9]*\\),.*/\\1/p' " PINNED " | sort"
#define LOADER_NAMES "'^clb_\\(load\\|library\\)_'"

Test(api, signatures_values_and_layouts_are_as_released)
{
    must("cat \"$ROOT/tests/inputs/api/pins.h\" " PINNED " | clang-22 --target=x86_64-linux-gnu "
         "-ffreestanding -std=c11 -fsyntax-only -I\"$OUT/include\" -x c -");
}

Test(api, every_public_name_is_pinned)
{
    must("cd \"$OUT/include/clbuiltins\" && cat clbuiltins.h load.h | grep -v '^#' | "
         "gcc -fpreprocessed -E -P - | grep -Eow '(clb|CLB)_[A-Za-z0-9_]+' | sort -u "
         ">\"$OLDPWD/names\"");
    assert_has(read_file("names"), "CLB_AMBIGUOUS\n");
    /* These enums are pinned by their constants alone, since no function takes or returns one. */
    cr_assert_str_eq(
        must("grep -Eohw '(clb|CLB)_[A-Za-z0-9_]+' " PINNED " | sort -u | comm -13 - names"),
        "clb_access\nclb_code\nclb_constant\nclb_fault\nclb_severity\nclb_space\n");
}

Test(api, the_shared_library_exports_the_public_functions_and_nothing_else)
{
    cr_assert_str_eq(
        must("nm -D --defined-only -j \"$OUT\"/shared/libclbuiltins.so." CLB_VERSION " | sort"),
        must(PINNED_FUNCTIONS " | grep -v " LOADER_NAMES));
    assert_has(must("readelf -d \"$OUT\"/shared/libclbuiltins.so." CLB_VERSION),
               "soname: [libclbuiltins.so.1]");
}

Test(api, the_archives_define_the_public_functions_and_otherwise_only_private_names)
{
    const char *const defined = "nm -g --defined-only -j \"$OUT/lib/%s\" | grep -v -e '^$' -e ':$' "
                                "-e '^clb_private_' -e asan | sort";
    cr_assert_str_eq(must(defined, "libclbuiltins.a"),
                     must(PINNED_FUNCTIONS " | grep -v " LOADER_NAMES));
    cr_assert_str_eq(must(defined, "libclbuiltins-load.a"), must(PINNED_FUNCTIONS));
}

Test(api, each_header_compiles_alone_and_twice_as_c11_and_cpp17)
{
    must(
        "for header in $(cd \"$OUT/include\" && ls *.h */*.h); do\n"
        "  printf '#include <%%s>\\n' $header $header >alone\n"
        "  for compiler in gcc clang-22; do for language in '-xc -std=c11' '-xc++ -std=c++17'; do\n"
        "    $compiler $language -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I\"$OUT/include\" "
        "alone || exit\n"
        "  done; done\n"
        "done");
}

typedef struct {
    const char *name;
    unsigned id;
} constant;

Test(api, each_name_constant_is_what_lookup_returns)
{
    static const constant names[] = {
#define CLB_BUILTIN(name) {#name, CLB_NAME_##name},
#include "builtins.def"
    };
    cr_assert_eq(CLB_NAMES_END, clb_name_count(clb_builtins()));
    for (size_t index = 0; index < CLB_NAMES_END; index++) {
        const char *name = names[index].name;
        clb_name found = 0;
        cr_assert(clb_name_find(clb_builtins(), name, strlen(name), &found), "%s", name);
        cr_assert_eq(found, names[index].id, "%s", name);
    }
}

Test(api, each_base_constant_is_what_lookup_returns)
{
    static const constant bases[] = {
#define CLB_BASE(name) {#name, CLB_BASE_##name},
#include "builtins.def"
    };
    cr_assert_null(clb_base_name(clb_builtins(), CLB_BASES_END));
    for (size_t index = 0; index < sizeof bases / sizeof *bases; index++) {
        char *name = text("%s", clb_base_name(clb_builtins(), (uint16_t)bases[index].id));
        cr_assert_eq(clb_base_find(clb_builtins(), name, strlen(name)), bases[index].id, "%s",
                     name);
        for (char *space; (space = strchr(name, ' '));)
            *space = '_';
        cr_assert_str_eq(name, bases[index].name);
    }
}

Test(api, each_flag_constant_is_the_index_of_that_flag)
{
    static const constant flags[] = {
#define CLB_FLAG(name) {#name, CLB_FLAG_##name},
#include "builtins.def"
    };
    cr_assert_null(clb_flag_name(clb_builtins(), CLB_FLAGS_END));
    for (size_t index = 0; index < CLB_FLAGS_END; index++)
        cr_assert_str_eq(clb_flag_name(clb_builtins(), flags[index].id), flags[index].name);
}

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

/* Every name that the public headers declare, less the ends of lists, which move as those grow. */
#define PUBLIC_NAMES                                                                               \
    "(cd \"$OUT/include\" && ls clbuiltins/*.h) | grep -v -e /tables.h -e /ids.h | "               \
    "sed 's/.*/#include <&>/' | gcc -E -P -I\"$OUT/include\" - | grep -Eow '(clb|CLB)_\\w+' | "    \
    "grep -Ev '^CLB_(BEFORE_|AFTER_|GROUPS_END)' | sort -u"

Test(api, every_public_name_is_pinned)
{
    assert_has(must(PUBLIC_NAMES " | tee names"), "CLB_VALUE_NAMES\n");
    cr_assert_str_empty(
        must("grep -Eohw '(clb|CLB)_\\w+' " PINNED " | sort -u | comm -13 - names"));
}

/* Each released header included clbuiltins/clbuiltins.h, which is now filed by subject. */
Test(api, each_released_header_still_declares_what_it_did)
{
    static const char *const own[][2] = {
        {"clbuiltins", ""},
        {"platform", "clb_language_find clb_default_target clb_target_refusal"},
        {"layout", "clb_struct_size"},
        {"facts", "clb_fact clb_builtin_calls clb_builtin_instructions"},
        {"constants", "clb_fact clb_builtin_constants clb_definition_find"},
        {"calls", "clb_fact clb_definition_find clb_type_size clb_member_at clb_check_call"},
        {"clang", "clb_fact clb_builtin_clang clb_clang_type_of"},
        {"spirv", "clb_fact clb_spirv_lower clb_match clb_module_read"},
        {"load", "clb_clang_type_of clb_definition_find clb_spirv_lower clb_load_selected"},
    };
    for (size_t index = 0; index < COUNT(own); index++) {
        must("{ echo '#include <clbuiltins/%s.h>'; echo 'const char *version = CLB_VERSION;'; "
             "printf 'int size_of_%%s = sizeof &%%s;\\n' $(printf '%%s\\n' clb_builtins "
             "clb_profile_init clb_type_parse clb_limits clb_lookup "
             "clb_resolve clb_mangle clb_explain clb_overload_note %s | sed p); } | "
             "gcc -fsyntax-only -I\"$OUT/include\" -x c -",
             own[index][0], own[index][1]);
    }
}

Test(build, a_client_of_the_second_release_prints_what_it_did)
{
    cr_assert_str_eq(
        must("gcc -Wall -Wextra -Werror -I\"$OUT/include\" "
             "\"$ROOT/tests/inputs/api/second-release.c\" "
             "\"$OUT\"/shared/libclbuiltins.so." CLB_VERSION " -o client && "
             "ln -s \"$OUT\"/shared/libclbuiltins.so." CLB_VERSION
             " libclbuiltins.so.1 && LD_LIBRARY_PATH=. ./client"),
        "float sqrt(float x): 4 bytes, FloatTy, math\n12 61 _Z4sqrtf\nOpImageRead int\n");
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

/* What a compiler that embeds us relies on: it links only what it uses, and may run threads. */
#include "support/shell.h"

static const char *symbols_of(const char *source, const char *options)
{
    return must("cc -O1 '%s' %s -o program && ./program >printed && nm program", source, options);
}

Test(build, a_program_that_only_resolves_links_no_constant_and_no_check)
{
    static const char *const optional[] = {"clb_builtin_constants", "clb_builtin_calls",
                                           "clb_builtin_summaries", "clb_check_call",
                                           "clb_type_size"};
    const char *options = "-I \"$OUT/include\" \"$OUT/lib/libclbuiltins.a\"";
    const char *plain = symbols_of(project_path("examples/resolve.c"), options);
    assert_has(plain, "clb_resolve");
    assert_lacks(must("strings program"), "CLK_LOCAL_MEM_FENCE");
    const char *full = symbols_of(project_path("examples/check.c"), options);
    assert_has(must("strings program"), "CLK_LOCAL_MEM_FENCE");
    cr_assert_str_eq(read_file("printed"), "_Z3powff\n");
    assert_lacks(plain, "clb_private_read_part");
    assert_lacks(plain, "clb_llvm_declaration");
    for (size_t index = 0; index < COUNT(optional); index++) {
        assert_lacks(plain, optional[index]);
        assert_has(full, optional[index]);
    }
}

Test(build, the_page_on_embedding_opens_with_the_example_that_checks_a_call)
{
    assert_has(read_file(project_path("docs/embedding.md")),
               read_file(project_path("examples/check.c")));
}

/* The generated objects are constant, so they need not be compiled again. */
Test(build, threads_share_a_profile_and_load_at_once_without_a_race)
{
    must("ln -s \"$ROOT/src\" src && clang-22 -std=c11 -D_XOPEN_SOURCE=700 -fsanitize=thread "
         "-Isrc/include -Isrc "
         "\"$ROOT/tests/clients/threads.c\" $(find src/{clb,base,yaml,load} -name '*.c') "
         "$(ls \"$OUT\"/obj/generated/*.o | grep -v /plugin.o) -lyaml -pthread -o threads");
    cr_assert_str_eq(must("./threads"), "4 threads agree\n");
}

/* The SPIR-V code and tables are freestanding, and only those who call them link them. */
#include "support/project.h"

#define LINK " -I\"$OUT/include\" \"$OUT/lib/libclbuiltins.a\" "

/* A relocatable link takes from the archive what a program would, and works on a sanitized one. */
static const char *linked_symbols(const char *source)
{
    return must("cc -r -nostdlib %s" LINK "-o whole.o && nm whole.o", source);
}

Test(spirv_linking, a_client_links_only_the_parts_that_it_calls)
{
    const char *front_end = linked_symbols(RESOLVE_C);
    assert_has(front_end, " T clb_resolve\n");
    static const char *const parts[] = {"spirv", "clb_module", "instructions", "families",
                                        "clb_match\n"};
    for (size_t index = 0; index < COUNT(parts); index++)
        assert_lacks(front_end, parts[index]);
    const char *back_end = linked_symbols("\"$ROOT/examples/back_end.c\"");
    assert_has(back_end, " T clb_builtin_spirv\n");
    assert_lacks(back_end, "clb_module");
    assert_lacks(back_end, "clb_spirv_write_call");
    assert_lacks(back_end, "summaries");
    cr_assert_lt(count_of(read_file(project_path("examples/back_end.c")), "\n"), 100);
}

Test(spirv_linking, the_code_needs_no_c_library_but_memcpy_and_has_no_writable_data)
{
    const char *symbols =
        must("cc -std=c11 -O1 -fPIC -ffreestanding -fno-stack-protector -I\"$ROOT/src/include\" "
             "-I\"$ROOT/src\" "
             "-r -nostdlib \"$ROOT\"/src/clb/spirv/*.c \"$ROOT\"/src/clb/spirv/*/*.c -o spirv.o && "
             "nm spirv.o | grep -v ' [tTrR] '");
    cr_assert_eq(count_of(symbols, " U clb_") + count_of(symbols, " U memcpy"),
                 count_of(symbols, "\n"), "%s", symbols);
}

/* The examples of the image functions, as Clang judges them. */
#include "support/shell.h"

/* The kernels share names, so each is a file of its own. */
Test(examples, each_image_function_has_one_that_compiles_and_calls_it)
{
    char *names = text(
        "%s", must("builtin-query --json 'read_image*' 'write_image*' 'get_image_*' >all.json &&"
                   "jq -r '.overloads[].name' all.json | sort -u"));
    cr_assert_eq(count_of(names, "\n"), 17);
    must("jq -rs '[.[].overloads[]] | unique_by(.name)[] |"
         "\"printf %%s \\(.example | @sh) >\\(.name).cl\"' all.json | bash");
    must("clang-22 --target=spir64 -cl-std=CL3.0 -Wall -Werror -S -emit-llvm ./*.cl");
    for (const char *name; (name = next_line(&names));)
        assert_has(read_file(text("%s.ll", name)), text("@_Z%zu%s", strlen(name), name));
}

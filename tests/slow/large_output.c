/* An output that outgrows its buffer waits in a temporary file, and must still come out whole. */
#include "support/shell.h"

#define EMIT "builtin-gen --emit=json " CORE_YAML " many.yaml"

enum { BUFFER_MIB = 32, NAMES = 6, FIRST_TYPES = 11 * 6, SECOND_TYPES = 11 * 5 };

static void write_large_output(void)
{
    write_file("many.yaml", "format: 1\nsets: {U: [<T>]}\n"
                            "builtins: int acme_<a|b|c|d|e|f>(<T><n> a, <U><vector> b)\n");
    must(EMIT " -o all.json && test $(wc -c <all.json) -gt %d", BUFFER_MIB << 20);
}

Test(large_output, is_whole_in_a_file_and_in_a_pipe)
{
    write_large_output();
    must(EMIT " | cmp - all.json");
    must("jq empty all.json");
    cr_assert_str_eq(must("grep -o '_Z6acme_[A-Za-z0-9_]*' all.json | sort -u | wc -l"),
                     text("%d\n", NAMES * FIRST_TYPES * SECOND_TYPES));
}

Test(large_output, is_written_again_only_if_it_changed)
{
    write_large_output();
    must("cp all.json first.json && touch -d 2001-01-01 all.json first.json");
    must(EMIT " --write-if-changed -o all.json && ! test all.json -nt first.json");
    must("printf x | dd of=all.json bs=1 seek=1000000 conv=notrunc status=none");
    must(EMIT " --write-if-changed -o all.json && cmp all.json first.json");
}

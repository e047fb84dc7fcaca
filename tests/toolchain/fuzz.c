/* The fuzz targets must keep building, and keep their promises on their seeds. */
#include "support/project.h"

Test(fuzz, every_target_builds_and_passes_its_seeds)
{
    const char *log = must(MAKE_WITH_GENERATOR "fuzz FUZZ_SECONDS=0 FUZZ_CFLAGS=-O0 2>&1");
    const size_t targets = count_of(read_file(project_path("tests/fuzz/main.c")), "{\"--target=");
    cr_assert_eq(count_of(log, "stat::number_of_executed_units"), targets, "%s", log);

    /* A seed that is refused at once would leave most of its target untried. */
    must("cd out/fuzz/seeds && for seed in overlay/*; do\n"
         "  builtin-gen --check \"$ROOT/tests/inputs/small.yaml\" $seed || exit 1\n"
         "done && builtin-query --device device/one sin && builtin-gen --import-tblgen tblgen/*");
}

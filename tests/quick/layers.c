/* The check, in `make lint`, that dependencies run one way. */
#include "support/shell.h"

#define CHECK_LAYERS "\"$ROOT/scripts/check-layers\" "

Test(layers, the_check_catches_an_include_however_it_is_spelt)
{
    must("mkdir -p src/load/gates src/load/pack src/new gen/emit && "
         "touch gen/emit/emit.h src/load/pack/pack.h");
    write_file("src/load/gates/a.c", "#include \"emit/emit.h\"\n#include \"../pack/pack.h\"\n");
    write_file("src/new/b.c", "# include <load/pack/pack.h>\n");
    const outcome done = run(CHECK_LAYERS "\"$PWD\"");
    cr_assert_eq(done.status, 1);
    cr_assert_str_eq(done.err,
                     "src/load/gates/a.c: error: this folder may not include gen/emit/emit.h\n"
                     "src/load/gates/a.c: error: this folder may not include src/load/pack/pack.h\n"
                     "src/new/b.c: error: this folder may not include src/load/pack/pack.h\n");
}

#include "plugin.h"

outcome compile_kernel(const char *command, const char *source)
{
    write_file("kernel.cl", source);
    return run("%s" TO_IR "kernel.cl", command);
}

const char *accepted(const char *command, const char *source)
{
    const outcome done = compile_kernel(command, source);
    cr_assert(done.status == 0 && *done.err == '\0', "%s\n%s\n%s", command, source, done.err);
    return done.out;
}

void assert_refused(const char *command, const char *source, const char *message)
{
    const outcome done = compile_kernel(command, source);
    cr_assert_eq(done.status, 1, "%s\n%s", command, source);
    assert_has(done.err, message);
}

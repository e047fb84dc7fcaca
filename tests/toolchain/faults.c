/* When the machine fails, the old output stays whole, no stray file is left, and the status says
 * so. */
#include "support/answers.h"

#include <signal.h>
#include <stdlib.h>

#define EMIT(format) "builtin-gen --emit=" format " -o build/out -d build/out.d " SMALL_YAML

/* AddressSanitizer would rather be the first library, but works behind the shim. */
#define WITH_SHIM "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=./shim.so "

static void write_old_outputs(void)
{
    must("mkdir build && echo old >build/out && echo old >build/out.d");
}

static void build_shim(void)
{
    must("clang-22 -shared -fPIC \"$ROOT/tests/inputs/fault_shim.c\" -o shim.so");
}

TestSuite(faults, .init = write_old_outputs);

static void expect_old_outputs(void)
{
    cr_expect_str_eq(must("ls -A build; cat build/*"), "out\nout.d\nold\nold\n");
}

static void expect_harmless(const char *command, const char *cause)
{
    expect_trouble(command, cause);
    expect_old_outputs();
}

Test(faults, an_error_in_the_data)
{
    cr_assert_eq(run("echo 'builtins: 1' | " EMIT("def") " -").status, 1);
    expect_old_outputs();
}

Test(faults, a_full_disk)
{
    /* The limit would also cut short the counts of a coverage build, so those go elsewhere. */
    expect_harmless("ulimit -f 1; GCOV_PREFIX=counts GCOV_ERROR_FILE=log " EMIT("json"),
                    "cannot write 'build/out': File too large");
    expect_harmless(EMIT("def") " -o /dev/full", "cannot write '/dev/full': No space left");
    expect_harmless(EMIT("def") " -d /dev/full", "cannot write '/dev/full': No space left");
    static const char *const printers[] = {
        ("builtin-gen --emit=def " SMALL_YAML), "builtin-gen --help", "builtin-query sin",
        "builtin-query --json --all", "echo printf | builtin-query --missing -"};
    for (size_t index = 0; index < sizeof printers / sizeof *printers; index++)
        expect_trouble(text("%s >/dev/full", printers[index]), "cannot write to standard output");
    expect_trouble("builtin-query sin >&-", "cannot write to standard output");
}

Test(faults, a_closed_pipe_ends_both_programs_quietly)
{
    static const char *const writers[] = {("builtin-gen --emit=json " CORE_YAML),
                                          "builtin-query --all", "yes sin 2>log | builtin-query -"};
    for (size_t index = 0; index < sizeof writers / sizeof *writers; index++)
        cr_expect_str_eq(run("{ %s; echo $? >&2; } | :", writers[index]).err, "2\n");
}

Test(faults, an_unwritable_folder)
{
    /* Root writes anywhere, unless it gives that power up. */
    expect_harmless("chmod 555 build; [ $(id -u) = 0 ] && mortal='setpriv "
                    "--bounding-set=-dac_override --inh-caps=-dac_override'\n"
                    "$mortal " EMIT("def") "; status=$?; chmod 755 build; exit $status",
                    "cannot write 'build/out.d': Permission denied");
}

Test(faults, a_failed_rename)
{
    build_shim();
    expect_harmless(WITH_SHIM "FAIL_RENAME=1 " EMIT("def"), "cannot write 'build/out.d'");
}

Test(faults, a_signal_in_the_middle_of_a_write)
{
    build_shim();
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) {
        const outcome done =
            run("ulimit -c 0; env --default-signal " WITH_SHIM "SIGNAL_IN_WRITE=%d " EMIT("def"),
                signals[index]);
        cr_expect_eq(done.status, 128 + signals[index]);
        expect_old_outputs();
    }
    expect_harmless("env --block-signal=TERM " WITH_SHIM "SIGNAL_IN_WRITE=15 " EMIT("def"),
                    "Interrupted");
    must("trap '' HUP; " WITH_SHIM
         "SIGNAL_IN_WRITE=%d " EMIT("def") " && builtin-gen --emit=def " SMALL_YAML
                                           " | cmp - build/out",
         SIGHUP);
}

Test(faults, a_missing_failing_or_lying_gperf)
{
    static const exchange scripts[] = {
        {"exit 3", "failed with exit status 3"},
        {"kill -9 $$", "failed with signal 9"},
        {"gperf \"$@\"; exit 1", "failed with exit status 1"},
        {"exit 0", "did not write a perfect hash"},
        {"gperf \"$@\" | tr 0-9 1", "did not write a perfect hash"},
        {"echo 'asso_values[] = { -1, 99999999999999999999999'", "did not write a perfect hash"},
        {"exec yes", "wrote far too much"},
    };
    for (size_t index = 0; index < sizeof scripts / sizeof *scripts; index++) {
        write_file("fake", text("#!/bin/sh\n%s\n", scripts[index].query));
        expect_harmless("chmod +x fake; GPERF=./fake env --ignore-signal=CHLD " EMIT("tables"),
                        scripts[index].expected);
    }
    expect_harmless("3>&- 4>&- 5>&- prlimit --nofile=6 " EMIT("tables"),
                    "cannot make a pipe for gperf");
    expect_harmless("PATH=\"$OUT/bin\" " EMIT("tables"),
                    "cannot run gperf ('gperf'): No such file");
    expect_harmless("GPERF='gperf; touch build/shell' " EMIT("tables"), "or set GPERF to its path");
    must("ln -s \"$(command -v gperf)\" 'my gperf'; GPERF='./my gperf' PATH=\"$OUT/bin\" " EMIT(
        "tables"));
}

Test(faults, two_runs_at_once_leave_one_whole_output)
{
    must("builtin-gen --emit=json " SMALL_YAML " >json && builtin-gen --emit=header " SMALL_YAML
         " >header");
    cr_assert_str_eq(
        must("again() { for run in $(seq 20); do " EMIT(
            "$1") " && cp build/out $1.seen &&\n"
                  "  { cmp -s $1.seen json || cmp -s $1.seen header; } || echo torn; done; }\n"
                  "again json & again header; wait; ls -A build"),
        "out\nout.d\n");
}

/* Fails allocations in turn, `step` apart. A run may do without one, but must then write what it
 * always does. `result` prints what the command wrote. Returns how many runs failed. */
static long fail_each_allocation(const char *command, const char *result, int step)
{
    build_shim();
    const char *report =
        must("attempt() { echo old >build/out; echo old >build/out.d; rm -f failed\n"
             "  " WITH_SHIM "FAIL_ALLOCATION=$1 %s >printed 2>errors; }\n"
             "attempt 0; usual=$?; %s >wanted; failures=0; number=1\n"
             "while attempt $number; status=$?; [ -f failed ]; do\n"
             "  if [ $status = 2 ] && grep -q -i 'error: .*memory' errors; then\n"
             "    failures=$((failures + 1)); [ \"$(ls -A build; cat build/*)\" = "
             "'out\nout.d\nold\nold' ]\n"
             "  else [ $status = $usual ] && %s | cmp - wanted\n"
             "  fi || { echo allocation $number: $status; cat errors; exit 1; } >&2\n"
             "  number=$((number + %d))\n"
             "done; echo $failures",
             command, result, result, step);
    return strtol(report, NULL, 10);
}

Test(faults, a_failed_allocation_anywhere_in_builtin_gen)
{
    cr_assert_gt(fail_each_allocation(EMIT("tables") " --write-if-changed", "cat build/*", 1), 100);
}

Test(faults, a_failed_allocation_anywhere_in_builtin_query)
{
    write_file("list", "U _Z3sinDh\nU _Z3sini\n");
    write_file("device.json",
               "{\"CL_DEVICE_NAME\": \"a\", \"CL_DEVICE_OPENCL_C_VERSION\": \"3.0\", "
               "\"CL_DEVICE_EXTENSIONS\": \"\", \"CL_DEVICE_ADDRESS_BITS\": 64, "
               "\"CL_DEVICE_IMAGE_SUPPORT\": true}");
    cr_assert_gt(
        fail_each_allocation("builtin-query --device device.json --needs list cross 'cro*' "
                             "'max(1, 1u)' 'kernel void f(image2d_t a)'",
                             "cat printed", 1),
        50);
}

/* The whole library is loaded each time, so this is a sample. */
Test(faults, a_failed_allocation_while_builtin_query_loads_an_overlay)
{
    cr_assert_gt(
        fail_each_allocation("builtin-query --data " ACME_YAML " acme_gather", "cat printed", 997),
        10);
}

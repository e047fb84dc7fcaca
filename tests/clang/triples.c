/* A triple gets the symbols that Clang's driver gives it, or a refusal. */
#include "support/answers.h"

/* Between them, these calls show each address space and the width of a pointer. */
static const char calls[] = "vload4(size_t, const global float *)\n"
                            "vload4(size_t, const constant float *)\n"
                            "vload4(size_t, const local float *)\n"
                            "vload4(size_t, const private float *)\n";
#define GENERIC_CALL "'vload4(size_t, const generic float *)'"

/* No version has all five, so the source declares them itself. */
static const char source[] =
    "typedef float float4 __attribute__((ext_vector_type(4)));\n"
    "#define CALL(space) \\\n"
    "  __attribute__((overloadable)) float4 vload4(__SIZE_TYPE__, const space float *); \\\n"
    "  void use_##space(space float *p) { vload4(0, p); }\n"
    "CALL(global) CALL(constant) CALL(local) CALL(private) CALL(generic)\n";

static const char *clangs_symbols(const char *triple)
{
    write_file("calls.cl", source);
    must("clang-22 -w --target=%s -cl-std=CL2.0 -cl-no-stdinc -nogpulib -O0 -S -emit-llvm -o "
         "calls.ll "
         "calls.cl",
         triple);
    return must("sed -n 's/.* call [^@]*@\"*\\([^(\"]*vload4[^(\"]*\\).*/\\1/p' calls.ll");
}

static void judge(const char *triples)
{
    char *rest = text("%s", triples);
    for (const char *triple; (triple = strtok(rest, " ")); rest = NULL) {
        const outcome ours =
            run("ask='builtin-query --json --target=%s'; { $ask -cl-std=CL1.2 - <calls; "
                "$ask -cl-std=CL2.0 " GENERIC_CALL "; } | grep -oP '\"mangled\": \"\\K[^\"]*'",
                triple);
        const char *clangs = clangs_symbols(triple);
        cr_expect_str_eq(ours.out, clangs, "%s: %s%s\nClang: %s", triple, ours.out, ours.err,
                         clangs);
        cr_expect_eq(count_of(ours.out, "_Z"), 5, "%s", triple);
    }
}

static void write_calls(void)
{
    write_file("calls", calls);
}

TestSuite(triples, .init = write_calls);

Test(triples, clang_agrees_on_those_of_gpus_and_spir)
{
    judge("spir-unknown-unknown spir64-unknown-unknown spirv32 spirv64-unknown-unknown "
          "spirv64v1.3 spirv32v1.0-unknown-unknown spirv64-intel spirv64-intel-unknown "
          "spirv64-amd-amdhsa amdgcn-amd-amdhsa amdgcn-mesa-mesa3d amdgcn-amd-amdpal r600 "
          "nvptx-nvidia-nvcl nvptx64-nvidia-cuda nvptx64-nvidia-nvcl");
}

Test(triples, clang_agrees_on_those_of_processors)
{
    judge("x86_64-pc-linux-gnu amd64-unknown-freebsd x86_64-linux-gnux32 x86_64-linux-muslx32 "
          "x86_64-w64-mingw32 x86_64-pc-windows-gnu x86_64-pc-cygwin x86_64-apple-darwin "
          "x86_64h-apple-macosx i386-linux-gnu i686-pc-linux-gnu i686-w64-mingw32 "
          "i386-apple-darwin i386-unknown-openbsd aarch64-linux-gnu aarch64-linux-android "
          "aarch64_be-linux-gnu aarch64-linux-gnu_ilp32 arm64-apple-macos arm64_32-apple-watchos "
          "arm-none-eabi armv7-linux-gnueabihf armv7-apple-ios thumbv7m-none-eabi "
          "riscv32-unknown-elf riscv64-linux-gnu");
}

Test(triples, microsofts_mangling_is_refused)
{
    static const char *const triples[] = {"x86_64-pc-windows-msvc", "x86_64-windows",
                                          "i686-pc-win32", "aarch64-pc-windows-msvc19.33",
                                          "x86_64-unknown-uefi"};
    for (size_t index = 0; index < COUNT(triples); index++) {
        assert_lacks(clangs_symbols(triples[index]), "_Z");
        expect_trouble(text("builtin-query --target=%s sin", triples[index]),
                       "Microsoft's mangling");
    }
}

Test(triples, an_architecture_that_the_data_lacks_is_refused)
{
    expect_trouble("builtin-query --target=powerpc64le-linux-gnu sin", "powerpc64le");
}

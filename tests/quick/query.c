/* builtin-query as people and scripts use it: each kind of query, the options and the output. */
#include "support/answers.h"

#define SYMBOL ".overloads[0].mangled // .message"
#define SAMPLED "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i"

Test(query, a_name_lists_aligned_prototypes_under_their_gates)
{
    const char *out = must("builtin-query read_imagei to_local get_work_dim cross");
    assert_has(out, "read_imagei: 36 overloads in CL3.0 on spir64, all with __opencl_c_images\n");
    assert_has(
        out,
        "  with cl_khr_gl_msaa_sharing:\n"
        "    int4 read_imagei(read_only image2d_msaa_t image,       int2 coord, int sample)\n"
        "    int4 read_imagei(read_only image2d_array_msaa_t image, int4 coord, int sample)\n");
    assert_has(out, "get_work_dim: 1 overload in");
    assert_has(out, "    local const gentype *to_local(generic const gentype *ptr)\n");
    assert_has(out, "  always:\n    floatn cross(");
}

Test(query, a_call_shows_its_overload_and_what_it_becomes)
{
    assert_has(must("builtin-query 'read_imagef(image2d_t, sampler_t, float2, float)'"),
               "float4 read_imagef(read_only image2d_t image, sampler_t sampler, float2 coord, "
               "float lod)\n"
               "  symbol     _Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff\n"
               "  needs      cl_khr_mipmap_image and __opencl_c_images\n"
               "  attribute  pure\n");
    assert_has(
        must("builtin-query 'read_imagef(image2d_t, sampler_t, float2, float)'"),
        "  SPIR-V     OpImageSampleExplicitLod with Lod; texel float; capabilities ImageBasic\n");
}

Test(query, a_call_has_its_declaration_in_llvm_ir_only_on_the_targets_of_spir)
{
    const char *declared = answers("", "abs(char)", ".overloads[0].llvm");
    assert_has(declared, "declare spir_func zeroext i8 @_Z3absc(i8 ");
    assert_has(must("builtin-query 'abs(char)'"), text("\n  LLVM       %s\n", declared));
    EXPECT_ANSWERS("--target=x86_64", ".overloads[0] | [has(\"llvm\"), .llvm]",
                   {"sqrt(float2)", "[true,null]"});
}

Test(query, a_call_shows_clangs_symbol_too_where_its_tables_choose_another)
{
    static const char generic[] = "_Z11atomic_loadPU3AS4VU7_Atomici";
    static const char global[] = "_Z11atomic_loadPU3AS1VU7_Atomici";
    EXPECT_ANSWERS("", ".overloads[0].clang_mangled", {"atomic_load(global atomic_int *)", generic},
                   {global, generic}, {generic, "null"}, {"sin(float)", "null"});
    EXPECT_ANSWERS("-cl-ext=-__opencl_c_generic_address_space", ".overloads[0].clang_mangled",
                   {"atomic_load(global atomic_int *)", "null"});
    assert_has(must("builtin-query 'atomic_load(global atomic_int *)'"),
               text("  symbol     %s\n  in Clang   %s", global, generic));
}

/* Keys may be added, so the filter picks those of the first release. */
Test(query, json_keeps_the_released_keys)
{
    EXPECT_ANSWERS(
        "",
        "{query, status, overloads: [.overloads[] | {name, returns, params, param_names, variadic, "
        "generic, attribute, spirv: (.spirv | {op, operands, texel, capabilities}), mangled}]}",
        {"read_imagef(image2d_t, sampler_t, float2, float)",
         "{\"query\":\"read_imagef(image2d_t, sampler_t, float2, float)\",\"status\":\"ok\","
         "\"overloads\":[{\"name\":\"read_imagef\",\"returns\":\"float4\",\"params\":"
         "[\"read_only image2d_t\",\"sampler_t\",\"float2\",\"float\"],\"param_names\":"
         "[\"image\",\"sampler\",\"coord\",\"lod\"],\"variadic\":false,\"generic\":false,"
         "\"attribute\":\"pure\",\"spirv\":{\"op\":\"OpImageSampleExplicitLod\",\"operands\":"
         "[\"Lod\"],\"texel\":\"float\",\"capabilities\":[\"ImageBasic\"]},"
         "\"mangled\":\"_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff\"}]}"});
    EXPECT_ANSWERS("", ".overloads[0] | [.mangled, .attribute, .spirv, .variadic, .requires]",
                   {"as_int(float)", "[null,null,null,false,\"\"]"},
                   {"printf(\"%d, )\\\"\", 1)",
                    "[\"printf\",null,null,true,\"CL1.2 or cl_amd_printf or cl_arm_printf\"]"});
    EXPECT_ANSWERS("", "[\"mangled\", \"attribute\", \"spirv\", \"link\"] - (.overloads[0] | keys)",
                   {"as_int(float)", "[]"});
    EXPECT_ANSWERS("", ".overloads[0].link | sub(\".*#\"; \"\")", {"sin(float)", "math-functions"});
}

Test(query, a_pattern_answers_for_each_name_that_the_profile_has)
{
    cr_assert_str_eq(answers("-cl-ext=-cl_khr_fp16", "read_image*\nf?ax\nat[a]n[!h]", ".query"),
                     "read_imagef\nread_imagei\nread_imageui\nfmax\natan2");
    cr_assert_str_eq(answers("", "half*", ".query | select(. == \"half_cos\")"), "half_cos");
    EXPECT_ANSWERS("", ".type.name", {"float*", "float *"});
}

Test(query, every_listed_overload_is_found_again_by_its_parameters_and_its_symbol)
{
    must("builtin-query --json -cl-std=CL1.2 --all >all && builtin-query --json -cl-std=CL1.2 '*' "
         "| cmp - all\n"
         "jq -r '.overloads[] | select(.generic or .variadic | not) |\n"
         "  \"\\(.name)(\\(.params | join(\", \")))\", .mangled' all >queries\n"
         "[ $(wc -l <queries) -gt 20000 ] && grep ^_Z queries | sed p >wanted &&\n"
         "builtin-query --json -cl-std=CL1.2 - <queries | sed 's/.*\"mangled\": \"//; s/\".*//' | "
         "cmp - wanted");
}

Test(query, a_call_may_be_written_as_people_write_it)
{
    EXPECT_ANSWERS(
        "", SYMBOL, {"read_imagef(image2d_t,sampler_t,int2)", SAMPLED},
        {" \tread_imagef  ( image2d_t , sampler_t , int2 ) ; ;", SAMPLED},
        {"float4 read_imagef(__read_only image2d_t image, const sampler_t s, int2 coord);",
         SAMPLED},
        {"float4 __ovld __purefn read_imagef(image2d_t read_only, sampler_t, int2);", SAMPLED},
        {"float4 __attribute__((pure)) read_imagef(image2d_t, /* s, */ 0x12, (int2)(0, 0)) // c",
         SAMPLED},
        {"read_imagef(image2d_t,\u00a0sampler_t, __private const int2)", SAMPLED},
        {"vload4(size_t i, const __global float *restrict const p)", "_Z6vload4mPU3AS4Kf"},
        {"vload4(0, float __constant const*__restrict__ __private p)", "_Z6vload4mPU3AS2Kf"},
        {"vload4(0, constant float table[4])", "_Z6vload4mPU3AS2Kf"}, {"abs(unsigned)", "_Z3absj"},
        {"abs(long unsigned int n)", "_Z3absm"}, {"abs(int short)", "_Z3abss"},
        {"abs(unsigned char)", "_Z3absh"}, {"abs(signed x)", "_Z3absi"},
        {"abs(signed char)", "_Z3absi"}, {"get_work_dim(void)", "_Z12get_work_dimv"},
        {"get_work_dim( )", "_Z12get_work_dimv"},
        {"int printf(constant char *format, ...);", "printf"});
}

Test(query, a_literal_has_the_type_that_opencl_c_gives_it)
{
    EXPECT_ANSWERS("", SYMBOL, {"abs(18)", "_Z3absi"}, {"abs(- 017)", "_Z3absi"},
                   {"abs(2147483648)", "_Z3absl"}, {"abs(0x80000000)", "_Z3absj"},
                   {"abs(0xffffffffffffffff)", "_Z3absm"}, {"abs(1U)", "_Z3absj"},
                   {"abs(1L)", "_Z3absl"}, {"abs(1lu)", "_Z3absm"}, {"abs((+1uL))", "_Z3absm"},
                   {"abs(',')", "_Z3absi"}, {"abs(true)", "_Z3absi"}, {"sin(1.0f)", "_Z3sinf"},
                   {"sin(.5)", "_Z3sind"}, {"sin(1e-3F)", "_Z3sinf"}, {"sin(0x1.8p3f)", "_Z3sinf"},
                   {"sin(1.h)", "_Z3sinDh"});
    EXPECT_ANSWERS("-cl-ext=-cl_khr_fp64", SYMBOL, {"sin(1.0)", "_Z3sinf"});
    EXPECT_ANSWERS("", ".status", {"async_work_group_copy(local int *, global int *, 1, 0)", "ok"},
                   {"async_work_group_copy(local int *, global int *, 1, '\\0')", "ok"},
                   {"async_work_group_copy(local int *, global int *, 1, 1)", "no_match"},
                   {"enqueue_marker(queue_t, 0, NULL, NULL)", "ok"});
}

Test(query, a_bare_pointer_is_generic_only_where_the_profile_has_that)
{
    EXPECT_ANSWERS("", ".overloads[0].params[1]", {"fract(float, float *)", "generic float *"});
    EXPECT_ANSWERS("-cl-std=CL1.2", ".overloads[0].params[1]",
                   {"fract(float, float *)", "private float *"});
}

Test(query, what_is_no_query_is_invalid_and_says_why)
{
    EXPECT_ANSWERS(
        "", "select(.status == \"invalid\" and .overloads == []) | .message",
        {"sin(float", "a closing ')' is missing"}, {";", "the query is empty"},
        {"sin(float) x", "unexpected 'x' after the closing ')'"},
        {"sin(float) __attribute__((", "a closing ')' is missing"},
        {"(float)", "expected a function's name before '('"},
        {"x = sin(float)", "unexpected 'x =' before the function's name"},
        {"sin(float,)", "argument 2: expected a type"},
        {"sin(flaot)", "argument 1: unknown type 'flaot'; did you mean 'float'?"},
        {"sin(globl float *p)", "argument 1: unknown type 'globl'; did you mean 'global'?"},
        {"mine(my_t)",
         "argument 1: unknown type 'my_t'; give the type of a variable or a macro, not its name"},
        {"abs(08)", "argument 1: '08' is not a number that OpenCL C has"},
        {"abs(1f)", "argument 1: '1f' is not a number that OpenCL C has"},
        {"abs(99999999999999999999)",
         "argument 1: '99999999999999999999' is not a number that OpenCL C has"},
        {"struct mine", "'struct mine' is not one of OpenCL C's own types"},
        {"_Z", "this is not the symbol of a plain function"},
        {text("%0600d*", 0), "the pattern is longer than the limit of 510 bytes"});
    EXPECT_ANSWERS("", ".status", {"float5", "invalid"}, {"size_t2", "invalid"},
                   {"read_only int", "invalid"}, {"global local int *", "invalid"},
                   {"unsigned float", "invalid"}, {"float unsigned", "invalid"},
                   {"float int", "invalid"}, {"int struct s", "invalid"}, {"int a b", "invalid"},
                   {"int a[", "invalid"}, {"const", "invalid"}, {"int **", "invalid"},
                   {"abs(-)", "invalid"}, {"as_int(float5)", "invalid"});
}

Test(query, generic_functions_are_known_and_take_the_users_types)
{
    EXPECT_ANSWERS("", "\"\\(.status) \\(.overloads[0].generic)\"", {"read_pipe", "ok true"},
                   {"write_pipe(write_only pipe packet_t, const packet_t *)", "ok true"},
                   {"to_global(struct s **)", "ok true"}, {"as_float4(int4)", "ok true"},
                   {"enqueue_kernel(queue_t, 0, ndrange_t, void (^)(void))", "ok true"},
                   {"vec_step(int3)", "ok true"}, {"read_pipe()", "no_match true"});
    EXPECT_ANSWERS("-cl-std=CL1.2", ".status", {"to_global(int *)", "disabled"},
                   {"enqueue_kernel", "disabled"});
}

Test(query, a_symbol_leads_to_its_overload_or_to_the_target_that_has_it)
{
    EXPECT_ANSWERS(
        "", "\"\\(.status) \\(.message // (.overloads[0].params | join(\", \")))\"",
        {"_Z15get_image_width14ocl_image2d_ro", "ok read_only image2d_t"},
        {"_Z3sini",
         "no_match parameter 1 is int where the nearest overload takes float: float sin(float)"},
        {"_Z6vload4jPU3AS2Kf", "no_match no overload of vload4 has this symbol on "
                               "spir64; one has with --target=spir"},
        {"_Z3foof", "unknown the symbol's name is no builtin's"});
}

static const char *image_facts(const char *stem, size_t access)
{
    static const char *const suffixes[] = {"ro", "wo", "rw"};
    static const char *const modes[] = {"[\"read\"]", "[\"write\",\"discard_write\"]"};
    const int dimensions = stem[strlen("image")] - '0';
    const bool is_array = strstr(stem, "array");
    const bool is_depth = strstr(stem, "depth");
    const bool is_msaa = strstr(stem, "msaa");
    const bool is_buffer = strstr(stem, "buffer");
    const char *name = text("%s_%s", stem, suffixes[access]);
    const char *sycl = is_depth || is_msaa || is_buffer || access == 2
                           ? "null"
                           : text("{\"dimensions\":%d,\"modes\":%s,\"target\":\"image%s\"}",
                                  dimensions, modes[access], is_array ? "_array" : "");
    return text("%zuocl_%s target(\"spirv.Image\", void, %d, %d, %d, %d, 0, 0, %zu) opencl.%s_t %s",
                strlen("ocl_") + strlen(name), name, is_buffer ? 5 : dimensions - 1, is_depth,
                is_array, is_msaa, access, name, sycl);
}

Test(query, each_of_the_36_image_types_has_its_facts)
{
    static const char *const accesses[] = {"read_only", "write_only", "read_write"};
    static const char *const stems[] = {"image1d",
                                        "image1d_array",
                                        "image1d_buffer",
                                        "image2d",
                                        "image2d_array",
                                        "image2d_depth",
                                        "image2d_array_depth",
                                        "image2d_msaa",
                                        "image2d_array_msaa",
                                        "image2d_msaa_depth",
                                        "image2d_array_msaa_depth",
                                        "image3d"};
    exchange exchanges[36 + 1] = {0};
    for (size_t index = 0; index < 36; index++)
        exchanges[index] = (exchange){text("%s %s_t", accesses[index % 3], stems[index / 3]),
                                      image_facts(stems[index / 3], index % 3)};
    expect_answers("", ".type | \"\\(.mangled) \\(.llvm) \\(.llvm_typed) \\(.sycl)\"", exchanges);
}

Test(query, a_type_is_shown_with_the_facts_that_it_has)
{
    cr_assert_str_eq(
        must("builtin-query --target=spir '__write_only image3d_t' size_t | grep -E '^[a-z]|^  "
             "(mangled|size|.*LLVM|SYCL) '"),
        "write_only image3d_t\n"
        "  mangled    14ocl_image3d_wo\n"
        "  size       4 bytes, aligned to 4\n"
        "  LLVM       target(\"spirv.Image\", void, 2, 0, 0, 0, 0, 0, 1)\n"
        "  older LLVM opencl.image3d_wo_t\n"
        "  SYCL       accessor with dimensions 3, mode write or discard_write, target image\n"
        "size_t\n  mangled    j\n  size       4 bytes, aligned to 4\n");
    EXPECT_ANSWERS("", ".type | [.llvm, .llvm_typed, .sycl]", {"int", "[null,null,null]"});
}

Test(query, standard_input_skips_blank_lines_and_goes_on_after_bad_ones)
{
    const outcome done =
        run("{ printf '\\357\\273\\277sin(float)\\r\\n\\r\\n \\t\\n)(\\n'\n"
            "  printf 'a\\377\\300\"\\\\\\033\\nsin\\0\\n%%070000d\\n%%60000s(int)\\ncos(float)' 0 "
            "abs\n"
            "} | builtin-query --json - >answers");
    cr_assert_eq(done.status, 1);
    cr_assert_str_eq(must("iconv -f UTF-8 -t UTF-8 answers | jq -j '.status + \" \"'"),
                     "ok invalid invalid invalid invalid ok ok ");
    const char *out = read_file("answers");
    assert_has(out, "{\"query\": \"sin(float)\", ");
    assert_has(out, "\"a\\ufffd\\ufffd\\\"\\\\\\u001b\"");
    assert_has(out, "longer than the limit of 65536 bytes");
    cr_assert_lt(strlen(out), 10000);
}

Test(query, a_refusal_quotes_a_line_at_most_and_no_control_character)
{
    const char *out =
        run("builtin-query \"$(printf 'a%%05000d(int)' 0)\" \"$(printf 'x\\033[2J\\ny')\"").out;
    cr_assert_eq(count_of(out, "\n"), 2);
    cr_assert_lt(strlen(out), 400);
    assert_lacks(out, "\033");
}

Test(query, each_line_is_answered_before_the_next_is_read)
{
    assert_has(must("mkfifo to from; builtin-query --json - <to >from &\n"
                    "exec 3>to; echo 'abs(int)' >&3; timeout 60 head -n 1 from"),
               "_Z3absi");
}

Test(query, the_exit_status_is_1_when_any_query_is_not_ok)
{
    cr_assert_eq(run("builtin-query sin cos").status, 0);
    cr_assert_eq(run("echo | builtin-query -").status, 0);
    const outcome done = run("builtin-query --json nothing '' 'abs(int)'");
    cr_assert(done.status == 1 && count_of(done.out, "\n") == 3 && *done.err == '\0');
}

Test(query, options_set_the_profile_from_left_to_right)
{
    static const char call[] = "vload2(0, constant half *)";
    EXPECT_ANSWERS("-cl-ext=-all -cl-ext=+cl_khr_fp16", SYMBOL, {call, "_Z6vload2mPU3AS2KDh"});
    EXPECT_ANSWERS("-cl-ext=cl_khr_fp16,,-all", ".status", {"half2", "disabled"});
    EXPECT_ANSWERS("--target spir-unknown-unknown", SYMBOL, {call, "_Z6vload2jPU3AS2KDh"});
    EXPECT_ANSWERS("--target=spir -target AMDGCN-amd-amdhsa", SYMBOL,
                   {call, "_Z6vload2mPU3AS4KDh"});
    EXPECT_ANSWERS("-cl-std=CL3.1 -cl-std=cl1.2", ".status", {"ctz(int)", "disabled"});
    EXPECT_ANSWERS(
        "--data " ACME_YAML, SYMBOL,
        {"acme_gather(read_write image3d_t, int4)", "_Z11acme_gather14ocl_image3d_rwDv4_i"});
}

Test(query, a_flag_that_does_nothing_draws_a_warning_on_standard_error)
{
    const outcome done = run("builtin-query --json -cl-ext=+cl_khr_mipmap_imag,+__opencl_c_pipes "
                             "-cl-std=CL1.2 sin | jq -r .status");
    cr_assert_str_eq(done.out, "ok\n");
    cr_assert_str_eq(done.err,
                     "builtin-query: warning: unknown extension or feature "
                     "'cl_khr_mipmap_imag'; did you mean 'cl_khr_mipmap_image'?\n"
                     "builtin-query: warning: __opencl_c_pipes has no effect before CL2.0\n");
}

Test(query, a_wrong_option_or_file_ends_with_2)
{
    static const exchange troubles[] = {
        {"", "give a query"},
        {"--jsno sin", "unknown option '--jsno'; did you mean '--json'?"},
        {"-cl-sdt=CL1.2 sin", "unknown option '-cl-sdt'; did you mean '-cl-std'?"},
        {"-x sin", "unknown option '-x'; --help lists"},
        {"--json=yes sin", "--json takes no value"},
        {"sin --target", "--target needs a value"},
        {"--target=vax sin", "unknown target 'vax'; the targets are spir spir64"},
        {"-cl-std=CL2.1 sin", "the versions are CL1.0 CL1.1 CL1.2 CL2.0 CL3.0 CL3.1"},
        {"--data absent.yaml sin", "absent.yaml: error: cannot read"},
        {"--data bad.yaml sin", "bad.yaml:2:"},
        {"--pick-device 0 sin", "--pick-device needs --device"},
        {"--needs a --needs b", "take one file"},
        {"--device - -", "standard input can be read only once"},
        {"--data - --missing -", "standard input can be read only once"},
        {"- <.", "cannot read standard input"},
    };
    write_file("bad.yaml", "format: 1\nbuiltins: [{declare: flaot f(int)}]\n");
    for (size_t index = 0; index < sizeof troubles / sizeof *troubles; index++)
        expect_trouble(text("builtin-query %s", troubles[index].query), troubles[index].expected);
}

Test(query, help_and_version_go_to_standard_output)
{
    assert_has(must("builtin-query --help"), "Usage: builtin-query [options] QUERY...\n");
    assert_has(must("builtin-query --version"), "builtin-query 1.");
}

static const char *on_terminal(const char *command)
{
    return run("unset NO_COLOR; : >keys; script -qc '%s' typescript <keys", command).out;
}

Test(query, colour_is_for_text_on_a_terminal_without_no_color)
{
    assert_has(on_terminal("builtin-query cross"), "\033[1mcross\033[0m");
    assert_has(on_terminal("NO_COLOR= builtin-query crosss"), "\033[31mno builtin");
    static const char *const plain[] = {"NO_COLOR=1 builtin-query cross",
                                        "builtin-query --json cross", "builtin-query cross | cat"};
    for (size_t index = 0; index < sizeof plain / sizeof *plain; index++) {
        const char *out = on_terminal(plain[index]);
        assert_has(out, "cross");
        assert_lacks(out, "\033");
    }
}

/* A lone query loads only its own function, and standard input loads them all. */
Test(query, a_lone_query_with_an_overlay_gets_the_same_answer_as_any_other)
{
    static const char *const queries[] = {"vload4",
                                          "acme_gather(read_write image3d_t, int4)",
                                          "_Z4fmaxDv4_fi",
                                          "sqrtf(2.0f)",
                                          "_Z99sin",
                                          "cl_khr_fp16",
                                          "error: no function 'ctz'"};
    for (size_t index = 0; index < COUNT(queries); index++) {
        const outcome alone =
            run("builtin-query --json --data " ACME_YAML " \"%s\"", queries[index]);
        assert_has(alone.out, "\"status\": ");
        cr_expect_str_eq(
            alone.out,
            run("echo \"%s\" | builtin-query --json --data " ACME_YAML " -", queries[index]).out);
    }
}

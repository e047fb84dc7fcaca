/* Each output of builtin-gen, tried by the program that consumes it. */
#include "support/judge.h"

#include <stdlib.h>

Test(outputs, every_format_is_the_same_from_any_folder_and_names_its_source)
{
    must("mkdir -p 'other place' && cp " CORE_YAML " " ACME_YAML " 'other place'");
    char *formats = text(
        "%s", must("builtin-gen --help | sed -n '/^Formats/,/^$/s/^  \\([a-z-]*\\) .*/\\1/p'"));
    cr_assert_geq(count_of(formats, "\n"), 8);
    for (const char *format; (format = next_line(&formats));) {
        must("builtin-gen --emit=%s " CORE_YAML " " ACME_YAML " >first", format);
        must("cd 'other place' && builtin-gen --emit=%s builtins.yaml acme.yaml | cmp - ../first",
             format);
        assert_has(must("head -n 1 first"), "from builtins.yaml, acme.yaml");
    }
}

static size_t compile_tests(setting setting, const char *macros)
{
    const outcome done = run("%s %s -include ours.h -Wall -Wextra -Wundef -Wno-psabi "
                             "-disable-llvm-passes -emit-llvm -o calls.ll calls.cl",
                             clang_command(setting), macros);
    cr_assert(done.status == 0 && *done.err == '\0', "%s: %.2000s", query_options(setting),
              done.err);
    return strtoul(must("grep -c '^define.*@call_' calls.ll"), NULL, 10);
}

static void emit_header_and_tests(const char *files)
{
    must("builtin-gen --emit=header -o ours.h %s && builtin-gen --emit=tests -o calls.cl %s", files,
         files);
}

Test(outputs, the_tests_call_every_overload_that_the_profile_has)
{
    emit_header_and_tests(CORE_YAML);
    const setting setting = {"CL3.0", "+all", "spir64"};
    const size_t calls = compile_tests(
        setting, "-Dcl_khr_extended_async_copies -Dcl_khr_async_work_group_copy_fence "
                 "-Dcl_khr_work_group_uniform_arithmetic");
    must("builtin-gen --emit=def -o core.def " CORE_YAML
         " && sed -n 's/^CLB_BUILTIN(\\(.*\\))/\\1/p' core.def >names");
    const char *listed =
        must("builtin-query --json - <names | jq -s 'map(.overloads | length) | add'");
    cr_assert_eq(calls, strtoul(listed, NULL, 10));
    must("builtin-query --json - <names | jq -r '.overloads[].mangled // empty' | sort >symbols");
    cr_assert_str_empty(must(
        "sed -n 's/^declare.*@\\([A-Za-z0-9_]*\\)(.*/\\1/p' calls.ll | sort | comm -13 - symbols"));
}

Test(outputs, clang_compiles_the_tests_over_our_header_with_its_own_macros_alone)
{
    static const setting settings[] = {
        {"CL1.0", "-all", "spir"},
        {"CL1.1", "+all", "nvptx64"},
        {"CL1.2", "+all,-cl_khr_fp16", "x86_64"},
        {"CL2.0", "-all", "spirv32"},
        {"CL2.0", "+all,-cl_khr_fp16", "amdgcn"},
        {"CL3.0", "-all", "spir64"},
        {"CL3.0", "-all,+__opencl_c_generic_address_space,+__opencl_c_pipes,+cl_ext_float_atomics",
         "aarch64"},
        {"CL3.0", "+all,-__opencl_c_images,-__opencl_c_read_write_images," NO_3D_WRITES, "spirv64"},
        {"CL3.0", "+all," NO_GENERIC "," NO_FP64, "spir"},
    };
    emit_header_and_tests(LIBRARY_YAML);
    for (size_t index = 0; index < COUNT(settings); index++)
        cr_assert_gt(compile_tests(settings[index], ""), 5000);
}

/* Each of Clang's flags alone, and all but it. Clang itself refuses the sets that break a rule of
 * 3.0, before it reads any header. */
Test(outputs, the_header_compiles_with_any_one_flag_on_or_off)
{
    must("builtin-gen --emit=header " LIBRARY_YAML
         " | grep -v ' convert_[a-z0-9]*_' >ours.h && : >empty.cl");
    char *flags = text("%s", must("sed -n 's/^#.*defined(\\([a-z_0-9]*\\)).*/\\1/p; s/^#ifdef "
                                  "\\(cl_.*\\)/\\1/p' ours.h | sort -u"));
    cr_assert_gt(count_of(flags, "\n"), 50);
    for (const char *flag; (flag = next_line(&flags));) {
        const setting settings[] = {
            {"CL3.0", text("-all,+%s", flag), "spir64"},
            {strncmp(flag, "__", 2) == 0 ? "CL3.0" : "CL2.0", text("+all,-%s", flag), "spir"}};
        for (size_t index = 0; index < COUNT(settings); index++) {
            const outcome done = run("%s -include ours.h -Wall -fsyntax-only empty.cl",
                                     clang_command(settings[index]));
            cr_assert(*done.err == '\0' || !strstr(done.err, "ours.h"), "%s: %.2000s",
                      settings[index].ext, done.err);
            cr_assert(done.status == 0 || strstr(done.err, "__opencl_c_"), "%s", done.err);
        }
    }
}

Test(outputs, the_header_serves_cpp_for_opencl_and_withstands_a_users_macros)
{
    must("builtin-gen --emit=header -o opencl-c.h " CORE_YAML " " ACME_YAML);
    write_file(
        "kernel.cl",
        "#include \"opencl-c.h\"\n#include \"opencl-c.h\"\n"
        "__kernel void k(image2d_t in, sampler_t s, __global float4 *out)\n"
        "{ *out = acme_gather(in, s, (float2)0) + read_imagef(in, (int2)get_global_id(0)); }\n");
    static const char *const versions[] = {"CL1.2", "CLC++1.0", "CLC++2021"};
    for (size_t index = 0; index < COUNT(versions); index++) {
        const char *code =
            must("clang-22 --target=spir64 -cl-std=%s -cl-no-stdinc -Werror -Dcl_acme_gather "
                 "-Dimage=1 -Dcoord=2 -Dglobal=3 -S -emit-llvm -o - kernel.cl",
                 versions[index]);
        assert_has(code, "@_Z11acme_gather14ocl_image2d_ro11ocl_samplerDv2_f(");
    }
}

Test(outputs, each_macro_form_of_the_image_types_expands_as_clangs_file_does)
{
    static const char each_access[] = "#define IMAGE_READ_TYPE(a, b, c) [a b c]\n"
                                      "#define IMAGE_WRITE_TYPE(a, b, c)\n"
                                      "#define IMAGE_READ_WRITE_TYPE(a, b, c) {a b c}";
    static const char *const forms[] = {
        "#define GENERIC_IMAGE_TYPE(a, b) [a b]",
        "#define GENERIC_IMAGE_TYPE_EXT(a, b, c) [a b c]",
        "#define IMAGE_TYPE(a, b, c, d, e) [a b c d e]",
        "#define IMAGE_TYPE(a, b, c, d, e) [a b c d e]\n#define IMAGE_WRITE_TYPE(a, b, c) {a b c}",
        each_access,
    };
    must("builtin-gen --emit=image-types -o ours.def " LIBRARY_YAML);
    must("cp \"$(llvm-config-22 --includedir)/clang/Basic/OpenCLImageTypes.def\" clangs.def");
    for (size_t index = 0; index < COUNT(forms); index++) {
        write_file("user.c", text("%s\n#include FILE\n", forms[index]));
        static const char expand[] =
            "{ cc -E -P -DFILE='\"%s.def\"' user.c; cc -E -dM -DFILE='\"%s.def\"' user.c | grep "
            "IMAGE | sort; } | tr -s ' \\n' ' '";
        const char *ours = must(expand, "ours", "ours");
        assert_has(ours, "image2d_array_msaa_depth OCLImage2dArrayMSAADepth");
        cr_assert_str_eq(ours, must(expand, "clangs", "clangs"));
    }
}

Test(outputs, a_switch_on_the_x_macro_follows_lookup_in_a_vendors_own_tables)
{
    must("builtin-gen --emit=tables -o tables.c " CORE_YAML " " ACME_YAML);
    must("builtin-gen --emit=def -o acme.def " CORE_YAML " " ACME_YAML);
    write_file("client.c",
               "#include <clbuiltins/clbuiltins.h>\n#include <stdio.h>\n"
               "#define CLB_DEF_FILE \"acme.def\"\n#include <clbuiltins/ids.h>\n"
               "int main(void) {\n    clb_name id; int wrong = 0;\n"
               "#define CLB_BUILTIN(name) wrong += !clb_name_find(clb_builtins(), #name, sizeof "
               "#name - 1, &id) || id != CLB_NAME_##name;\n"
               "#include \"acme.def\"\n"
               "    clb_name_find(clb_builtins(), \"acme_gather\", 11, &id);\n"
               "    switch (id) { case CLB_NAME_acme_gather: puts(\"gather\"); }\n"
               "    return wrong || clb_name_find(clb_builtins(), \"amd_pack\", 8, &id);\n}\n");
    must("cc -std=c11 -Wall -Wextra -Wpedantic -Werror -I. -I\"$OUT/include\" -I\"$ROOT/src\" "
         "client.c tables.c "
         "\"$ROOT\"/src/clb/*.c -o client");
    cr_assert_str_eq(must("./client"), "gather\n");
}

/* The way that docs/outputs.md tells a tool to evaluate the gates. */
Test(outputs, a_tool_reads_the_same_overloads_from_the_json_as_the_query_lists)
{
    static const struct {
        const char *std, *target, *asked;
    } profiles[] = {
        {"CL1.1", "spir", "cl_khr_fp16,cl_khr_global_int32_base_atomics"},
        {"CL2.0", "amdgcn", "cl_khr_mipmap_image,cl_intel_subgroups"},
        {"CL3.1", "x86_64", "__opencl_c_images,__opencl_c_pipes,cl_khr_fp64,__opencl_c_fp64"},
    };
    write_file(
        "open.jq",
        "(($asked | split(\",\")) + [.flags[] | select(.preset) | .name]) as $on\n"
        "| (.targets[] | select(.name == $target) | .pointer_bits) as $bits\n"
        "| (reduce .gates[] as $g ([]; . + [\n"
        "    if $g.op == \"true\" then true elif $g.op == \"version\" then $std >= $g.version\n"
        "    elif $g.op == \"pointer64\" then $bits == 64 elif $g.op == \"asked\" then any($on[]; "
        ". == $g.flag)\n"
        "    elif $g.op == \"flag\" then .[$g.of[0]] elif $g.op == \"not\" then .[$g.of[0]] | not\n"
        "    elif $g.op == \"and\" then .[$g.of[0]] and .[$g.of[1]] else .[$g.of[0]] or "
        ".[$g.of[1]] end])) as $open\n"
        "| .overloads[] | select($open[.gate]) | .mangled = .symbols[$target] | del(.gate, "
        ".symbols)\n");
    must("builtin-gen --emit=json -o all.json " LIBRARY_YAML);
    cr_assert_str_eq(must("jq -c '[.format, (.types | map(select(.kind == \"image\" and .llvm)) | "
                          "length)]' all.json"),
                     "[1,36]\n");
    for (size_t index = 0; index < COUNT(profiles); index++) {
        must("jq -cS --arg std %s --arg target %s --arg asked %s -f open.jq all.json >read",
             profiles[index].std, profiles[index].target, profiles[index].asked);
        must("builtin-query --json --all -cl-std=%s --target=%s -cl-ext=-all,%s | jq -cS "
             "'.overloads[]' >listed",
             profiles[index].std, profiles[index].target, profiles[index].asked);
        must("[ $(wc -l <read) -gt 5000 ] && cmp read listed");
    }
}

Test(outputs, the_reference_renders_with_families_gates_and_links)
{
    must("builtin-gen --emit=markdown " LIBRARY_YAML " " ACME_YAML " | cmark-gfm >page.html");
    const char *page = read_file("page.html");
    assert_has(page, "<h2>Image read</h2>\n<p><a "
                     "href=\"https://registry.khronos.org/OpenCL/specs/3.0-unified/html/"
                     "OpenCL_C.html#table-image-read\">");
    assert_has(page, "<h2>cl_intel_subgroups</h2>");
    assert_has(page,
               "<h2>Other functions</h2>\n<h3><code>acme_gather</code></h3>\n<p>Requires <code>");
    assert_has(
        page,
        "cl_acme_gather</code>; pure:</p>\n<pre><code class=\"language-c\">float4 acme_gather(");
    assert_has(page, "<h3><code>barrier</code></h3>\n<p>Always there; convergent:</p>");
    assert_has(page, "<h3><code>to_global</code></h3>\n<p>Generic over user types");
    assert_lacks(page, "<em>");
    const char *overloads =
        must("builtin-gen --emit=json " LIBRARY_YAML " " ACME_YAML " | grep -c '\"returns\"'");
    cr_assert_eq(count_of(page, ");\n"), strtoul(overloads, NULL, 10));
}

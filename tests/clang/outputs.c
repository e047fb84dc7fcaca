/* The outputs of builtin-gen that have no suite of their own, each tried by what consumes it. */
#include "support/shell.h"

Test(outputs, every_format_is_the_same_from_any_folder_and_names_its_source)
{
    must("cp -r \"$ROOT/data\" 'other place' && cp " ACME_YAML " 'other place'");
    char *formats = text(
        "%s", must("builtin-gen --help | sed -n '/^Formats/,/^$/s/^  \\([a-z-]*\\) .*/\\1/p'"));
    cr_assert_geq(count_of(formats, "\n"), 8);
    for (const char *format; (format = next_line(&formats));) {
        must("builtin-gen --emit=%s " CORE_YAML " " ACME_YAML " >first", format);
        must("cd 'other place' && builtin-gen --emit=%s builtins.yaml acme.yaml | cmp - ../first",
             format);
        assert_has(must("sed -n '1p; /^<!--/p' first"), "from builtins.yaml, acme.yaml");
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
            "{ cc -E -P -DFILE='\"%s.def\"' user.c; cc -E -dM -DFILE='\"%s.def\"' user.c | sed -n "
            "/IMAGE/p | sort; } | tr -s ' \\n' ' '";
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
         "\"$ROOT\"/src/clb/*.c \"$ROOT\"/src/clb/*/*.c -o client");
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
        "| .overloads[] | select($open[.gate]) | .mangled = .symbols[$target] | .llvm |= .[$target]"
        " | del(.gate, .symbols)\n");
    must("builtin-gen --emit=json -o all.json " LIBRARY_YAML);
    cr_assert_str_eq(must("jq -c '[.format, (.types | map(select(.kind == \"image\" and .llvm)) | "
                          "length)]' all.json"),
                     "[1,36]\n");
    for (size_t index = 0; index < COUNT(profiles); index++) {
        must("jq -cS --arg std %s --arg target %s --arg asked %s -f open.jq all.json >read",
             profiles[index].std, profiles[index].target, profiles[index].asked);
        must("builtin-query --json --all -cl-std=%s --target=%s -cl-ext=-all,%s | jq -cS "
             "'.overloads[] | del(.clang_mangled)' >listed",
             profiles[index].std, profiles[index].target, profiles[index].asked);
        must("[ $(wc -l <read) -gt 5000 ] && cmp read listed");
    }
}

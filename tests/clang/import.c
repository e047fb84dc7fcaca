/* --import-tblgen, on dumps that clang-tblgen writes and on malformed ones. */
#include "support/shell.h"

#define TBLGEN "\"$(llvm-config-22 --bindir)/clang-tblgen\" -I \"$ROOT/tests/inputs\""
#define ZETA_TD "\"$ROOT/tests/inputs/zeta.td\""

static void dump_records(const char *records)
{
    write_file("v.td", text("include \"tblgen-classes.td\"\n%s\n", records));
    must(TBLGEN " --dump-json v.td -o v.json");
}

/* Imports v.json as v.yaml, which must load and must repeat each warning. Returns the warnings. */
static const char *import_dump(void)
{
    const outcome done = run("builtin-gen --import-tblgen - <v.json >v.yaml");
    cr_assert_eq(done.status, 0, "%s", done.err);
    must("builtin-gen --check " CORE_YAML " v.yaml");
    write_file("warnings", done.err);
    must("sed 's/^builtin-gen: warning:/#/' warnings >wanted");
    must("sed '1,/^# Left out/d' v.yaml | cmp - wanted");
    return done.err;
}

static const char *import_records(const char *records)
{
    dump_records(records);
    return import_dump();
}

/* The prototypes that a profile has of some names, sorted. */
static const char *prototypes(const char *options)
{
    return must("builtin-query --data v.yaml --json %s | jq -r '.overloads[] | "
                "\"\\(.returns) \\(.name)(\\(.params | join(\", \")))\"' | LC_ALL=C sort",
                options);
}

static int status_of(const char *options)
{
    return run("builtin-query --data v.yaml %s", options).status;
}

Test(import, the_overloads_and_gates_are_those_of_clang_tblgen_s_own_tables)
{
    static const char *const profiles[][3] = {
        {"CL3.0", "+all", "cl_zeta_math cl_zeta_wide cl_zeta_images"},
        {"CL3.0", "-all,+cl_khr_fp64,+__opencl_c_fp64,+cl_intel_subgroups", "cl_zeta_wide"},
        {"CL3.0", "-all,+cl_khr_fp16,+__opencl_c_images", "cl_zeta_math cl_zeta_images"},
        {"CL2.0", "+all,-cl_khr_fp16", "cl_zeta_math cl_zeta_images"},
        {"CL1.2", "+all", "cl_zeta_math cl_zeta_wide cl_zeta_images"},
        {"CL1.1", "-all", "cl_zeta_wide"},
    };
    must(TBLGEN " --gen-clang-opencl-builtins -o zeta.inc " ZETA_TD);
    must(TBLGEN " --dump-json -o v.json " ZETA_TD);
    cr_assert_str_empty(import_dump());
    must("grep -o '\"zeta_[a-z_]*\"' " ZETA_TD " | tr -d '\"' | sort -u >names");
    for (size_t index = 0; index < sizeof profiles / sizeof *profiles; index++) {
        const char *const *profile = profiles[index];
        must("\"$ROOT/tests/clients/list-overloads\" zeta.inc --target=spir64 -cl-std=%s "
             "-Xclang -cl-ext=%s $(printf ' -D%%s' %s) <names >theirs",
             profile[0], profile[1], profile[2]);
        must("builtin-query --data v.yaml --json -cl-std=%s -cl-ext=%s,-cl_zeta_math,-cl_zeta_wide,"
             "-cl_zeta_images$(printf ',%%s' %s) 'zeta_*' | jq -r '.overloads[] | "
             "\"\\(.mangled) [\\(.attribute // \"\")] \\(.returns)\"' | LC_ALL=C sort >ours",
             profile[0], profile[1], profile[2]);
        assert_has(read_file("theirs"), "_Z10zeta_widenDv4_f [const] int16\n");
        const outcome compared = run("diff ours theirs");
        cr_assert_eq(compared.status, 0, "%s %s\n%s", profile[0], profile[1], compared.out);
    }
}

/* Clang mangles the overloads of TableGen's own file. Ours must be the same, by each route. */
Test(import, every_overload_keeps_clangs_symbol)
{
    static const char *const targets[] = {"spir64", "spir", "x86_64"};
    must(TBLGEN " --gen-clang-opencl-builtins -o zeta.inc " ZETA_TD);
    must(TBLGEN " --dump-json -o v.json " ZETA_TD);
    cr_assert_str_empty(import_dump());
    must("grep -o '\"odd_[a-z_]*\"' " ZETA_TD " | tr -d '\"' | sort -u >names");
    for (size_t index = 0; index < COUNT(targets); index++) {
        must("\"$ROOT/tests/clients/list-overloads\" zeta.inc --target=%s -cl-std=CL2.0 <names | "
             "cut -d' ' -f1 >theirs",
             targets[index]);
        must("builtin-query --data v.yaml --json -cl-std=CL2.0 --target=%s 'odd_*' | "
             "jq -r '.overloads[].mangled' | LC_ALL=C sort | diff - theirs >&2",
             targets[index]);
    }
    const char *symbols = read_file("theirs");
    cr_assert_eq(count_of(symbols, "\n"), 49);
    assert_has(symbols, "_Z8odd_echoDv4_x\n");
    assert_has(symbols, "_Z8odd_echoDF16_\n");
    assert_has(symbols, "_Z8odd_echoDv2_b\n");
}

Test(import, a_scalar_whose_symbol_varies_by_target_is_named)
{
    assert_has(import_records("def : Builtin<\"v_f\", [Int, Member<\"brain\", \"BFloat16Ty\">]>;"),
               "check the type __bf16: it is mangled as DF16b on SPIR");
    assert_has(must("builtin-query --data v.yaml --json v_f"), "\"_Z3v_fDF16b\"");
}

Test(import, a_variadic_function_stays_variadic)
{
    cr_assert_str_empty(import_records(
        "def : Builtin<\"v_log\", [Int, Ptr<Char, \"opencl_constant\", 1>]> { bit IsVariadic = 1; }"
        "def : Builtin<\"v_put\", [Int, Int]> { bit IsVariadic = 0; }"));
    cr_assert_str_eq(
        must("builtin-query --data v.yaml --json 'v_*' | jq -r '.overloads[].mangled'"),
        "_Z5v_logPU3AS2Kcz\n_Z5v_puti\n");
}

Test(import, a_type_that_is_lost_costs_only_its_own_overloads)
{
    assert_has(import_records("def Odd : Type<\"odd\", QualType<\"getOdd(S)\">>;"
                              "def G : GenericType<\"G\", TypeList<[Int, Odd]>, Some>;"
                              "def : Builtin<\"v_f\", [G, G]>;"),
               "unknown C++ 'getOdd(S)'; so are 2 more");
    cr_assert_str_eq(prototypes("v_f"), "int v_f(int)\nint2 v_f(int2)\nint4 v_f(int4)\n");
}

Test(import, a_macro_that_a_newer_base_header_derives_becomes_its_condition)
{
    cr_assert_str_empty(
        import_records("def : Builtin<\"v_f\", [Int], \"__opencl_depth_image_builtins\">;"));
    cr_assert_eq(status_of("-cl-std=CL2.0 -cl-ext=-all 'v_f()'"), 0);
    cr_assert_eq(status_of("-cl-std=CL1.2 -cl-ext=-all,+cl_khr_depth_images 'v_f()'"), 0);
    cr_assert_eq(status_of("-cl-std=CL1.2 -cl-ext=-all 'v_f()'"), 1);
}

Test(import, generic_types_become_variables)
{
    must(TBLGEN " --dump-json -o v.json " ZETA_TD);
    import_dump();
    const char *yaml = read_file("v.yaml");
    assert_has(yaml, "    T: [float, double, half]\n    n: [\"\", 2, 4]\n  declare:\n"
                     "  - <T><n> zeta_sin(<T><n>)\n  - <T><n> zeta_cos(<T><n>)\n");
    assert_has(yaml, "<T><n> zeta_scale(<T><n>, <T>)");
    assert_has(yaml, "  - uchar<n> zeta_abs(char<n>)\n  - uint<n> zeta_abs(int<n>)\n");
}

Test(import, one_type_at_several_widths_is_paired_by_position_as_in_clang)
{
    cr_assert_str_empty(import_records(
        "def W : IntList<\"W\", [2, 4]>;"
        "def A : GenericType<\"A\", TypeList<[Char, Int, Float]>, W>;"
        "def B : GenericType<\"B\", TypeList<[UInt]>, W>; def : Builtin<\"v_f\", [A, A, B]>;"));
    cr_assert_str_eq(prototypes("v_f"), "char2 v_f(char2, uint2)\nchar4 v_f(char4, uint4)\n"
                                        "float2 v_f(float2, uint2)\nfloat4 v_f(float4, uint4)\n"
                                        "int2 v_f(int2, uint4)\nint4 v_f(int4, uint2)\n");
}

Test(import, lists_that_slip_when_an_extension_is_off_are_named)
{
    assert_has(import_records("def A : GenericType<\"A\", TypeList<[Double, Float]>, Scalar>;"
                              "def B : GenericType<\"B\", TypeList<[Long, Int]>, Scalar>;"
                              "def : Builtin<\"v_f\", [B, A]>;"),
               "v.td:2: v_f keeps the pairs of types that Clang makes with every extension on");
    cr_assert_str_eq(prototypes("-cl-ext=-all v_f"), "int v_f(float)\n");
}

Test(import, what_the_library_has_is_counted_and_the_rest_of_the_record_is_kept)
{
    const char *warnings =
        import_records("def A : GenericType<\"A\", TypeList<[Float, Int]>, Some>;"
                       "def : Builtin<\"sin\", [A, A], \"cl_v\">;\n"
                       "def : Builtin<\"cos\", [Int, Float]>;");
    assert_has(warnings, "sin: 3 left to the library");
    assert_has(warnings, "v.td:3: int cos(float) is left out: ");
    assert_has(warnings, "only in its return type (the other is the library's)");
    cr_assert_eq(count_of(prototypes("sin"), "sin(int"), 3);
    cr_assert_eq(count_of(prototypes("-cl-ext=-cl_v sin"), "sin(int"), 0);
}

Test(import, an_overload_under_two_extensions_needs_either)
{
    cr_assert_str_empty(import_records("foreach e = [\"cl_a\", \"cl_b cl_c\", \"cl_a\"] in "
                                       "def : Builtin<\"v_f\", [Int], e>;"));
    cr_assert_eq(status_of("-cl-ext=-all,+cl_a 'v_f()'"), 0);
    cr_assert_eq(status_of("-cl-ext=-all,+cl_b,+cl_c 'v_f()'"), 0);
    cr_assert_eq(status_of("-cl-ext=-all,+cl_b 'v_f()'"), 1);
    cr_assert_eq(status_of("'v_f()'"), 0);
}

Test(import, a_vendor_s_own_types_are_declared_and_the_guesses_named)
{
    const char *warnings = import_records(
        "def : Builtin<\"v_f\", [Named<\"v_mode\", \"Enum\">, Named<\"v_box\", \"Typedef\">,"
        "  Member<\"v_tile_t\", \"OCLTileTy\", TypeExtension<\"cl_v\">>,"
        "  ImageType<\"v_cube_t\", \"OCLCube\", \"WO\">, Member<\"length_t\", "
        "\"getSizeType()\">]>;");
    cr_assert_eq(count_of(warnings, "check the type v_"), 4);
    cr_assert_str_eq(prototypes("v_f"),
                     "v_mode v_f(v_box, v_tile_t, write_only v_cube_t, size_t)\n");
    assert_has(must("builtin-query --data v.yaml --json v_f"),
               "_Z3v_f5v_box12ocl_v_tile_t13ocl_v_cube_wom");
    cr_assert_eq(status_of("-cl-ext=-cl_v v_f"), 1);
    const char *inc = must("builtin-gen --emit=clang-inc " CORE_YAML " v.yaml");
    assert_has(inc, "getOpenCLEnumType(S, \"v_mode\")");
    assert_has(inc, "getOpenCLTypedefType(S, \"v_box\")");
    assert_has(inc, "Context.OCLCubeWOTy");
}

Test(import, a_type_s_extension_is_that_of_the_first_record_with_its_name)
{
    assert_has(import_records("def T9 : Member<\"t\", \"IntTy\", TypeExtension<\"cl_a\">>;"
                              "def T10 : Member<\"t\", \"FloatTy\", TypeExtension<\"cl_b\">>;"
                              "def : Builtin<\"v_f\", [T10]>;"),
               "the extension 'cl_b' of this t is left out");
    cr_assert_str_eq(prototypes("-cl-ext=-all,+cl_a v_f"), "int v_f()\n");
    cr_assert_eq(status_of("-cl-ext=-cl_a v_f"), 1);
}

Test(import, what_cannot_be_carried_over_is_named_with_its_cause)
{
    static const char *const cases[][2] = {
        {"Builtin<\"v_0\", [Vec<Int, 5>]>;", "int5 v_0(void) is left out"},
        {"Builtin<\"v_1\", [Member<\"wide\", \"AccumTy\">]>;", "unknown C++ 'Context.AccumTy'"},
        {"Builtin<\"v_2\", [Type<\"short\", QualType<\"shortest(S)\">>]>;",
         "unknown C++ 'shortest(S)'"},
        {"Builtin<\"v_3\", [Int, Member<\"event_t\", \"OCLAlarmTy\">]>;",
         "'event_t' cannot be the name"},
        {"Builtin<\"v_4\", [Int, Named<\"int4\", \"Typedef\">]>;", "'int4' cannot be the name"},
        {"Builtin<\"v_5\", [Int, Ptr<Int, \"Default\">]>;", "a pointer with no address space"},
        {"Builtin<\"v_6\", [Ptr<Int, \"cuda_shared\">]>;",
         "'clang::LangAS::cuda_shared' is unknown"},
        {"Builtin<\"v_7\", [Int], \"a or b\">;", "the flag or is left out"},
        {"Builtin<\"v_8\", [Int], \"null\">;", "the flag null is left out"},
        {"Builtin<\"v_9\", [Named<\"while\", \"Enum\">]>;", "'while' is a keyword"},
        {"Builtin<\"v_10\", []>;", "no return type"},
        {"Builtin<\"v_11\", !listsplat(Int, 34)>;", "more than 32 parameters"},
        {"Builtin<\"v_12\", [Int, Int, Void]>;", "a parameter cannot be void"},
        {"Builtin<\"v_13\", [Int, Member<\"i\", \"OCLImage2d\">]>;", "only as an ImageType"},
        {"Builtin<\"v_14\", [Int]> { let MinVersion = V20; let MaxVersion = V12; }", "no version"},
        {"Builtin<\"v_15\", [Scope]> { let MaxVersion = V20; }", "can never hold"},
        {"Builtin<\"v_16\", [GenericType<\"E\", TypeList<[]>, Some>]>;", "is empty"},
        {"Builtin<\"v_17\", [GenericType<\"A\", TypeList<[Int, Char]>, Some>,"
         "GenericType<\"B\", TypeList<[Int, Char, Long]>, Some>]>;",
         "cannot pair"},
    };
    const char *records = "";
    for (size_t index = 0; index < COUNT(cases); index++)
        records = text("%sdef : %s\n", records, cases[index][0]);
    write_file("said", import_records(text("%sdef : Builtin<\"v_good\", [Int]>;", records)));
    for (size_t index = 0; index < COUNT(cases); index++) {
        assert_has(read_file("said"), cases[index][1]);
        must("grep -q 'v.td:%zu[:)]' said", index + 2);
    }
    cr_assert_str_eq(prototypes("'v_*'"), "int v_good()\n");
}

Test(import, a_second_attribute_and_a_vendor_s_field_are_named)
{
    const char *warnings = import_records(
        "def : Builtin<\"v_f\", [Int]> { let IsConv = 1; let IsPure = 1; bit IsCold = 1; }");
    assert_has(warnings, "v_f is convergent and loses IsPure");
    assert_has(warnings, "the field 'IsCold' is left out");
    assert_has(must("builtin-query --data v.yaml --json v_f"), "\"attribute\": \"convergent\"");
}

Test(import, text_from_the_dump_stays_text)
{
    const char *warnings =
        import_records("def : Builtin<\"v_a(void)\\n- int v_b\", [Int]>;"
                       "def : Builtin<\"v_<c|d>\", [Int]>;"
                       "def : Builtin<\"v_e\u2028- int v_f(void) #\", [Int]>;"
                       "def : Builtin<\"v_g\", [Int], \"x\\n-\">;"
                       "def : Builtin<\"v_h\", [Named<\"t, ~, ~]\", \"Typedef\">]>;"
                       "def : Builtin<\"v_good\", [Int]>;");
    cr_assert_eq(count_of(warnings, "\n"), 5, "%s", warnings);
    cr_assert_str_eq(prototypes("'v_*'"), "int v_good()\n");
}

Test(import, a_large_file_is_folded_and_keeps_every_overload)
{
    cr_assert_str_empty(import_records(
        "defvar all = [Char, UChar, Int, UInt, Long, ULong, Float, Double, Half];\n"
        "foreach to = all in foreach from = all in foreach w = [2, 3, 4, 8, 16] in\n"
        "  foreach mode = [\"\", \"_a\", \"_b\", \"_c\", \"_d\", \"_e\", \"_f\", \"_g\"] in\n"
        "    def : Builtin<\"v_to_\" # to.Name # w # mode, [Vec<to, w>, Vec<from, w>]>;"));
    cr_assert_eq(count_of(read_file("v.yaml"), "v_to_"), 1);
    cr_assert_str_eq(must("builtin-gen --emit=header " CORE_YAML " v.yaml | grep -c ' v_to_'"),
                     "3240\n");
}

Test(import, families_are_folded_and_stand_for_the_same_overloads)
{
    cr_assert_str_empty(import_records(
        "foreach t = [Char, Int, Long, Float] in foreach w = [2, 3, 4, 8] in {\n"
        "  foreach m = [\"\", \"_up\", \"_down\", \"_sat_up\"] in foreach f = [UInt, Half] in\n"
        "    def : Builtin<\"v_to_\" # t.Name # w # m, [Vec<t, w>, Vec<f, w>]>;\n"
        "  foreach s = [\"global\", \"local\"] in\n"
        "    def : Builtin<\"v_load\" # w, [Vec<t, w>, Ptr<t, \"opencl_\" # s, 1>]>; }\n"
        "foreach n = [\"add\", \"sub\", \"min\", \"max\"] in {\n"
        "  def : Builtin<\"v_all_\" # n # \"_now\", [Int, Int]>;\n"
        "  def : Builtin<\"v_\" # n, [Int], \"cl_\" # n>; }"));
    assert_has(read_file("v.yaml"),
               "    T: [char, int, long, float]\n    n: [2, 3, 4, 8]\n  declare:\n"
               "  - <T><n> v_to_<T><n><|_up|_down|_sat_up>(<uint|half><n>)\n"
               "  - <T><n> v_load<n>(<global|local> const <T> *)\n");
    assert_has(read_file("v.yaml"),
               "\n- int <v_all_add_now|v_all_sub_now|v_all_min_now|v_all_max_now>(int)\n");
    cr_assert_eq(count_of(prototypes("'v_*'"), "\n"), 16 * (8 + 2) + 8);
    cr_assert_str_eq(prototypes("-cl-ext=-all,+cl_sub v_sub"), "int v_sub()\n");
    cr_assert_eq(status_of("-cl-ext=-all,+cl_sub v_add"), 1);
    cr_assert_str_eq(prototypes("-cl-ext=-all v_to_long3_up"), "long3 v_to_long3_up(uint3)\n");
}

Test(import, a_fork_gives_only_what_it_adds_and_one_line_of_summary)
{
    const char *warnings =
        import_records("foreach n = [\"sin\", \"cos\", \"tan\", \"exp\", \"log\"] in\n"
                       "  def : Builtin<n, [Float, Float], \"cl_unused\">;\n"
                       "def : Builtin<\"atomic_inc\", [Int, Ptr<Int, \"opencl_generic\", 0, 1>], "
                       "\"__cplusplus\">;\n"
                       "def : Builtin<\"v_f\", [Int], \"__cplusplus\">;");
    cr_assert_str_eq(warnings, "builtin-gen: warning: sin, cos, tan and 3 more: 6 left to the "
                               "library, which has those overloads under its own gates; 1 "
                               "imported, 0 refused\n");
    assert_lacks(read_file("v.yaml"), "cl_unused");
    cr_assert_eq(status_of("-cl-std=CLC++2021 'v_f()'"), 0);
    cr_assert_eq(status_of("-cl-std=CL3.0 'v_f()'"), 1);
}

Test(import, refusals_with_one_cause_share_a_warning)
{
    const char *warnings =
        import_records("foreach t = [Int, Char] in def : Builtin<\"v_f\", [Vec<Int, 5>, t]>;\n"
                       "def : Builtin<\"v_g\", [Vec<Int, 5>]>;");
    cr_assert_eq(count_of(warnings, "\n"), 1);
    assert_has(warnings, "so are 2 more, of v_f, v_g (v.td:3)\n");
}

/* In LLVM 11, a type has no Extension, and names a member of ASTContext in QTName. */
Test(import, the_records_of_older_releases_are_read)
{
    dump_records("def G : GenericType<\"G\", TypeList<[Float, Half]>, Scalar>;"
                 "def : Builtin<\"v_f\", [G, G, Size, Ptr<AtomicInt, \"opencl_global\">,"
                 "  ImageType<\"cube\", \"OCLImage3d\", \"RO\">], \"cl_v\">;");
    must("jq '(.[] | objects | select(.QTExpr)) |= (.QTName = .QTExpr | del(.QTExpr, .Extension)) |"
         "(.[] | objects | select(.TypeExpr)) |= (.Name = (.TypeExpr | ltrimstr(\"Context.\")) |"
         "del(.TypeExpr))' v.json >old.json && mv old.json v.json && ! grep QTExpr v.json");
    cr_assert_str_empty(import_dump());
    cr_assert_str_eq(prototypes("-cl-ext=-cl_khr_fp16 v_f"),
                     "float v_f(float, size_t, global atomic_int *, read_only image3d_t)\n");
}

Test(import, a_generator_that_is_moved_away_is_told_where_the_library_is)
{
    dump_records("def : Builtin<\"acme_gather\", [Vec<Half, 4>, ImageType<\"i\", \"OCLImage3d\", "
                 "\"RW\">, Vec<Int, 4>]>;");
    must("mkdir -p bin data/vendor && cp \"$OUT/bin/builtin-gen\" bin");
    const outcome lost = run("bin/builtin-gen --import-tblgen v.json");
    cr_assert_eq(lost.status, 2);
    assert_has(lost.err, "set CLBUILTINS_DATA");
    must("cp -r \"$ROOT\"/data/. data && cp " ACME_YAML " data/vendor");
    assert_has(must("CLBUILTINS_DATA=data bin/builtin-gen --import-tblgen v.json"),
               "acme_gather: 1 left to the library");
}

Test(import, a_malformed_dump_is_an_error_with_a_place)
{
    static const char *const cases[][2] = {
        {"[.]", "expected the output of 'clang-tblgen --dump-json'"},
        {".\"!instanceof\" = 3", "'!instanceof' must be an object"},
        {"del(.\"!instanceof\".Builtin)", "lacks the key 'Builtin'"},
        {".\"!instanceof\".Builtin = [[]]", "must be text"},
        {"del(.F.Signature)", "lacks the key 'Signature'"},
        {".F.Name = null", "'Name' must be text or a number, not null"},
        {".F.Signature = [1]", "must be an object"},
        {".F.Signature[0].def = \"Gone\"", "no record 'Gone'"},
        {".F.Signature[0].def = \"Some\"", "lacks the key"},
        {".F = []", "must be an object"},
        {".V10.ID = -1", "expected a number"},
        {".Some.List = [{}]", "expected a number"},
        {".L.List[0].def = \"G\"", "cannot hold itself"},
        {".Some.List = [range(5000)]", "too many items in a generic type"},
        {".Some.List = [range(4000)] | .L.List += .L.List", "too many overloads of one name"},
    };
    dump_records("def L : TypeList<[Int]>; def G : GenericType<\"G\", L, Some>;"
                 "def F : Builtin<\"v_f\", [G, G]>;");
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        must("jq '%s' v.json >bad.json", cases[index][0]);
        const outcome done = run("builtin-gen --import-tblgen bad.json -o v.yaml");
        cr_assert_eq(done.status, 1, "%s", cases[index][0]);
        assert_has(done.err, cases[index][1]);
        write_file("error", done.err);
        must("grep -q '^bad.json:[0-9]*:[0-9]*: error: ' error && test ! -e v.yaml");
    }
    cr_assert_eq(run("builtin-gen --import-tblgen v.td").status, 1);
    cr_assert_eq(run("builtin-gen --import-tblgen absent.json").status, 2);
}

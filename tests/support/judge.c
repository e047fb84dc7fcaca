#include "judge.h"

#include "clbuiltins/clang.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DECLARATIONS = 40000, MAX_TEXT = 1024, MAX_SHOWN = 25 };

clb_profile profile_of(setting setting)
{
    const clb_tables *tables = clb_builtins();
    clb_language language;
    clb_target target = 0;
    cr_assert(clb_language_find(tables, setting.std, strlen(setting.std), &language) &&
              clb_target_find(tables, setting.target, strlen(setting.target), &target));
    clb_profile profile;
    clb_profile_init(&profile, tables, language.version, target);
    clb_profile_set_language(&profile, language);
    clb_profile_apply(&profile, setting.ext, strlen(setting.ext), NULL, NULL);
    return profile;
}

bool is_cpp(setting setting)
{
    return strstr(setting.std, "++") != NULL;
}

const char *clang_triple(setting setting)
{
    const clb_target target = profile_of(setting).target;
    const bool is_name = strcmp(setting.target, clb_target_name(clb_builtins(), target)) == 0;
    return is_name ? clb_target_triple(clb_builtins(), target) : setting.target;
}

const char *query_options(setting setting)
{
    return text("-cl-std=%s -cl-ext=%s --target=%s", setting.std, setting.ext, setting.target);
}

const char *clang_command(setting setting)
{
    return text("clang-22 -cc1 -x cl -triple %s -cl-std=%s -cl-ext=%s -fno-caret-diagnostics "
                "-internal-isystem \"$(clang-22 -print-resource-dir)/include\"",
                clang_triple(setting), setting.std, setting.ext);
}

/* Clang defines no macro for some extensions. They are defined after its base header has been read,
 * since that would declare types which Clang lacks. */
const char *with_our_header(setting setting)
{
    must("[ -f ours.h ] || builtin-gen --emit=header -o ours.h " LIBRARY_YAML);
    const clb_profile profile = profile_of(setting);
    FILE *flags = fopen("flags.h", "w");
    cr_assert(flags);
    (void)fputs("#include \"opencl-c-base.h\"\n", flags);
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(profile.tables, index)); index++) {
        if (clb_profile_has(&profile, flag, strlen(flag)) && !strstr(flag, "device_enqueue") &&
            !strstr(flag, "3d_image"))
            (void)fprintf(flags, "#ifndef %s\n#define %s 1\n#endif\n", flag, flag);
    }
    cr_assert(fclose(flags) == 0);
    return "-DCLB_STRICT_VERSIONS -include flags.h -include ours.h";
}

const char *type_text(clb_type type)
{
    char spelled[MAX_TEXT];
    clb_type_format(clb_builtins(), type, spelled, sizeof spelled);
    return text("%s", spelled);
}

const char *symbol_of(const clb_profile *profile, clb_overload overload)
{
    char symbol[MAX_TEXT];
    clb_mangle(profile, overload, symbol, sizeof symbol);
    return text("%s", symbol);
}

lines new_lines(size_t capacity)
{
    return (lines){scratch_memory(capacity * sizeof(const char *)), 0};
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_lines(lines *list)
{
    qsort(list->items, list->count, sizeof *list->items, compare_lines);
}

bool sorted_lines_have(const lines *list, const char *line)
{
    return bsearch(&line, list->items, list->count, sizeof *list->items, compare_lines) != NULL;
}

/* `types` has the result first. */
static const char *declaration_text(const clb_profile *profile, clb_text name,
                                    const clb_type *types, size_t count)
{
    char line[MAX_TEXT * 2];
    size_t length = 0;
    for (size_t index = 0; index < count; index++) {
        if (index > 1)
            length += (size_t)sprintf(line + length, ", ");
        length += clb_type_format(profile->tables, clb_type_canonical(profile, types[index]),
                                  line + length, MAX_TEXT);
        if (index == 0)
            length += (size_t)sprintf(line + length, " %.*s(", (int)name.length, name.data);
    }
    return text("%s)", line);
}

lines our_declarations(setting setting)
{
    const clb_profile profile = profile_of(setting);
    lines found = new_lines(MAX_DECLARATIONS);
    for (clb_name name = 0; name < clb_name_count(profile.tables); name++) {
        const clb_text spelled = clb_name_text(profile.tables, name);
        clb_iter iter;
        cr_assert(clb_lookup(&profile, spelled.data, spelled.length, &iter));
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(profile.tables, overload);
            if (info.generic || info.variadic)
                continue;
            clb_type types[CLB_MAX_PARAMS + 1] = {info.returns};
            for (size_t index = 0; index < info.param_count; index++)
                types[index + 1] = clb_param(profile.tables, overload, index);
            const char *attribute =
                clb_attribute_name(clb_clang_attribute(profile.tables, overload));
            found.items[found.count++] =
                text("%s%s%s", attribute ? attribute : "", attribute ? " " : "",
                     declaration_text(&profile, spelled, types, info.param_count + 1));
        }
    }
    sort_lines(&found);
    return found;
}

/* Reads "abs 'uint (__private int)'" off the end of a FunctionDecl of an AST dump. */
static const char *read_declaration(const clb_profile *profile, char *line)
{
    char *signature = strchr(line, '\'');
    clb_text name = {signature - 1, 0};
    for (; name.data[-1] != ' '; name.data--)
        name.length++;
    *strchr(signature, ')') = '\0';
    clb_type types[CLB_MAX_PARAMS + 1];
    size_t count = 0;
    for (const char *type = strtok(signature + 1, "(,"); type; type = strtok(NULL, ",")) {
        if (count > 0 && strcmp(type, "void") == 0)
            break;
        if (clb_type_parse(profile->tables, type, strlen(type), &types[count++], NULL) !=
            CLB_PARSED)
            cr_assert_fail("cannot read '%s'", type);
    }
    return declaration_text(profile, name, types, count);
}

lines clang_declarations(setting setting, const char *header_options)
{
    static const char *const attributes[][2] = {
        {"ConstAttr", "const"}, {"PureAttr", "pure"}, {"ConvergentAttr", "convergent"}};
    const clb_profile profile = profile_of(setting);
    write_file("empty.cl", "");
    const outcome done = run("%s %s -Wall -Wextra -ast-dump empty.cl >dump && grep -E -- "
                             "'-(FunctionDecl|(Const|Pure|Convergent)Attr) ' dump",
                             clang_command(setting), header_options);
    cr_assert(done.status == 0 && *done.err == '\0', "%s: %.2000s", query_options(setting),
              done.err);
    lines found = new_lines(MAX_DECLARATIONS);
    char *rest = text("%s", done.out);
    bool is_wanted = false;
    for (char *line; (line = next_line(&rest));) {
        if (strstr(line, "-FunctionDecl")) {
            is_wanted = !strstr(line, " prev 0x") && !strstr(line, "...");
            if (is_wanted)
                found.items[found.count++] = read_declaration(&profile, line);
        }
        for (size_t index = 0; index < sizeof attributes / sizeof *attributes && is_wanted;
             index++) {
            if (strstr(line, attributes[index][0]))
                found.items[found.count - 1] =
                    text("%s %s", attributes[index][1], found.items[found.count - 1]);
        }
    }
    sort_lines(&found);
    return found;
}

static bool is_literal(const char *argument)
{
    return isdigit((unsigned char)*argument) || *argument == '-' || strcmp(argument, "NULL") == 0 ||
           strcmp(argument, "true") == 0 || strcmp(argument, "false") == 0;
}

static bool is_integer(const char *argument)
{
    clb_type type;
    clb_type_parse(clb_builtins(), argument, strlen(argument), &type, NULL);
    const clb_kind kind = clb_base_kind(clb_builtins(), type.base);
    return type.flags == 0 && type.width == 0 && kind >= CLB_KIND_BOOL && kind <= CLB_KIND_ENUM;
}

/* One line: "void t7(int unused, float a0) { max(a0, 1); }". In C an integer is no constant
 * expression, but Clang can fold it, as it must to generate code for a sampler. */
static void write_call(FILE *file, setting setting, size_t number, const char *call)
{
    char copy[MAX_TEXT];
    char arguments[2 * MAX_TEXT] = "";
    (void)snprintf(copy, sizeof copy, "%s", call);
    const char *name = strtok(copy, "(");
    (void)fprintf(file, "void t%zu(int unused", number);
    char *end = arguments;
    for (const char *argument; (argument = strtok(NULL, ",)"));) {
        argument += strspn(argument, " ");
        const size_t at = (size_t)(end - arguments);
        end += sprintf(end, "%s", at > 0 ? ", " : "");
        if (is_literal(argument)) {
            end += sprintf(end, "%s", argument);
        } else if (is_integer(argument) && !is_cpp(setting)) {
            end += sprintf(end, "(%s)(.5f + .5f)", argument);
        } else {
            (void)fprintf(file, ", %s a%zu", argument, at);
            end += sprintf(end, "a%zu", at);
        }
    }
    (void)fprintf(file, ") { %s(%s); }", name, arguments);
}

/* Line N+1 is call N, and is empty once the call has a verdict. */
static outcome compile_undecided(setting setting, const char *options, lines calls,
                                 const lines *verdicts)
{
    write_file("half.h",
               "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n");
    FILE *file = fopen("calls.cl", "w");
    cr_assert(file);
    for (size_t index = 0; index < calls.count; index++) {
        if (!verdicts->items[index])
            write_call(file, setting, index, calls.items[index]);
        (void)fputc('\n', file);
    }
    cr_assert(fclose(file) == 0);
    return run("%s %s -include half.h -ferror-limit 0 -fshow-overloads=best -fno-spell-checking "
               "calls.cl 2>log; "
               "[ $? -le 1 ] && grep ': error: ' log >&2 || sed -n '/^PLEASE/,$p' log >&2",
               clang_command(setting), options);
}

static void read_diagnostics(const char *errors, lines *verdicts)
{
    char *rest = text("%s", errors);
    for (char *line; (line = next_line(&rest));) {
        if (strncmp(line, "calls.cl:", strlen("calls.cl:")) != 0)
            cr_assert_fail("%s", line);
        const size_t index = strtoul(line + strlen("calls.cl:"), NULL, 10) - 1;
        char *mark = strstr(line, "is deprecated: ");
        if (!verdicts->items[index] && mark)
            verdicts->items[index] = strtok(mark + strlen("is deprecated: "), " ");
        else if (!verdicts->items[index])
            verdicts->items[index] = strstr(line, "is ambiguous") ? "ambiguous" : "rejected";
    }
}

static void read_symbols(const char *code, lines *verdicts)
{
    char *rest = text("%s", code);
    size_t index = 0;
    for (char *line; (line = next_line(&rest));) {
        char *name = strchr(line, '@');
        if (name && strncmp(line, "define", strlen("define")) == 0)
            index = strtoul(strchr(name, 't') + 1, NULL, 10); /* @t7, or in C++ @_Z2t7i */
        else if (name && strstr(line, "call ") && strncmp(name, "@_Z", 3) == 0)
            verdicts->items[index] = text("%.*s", (int)strcspn(name + 1, "("), name + 1);
    }
}

static void assert_all_decided(lines calls, lines verdicts)
{
    for (size_t index = 0; index < calls.count; index++) {
        if (!verdicts.items[index])
            cr_assert_fail("Clang made no call of %s", calls.items[index]);
    }
}

lines clang_verdicts(setting setting, const char *header_options, lines calls)
{
    const char *options = text("%s -O0 -disable-llvm-passes -emit-llvm -o -", header_options);
    lines verdicts = {new_lines(calls.count).items, calls.count};
    outcome done = compile_undecided(setting, options, calls, &verdicts);
    if (*done.err != '\0') {
        read_diagnostics(done.err, &verdicts);
        done = compile_undecided(setting, options, calls, &verdicts);
    }
    cr_assert_str_empty(done.err);
    read_symbols(done.out, &verdicts);
    assert_all_decided(calls, verdicts);
    return verdicts;
}

lines clang_choices(setting setting, const char *header_options, lines calls)
{
    const char *options = text("%s -fsyntax-only", header_options);
    lines verdicts = {new_lines(calls.count).items, calls.count};
    read_diagnostics(compile_undecided(setting, options, calls, &verdicts).err, &verdicts);
    read_diagnostics(must("grep 'is deprecated: ' log"), &verdicts);
    assert_all_decided(calls, verdicts);
    return verdicts;
}

lines our_verdicts(const char *options, lines calls)
{
    static const char key[] = "\"mangled\": \"";
    write_file("queries", "");
    FILE *file = fopen("queries", "w");
    cr_assert(file);
    for (size_t index = 0; index < calls.count; index++)
        (void)fprintf(file, "%s\n", calls.items[index]);
    cr_assert(fclose(file) == 0);
    char *rest = text("%s", run("builtin-query --json %s - <queries", options).out);
    lines verdicts = new_lines(calls.count);
    for (char *line; (line = next_line(&rest)) && verdicts.count < calls.count;) {
        const char *verdict = strstr(line, "\"status\": \"ambiguous\"") ? "ambiguous" : "rejected";
        if (strstr(line, "\"status\": \"ok\"")) {
            const char *symbol = strstr(line, key) + strlen(key);
            verdict = text("%.*s", (int)strcspn(symbol, "\""), symbol);
        } else if (strstr(line, "\"status\": \"invalid\"")) {
            cr_assert_fail("%s", line);
        }
        verdicts.items[verdicts.count++] = verdict;
    }
    cr_assert_eq(verdicts.count, calls.count);
    return verdicts;
}

void assert_same_verdicts(lines calls, lines ours, lines clangs)
{
    size_t differences = 0;
    for (size_t index = 0; index < calls.count; index++) {
        if (strcmp(ours.items[index], clangs.items[index]) != 0 && differences++ < MAX_SHOWN)
            cr_log_error("%s: %s, but Clang says %s", calls.items[index], ours.items[index],
                         clangs.items[index]);
    }
    cr_assert(calls.count > 0 && differences == 0, "%zu of %zu differ", differences, calls.count);
}

/* The command line. */
#include "options.h"

#include "cli/usage.h"
#include "query/setup/setup.h"

enum {
    SETTING = 256,
    PICK = 300,
    DATA,
    LIBRARY,
    ALL,
    JSON,
    MISSING,
    NEEDS,
    HELP,
    VERSION,
    USES,
    SYMBOL_PREFIX,
    CLANG_FLAGS,
    EXPAND,
    VERSUS,
    LIST_EXTENSIONS,
    EMIT_SPIRV,
    SPIRV_VERSION,
    COMPLETE
};

/* getopt accepts any unambiguous start of an option's name. The first rows are starts that have
 * been accepted, and that would now fit several options. */
enum { ABBREVIATIONS = 9 };
static const struct option known_options[] = {
    {"e", required_argument, NULL, SETTING + SET_EXTENSIONS},
    {"ex", required_argument, NULL, SETTING + SET_EXTENSIONS},
    {"l", no_argument, NULL, LIST_EXTENSIONS},
    {"li", no_argument, NULL, LIST_EXTENSIONS},
    {"s", required_argument, NULL, SYMBOL_PREFIX},
    {"v", no_argument, NULL, VERSION},
    {"ve", no_argument, NULL, VERSION},
    {"ver", no_argument, NULL, VERSION},
    {"vers", no_argument, NULL, VERSION},

    {"cl-std", required_argument, NULL, SETTING + SET_VERSION},
    {"cl-ext", required_argument, NULL, SETTING + SET_FLAGS},
    {"target", required_argument, NULL, SETTING + SET_TARGET},
    {"device", required_argument, NULL, SETTING + SET_DEVICE},
    {"extensions", required_argument, NULL, SETTING + SET_EXTENSIONS},
    {"pick-device", required_argument, NULL, PICK},
    {"data", required_argument, NULL, DATA},
    {"library", required_argument, NULL, LIBRARY},
    {"all", no_argument, NULL, ALL},
    {"json", no_argument, NULL, JSON},
    {"missing", required_argument, NULL, MISSING},
    {"needs", required_argument, NULL, NEEDS},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION},
    {"uses", required_argument, NULL, USES},
    {"symbol-prefix", required_argument, NULL, SYMBOL_PREFIX},
    {"clang-flags", no_argument, NULL, CLANG_FLAGS},
    {"expand", no_argument, NULL, EXPAND},
    {"versus", no_argument, NULL, VERSUS},
    {"list-extensions", no_argument, NULL, LIST_EXTENSIONS},
    {"emit-spirv", required_argument, NULL, EMIT_SPIRV},
    {"spirv-version", required_argument, NULL, SPIRV_VERSION},
    {"complete", required_argument, NULL, COMPLETE},
    {NULL, 0, NULL, 0},
};

static const char help[] =
    "Usage: builtin-query [options] QUERY...\n"
    "Answers questions about the builtin functions of OpenCL C.\n\n"
    "Queries:\n"
    "  read_imagei, 'read_image*', --all          the overloads that the profile has\n"
    "  'read_imagef(image2d_t, sampler_t, int2)'  the overload that a call resolves to\n"
    "  _Z15get_image_width14ocl_image2d_ro        the overload behind a symbol\n"
    "  'write_only image3d_t'                     facts about a type\n"
    "  'kernel void f(image2d_t in)'              a kernel's arguments against the limits\n"
    "  cl_khr_fp16, CLK_LOCAL_MEM_FENCE           an extension or a feature; a constant\n"
    "  -                                          one query a line from standard input\n"
    "  --list-extensions  every extension and feature, and whether it is on\n"
    "  --clang-flags      the options under which clang builds as the profile does\n"
    "  --uses FILE        the overloads that FILE calls, and those that the profile lacks\n"
    "  --needs FILE       the least version and flags that FILE's calls need\n"
    "  --missing FILE     the overloads whose symbols FILE lacks\n"
    "                     FILE is nm's output or -; for the first two, also a SPIR-V module\n\n"
    "The profile, which later options change:\n"
    "  -cl-std=CL1.2      the version of OpenCL C, or CLC++1.0 or CLC++2021 (default CL3.0)\n"
    "  -cl-ext=-all,+X    extensions and features, as in Clang (default +all)\n"
    "  --target=spir      a target or a triple, such as amdgcn-amd-amdhsa (default spir64)\n"
    "  --device FILE      a device, from clinfo's output: plain, raw or JSON\n"
    "  --pick-device N    which of FILE's devices, by number or by a part of its name\n"
    "  --extensions LIST  only the extensions of a CL_DEVICE_EXTENSIONS string\n"
    "  --versus           starts a second profile, and lists what only one of the two has\n"
    "  A program's own build options, such as -DN=4 and -cl-mad-enable, are accepted too.\n\n"
    "Other options:\n"
    "  --data FILE        a YAML overlay on the built-in library; repeatable\n"
    "  --library FILE     a whole library in place of the built-in one\n"
    "  --json             one JSON object a line\n"
    "  --expand           every overload on a line of its own\n"
    "  --symbol-prefix P  in symbols, a builtin's name may start with P, such as _cl_\n"
    "  --emit-spirv FILE  write a SPIR-V module that defines what the queries name\n"
    "  --spirv-version=V  its version, 1.0 to 1.6 (default the lowest that serves)\n"
    "  --help, --version\n\n"
    "Exit status: 0 when every query is ok, 1 when one is not, or 2 for a wrong option\n"
    "or an unreadable or invalid file. NO_COLOR turns colour off.\n";

static bool is_stdin(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

/* Returns how many of its devices come from standard input. */
static size_t check_profile(job *job, const profile_options *profile)
{
    size_t readers = 0;
    bool has_device = false;
    for (size_t index = 0; index < profile->settings.count; index++) {
        const setting *setting = &profile->settings.items[index];
        has_device |= setting->kind == SET_DEVICE;
        readers += setting->kind == SET_DEVICE && is_stdin(setting->value);
    }
    if (profile->device_choice && !has_device)
        job_fail(job, JOB_MISUSED, "--pick-device needs --device");
    return readers;
}

static void check_together(job *job, const query_options *options)
{
    size_t readers = check_profile(job, &options->first) + check_profile(job, &options->second) +
                     is_stdin(options->missing) + is_stdin(options->needs) +
                     is_stdin(options->uses) + is_stdin(options->library);
    bool has_lines = false;
    for (size_t index = 0; index < options->overlays.count; index++)
        readers += is_stdin(options->overlays.items[index]);
    for (size_t index = 0; index < options->queries.count; index++)
        has_lines |= is_stdin(options->queries.items[index]);
    if (readers + has_lines > 1)
        job_fail(job, JOB_MISUSED, "standard input can be read only once" HINT "name a file for -");

    const bool has_list = options->missing || options->needs || options->uses;
    const bool has_question =
        has_list || options->queries.count > 0 || options->all || options->list_extensions;
    if (options->versus && (has_list || options->clang_flags || options->list_extensions))
        job_fail(job, JOB_MISUSED,
                 "--versus compares the overloads of two profiles" HINT
                 "ask for anything else in a run of its own");
    if (options->clang_flags && has_question)
        job_fail(job, JOB_MISUSED,
                 "--clang-flags prints one line and nothing else" HINT
                 "ask the query in a run of its own");
    if (options->emit_spirv &&
        (has_list || options->versus || options->clang_flags || options->list_extensions))
        job_fail(job, JOB_MISUSED,
                 "--emit-spirv takes only queries and --all" HINT
                 "ask for anything else in a run of its own");
    if (options->spirv_version && !options->emit_spirv)
        job_fail(job, JOB_MISUSED, "--spirv-version needs --emit-spirv");
    if (!has_question && !options->versus && !options->clang_flags)
        job_fail(job, JOB_MISUSED, "give a query, such as read_imagei" HINT "--help says more");
    if (options->symbol_prefix && !text_is_identifier(text_of(options->symbol_prefix)))
        job_fail(job, JOB_MISUSED, "--symbol-prefix takes the start of a name, such as _cl_");
}

static bool may_have_prefix(const query_options *options)
{
    bool may = options->missing || options->needs || options->uses;
    for (size_t index = 0; index < options->queries.count; index++) {
        const char *query = options->queries.items[index];
        may |= is_stdin(query) || strstr(query, options->symbol_prefix);
    }
    return may && !options->versus;
}

static void warn_of_idle_options(job *job, const query_options *options)
{
    if (options->symbol_prefix && !may_have_prefix(options))
        print_warning(job, "--symbol-prefix has no effect, as no symbol with it is asked about");
    if (options->expand && options->clang_flags)
        print_warning(job, "--expand has no effect on --clang-flags");
    if (!options->needs || options->missing || options->uses || options->all ||
        options->list_extensions || options->queries.count > 0)
        return;
    for (size_t index = 0; index < options->first.settings.count; index++) {
        const setting_kind kind = options->first.settings.items[index].kind;
        if (kind != SET_TARGET && !is_macro(kind)) {
            print_warning(job,
                          "--needs finds a version and flags of its own, whatever %s says" HINT
                          "--uses checks the file against the profile",
                          setting_name(kind));
            return;
        }
    }
}

static void set_once(job *job, const char **option, const char *refusal)
{
    if (*option)
        job_fail(job, JOB_MISUSED, "%s", refusal);
    *option = optarg;
}

static void take_option(job *job, int code, query_options *options, profile_options *profile)
{
    switch (code) {
    case HELP:
    case VERSION:
        options->notice = code == HELP ? help : "builtin-query " CLB_VERSION "\n";
        break;
    case COMPLETE:
        options->notice = list_completions(job, known_options + ABBREVIATIONS, optarg);
        break;
    case PICK:
        profile->device_choice = optarg;
        break;
    case DATA:
        APPEND(job, options->overlays, optarg);
        break;
    case MISSING:
    case NEEDS:
    case USES:
        set_once(job,
                 code == MISSING ? &options->missing
                 : code == NEEDS ? &options->needs
                                 : &options->uses,
                 "--missing, --needs and --uses take one file" HINT "join the lists with cat");
        break;
    case SYMBOL_PREFIX:
        set_once(job, &options->symbol_prefix, "--symbol-prefix can be given only once");
        break;
    case LIBRARY:
        set_once(job, &options->library,
                 "--library can be given only once" HINT "add further files with --data");
        break;
    case EMIT_SPIRV:
        set_once(job, &options->emit_spirv, "--emit-spirv can be given only once");
        break;
    case SPIRV_VERSION:
        options->spirv_version = optarg;
        break;
    case VERSUS:
        if (options->versus)
            job_fail(job, JOB_MISUSED, "--versus can be given only once");
        options->versus = true;
        break;
    default:
        if (code < PICK)
            APPEND(job, profile->settings, (setting){(setting_kind)(code - SETTING), optarg});
        options->all |= code == ALL;
        options->json |= code == JSON;
        options->expand |= code == EXPAND;
        options->clang_flags |= code == CLANG_FLAGS;
        options->list_extensions |= code == LIST_EXTENSIONS;
    }
}

/* Reads the option that starts `words`, which ends in a NULL. Returns how many words it takes. */
static int take_any_option(job *job, char **words, query_options *options)
{
    profile_options *profile = options->versus ? &options->second : &options->first;
    const int taken = take_build_option(job, words, profile);
    if (taken > 0)
        return taken;
    char *command[] = {"", words[0], words[1], NULL};
    optind = 1;
    take_option(job, next_option(job, words[1] ? 3 : 2, command, "+:", known_options), options,
                profile);
    return optind - 1;
}

static bool starts_with_option(const char *word)
{
    const clb_text trimmed = text_trim(text_of(word));
    return trimmed.length > 1 && *trimmed.data == '-' && !clb_text_is(trimmed, "--");
}

/* A program passes its build options as one string, and all of that must be options. */
static void take_string(job *job, const char *string, query_options *options)
{
    word_list words = split_options(job, string);
    APPEND(job, words, NULL);
    for (char **word = words.items; *word; word += take_any_option(job, word, options)) {
        if (!starts_with_option(*word))
            job_fail(job, JOB_MISUSED,
                     "'%.*s' in '%.*s' is no option" HINT
                     "put quotes around a value that has spaces",
                     QUOTED(text_of(*word)), QUOTED(text_of(string)));
    }
}

query_options parse_query_options(job *job, char **arguments)
{
    query_options options = {0};
    bool are_all_queries = false;
    while (*arguments && !options.notice) {
        if (!are_all_queries && strcmp(*arguments, "--") == 0) {
            are_all_queries = true;
            arguments++;
        } else if (are_all_queries || !starts_with_option(*arguments)) {
            APPEND(job, options.queries, *arguments++);
        } else if (strpbrk(*arguments, " \t\r\n")) {
            take_string(job, *arguments++, &options);
        } else {
            arguments += take_any_option(job, arguments, &options);
        }
    }
    if (options.notice)
        return options;
    options.first.asks_of_source = options.second.asks_of_source =
        !options.emit_spirv && (options.queries.count > 0 || options.all ||
                                options.list_extensions || options.clang_flags || options.versus);
    check_together(job, &options);
    warn_of_idle_options(job, &options);
    return options;
}

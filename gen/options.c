/* The command line of builtin-gen. */
#include "gen.h"

#include "cli/usage.h"

#include <unistd.h>

enum { CHECK = 256, EMIT, PREFIX, IF_CHANGED, IMPORT, AS_INC, AS_HEADER, AS_TESTS, HELP, VERSION };

/* As in clang-tblgen, one dash will do, and -o=FILE is -o FILE. */
static const struct option known_options[] = {
    {"check", no_argument, NULL, CHECK},
    {"emit", required_argument, NULL, EMIT},
    {"prefix", required_argument, NULL, PREFIX},
    {"o", required_argument, NULL, 'o'},
    {"d", required_argument, NULL, 'd'},
    {"I", required_argument, NULL, 'I'},
    {"write-if-changed", no_argument, NULL, IF_CHANGED},
    {"import-tblgen", no_argument, NULL, IMPORT},
    {"gen-clang-opencl-builtins", no_argument, NULL, AS_INC},
    {"gen-clang-opencl-builtin-header", no_argument, NULL, AS_HEADER},
    {"gen-clang-opencl-builtin-tests", no_argument, NULL, AS_TESTS},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION},
    {NULL, 0, NULL, 0},
};

typedef VECTOR(const char *) folders;

static const char *help_text(job *job)
{
    buffer text = {0};
    buffer_put(
        job, &text,
        "Usage: builtin-gen [options] FILE...\n"
        "Checks YAML that declares OpenCL C builtins, and generates code from it.\n"
        "The first FILE is the library and the rest are overlays; - is standard input.\n\n"
        "  --check             load and check, and write nothing\n"
        "  --emit=FORMAT       write one of the formats below\n"
        "  --prefix=NAME       put NAME in place of clb in the names that the output defines\n"
        "  --import-tblgen     FILE is `clang-tblgen --dump-json` output; write it as YAML\n"
        "  -o FILE             write to FILE, replacing it atomically\n"
        "  --write-if-changed  leave FILE alone if it would not change\n"
        "  -d DEPFILE          write a Make rule from the output to every input\n"
        "  -I DIR              look here for a FILE that is not found as given\n"
        "  --gen-clang-opencl-builtins, --gen-clang-opencl-builtin-header,\n"
        "  --gen-clang-opencl-builtin-tests\n"
        "                      clang-tblgen's names for clang-inc, header and tests\n"
        "  --help, --version\n\nFormats:\n");
    for (const output_format *format = output_formats; format->name; format++)
        buffer_printf(job, &text, "  %-12s %s\n", format->name, format->purpose);
    buffer_put(job, &text,
               "\nExit status: 0, 1 for an error in the data, or 2 for a wrong option or a file\n"
               "that cannot be read or written.\n");
    return text.items;
}

static void choose_action(job *job, gen_options *options, gen_action action,
                          const output_format *format)
{
    if (options->action != ACTION_NONE && (options->action != action || options->format != format))
        job_fail(job, JOB_MISUSED, "give only one of --check, --emit and --import-tblgen");
    options->action = action;
    options->format = format;
}

static void choose_format(job *job, gen_options *options, const char *name)
{
    spelling nearest = spelling_of(text_of(name));
    for (const output_format *format = output_formats; format->name; format++) {
        if (clb_private_distance(nearest.typed, text_of(format->name)) == 0) {
            choose_action(job, options, ACTION_EMIT, format);
            return;
        }
        spelling_offer(&nearest, text_of(format->name));
    }
    const char *hint = spelling_hint(job, &nearest);
    job_fail(job, JOB_MISUSED, "unknown format '%.*s'" HINT "%s", QUOTED(nearest.typed),
             *hint != '\0' ? hint : "--help lists the formats");
}

static const char *find_input(job *job, const char *path, const folders *included)
{
    if (strcmp(path, "-") == 0 || *path == '/' || access(path, F_OK) == 0)
        return path;
    for (size_t index = 0; index < included->count; index++) {
        buffer joined = {0};
        buffer_printf(job, &joined, "%s/%s", included->items[index], path);
        if (access(joined.items, F_OK) == 0)
            return joined.items;
    }
    return path;
}

static void check_together(job *job, const gen_options *options)
{
    if (options->inputs.count == 0)
        job_fail(job, JOB_MISUSED, "name a file to read" HINT "--help says how");
    if (options->action == ACTION_NONE)
        job_fail(job, JOB_MISUSED, "say what to do: --check, --emit=FORMAT or --import-tblgen");
    if (options->action == ACTION_IMPORT && options->inputs.count > 1)
        job_fail(job, JOB_MISUSED, "--import-tblgen reads one file");
    if (!text_is_identifier(text_of(options->prefix)) || strlen(options->prefix) > CLB_MAX_NAME)
        job_fail(job, JOB_MISUSED,
                 "--prefix takes a short identifier of C, such as dsp, and not '%.*s'",
                 QUOTED(text_of(options->prefix)));
    if (options->depfile && !options->output)
        job_fail(job, JOB_MISUSED, "-d needs -o, to name the rule's target");
    if (options->depfile && is_same_place(job, options->depfile, options->output))
        job_fail(job, JOB_MISUSED, "-d and -o must name different files");
}

gen_options parse_gen_options(job *job, int argc, char **argv)
{
    static const char *const tblgen_formats[] = {"clang-inc", "header", "tests"};
    gen_options options = {.prefix = "clb"};
    folders included = {0};
    for (int code = 0; (code = next_option(job, argc, argv, ":o:d:I:", known_options)) != -1;) {
        if (code == HELP || code == VERSION)
            return (gen_options){.action = ACTION_PRINT,
                                 .text = code == HELP ? help_text(job)
                                                      : "builtin-gen " CLB_VERSION "\n"};
        if (code == CHECK || code == IMPORT)
            choose_action(job, &options, code == CHECK ? ACTION_CHECK : ACTION_IMPORT, NULL);
        else if (code == EMIT)
            choose_format(job, &options, optarg);
        else if (code == 'o')
            options.output = strcmp(optarg, "-") == 0 ? NULL : optarg;
        else if (code == 'd')
            options.depfile = optarg;
        else if (code == 'I')
            APPEND(job, included, optarg);
        else if (code == PREFIX)
            options.prefix = optarg;
        else if (code == IF_CHANGED)
            options.write_if_changed = true;
        else
            choose_format(job, &options, tblgen_formats[code - AS_INC]);
    }
    for (int index = optind; index < argc; index++) {
        const char *path = find_input(job, argv[index], &included);
        APPEND(job, options.inputs, path);
    }
    check_together(job, &options);
    return options;
}

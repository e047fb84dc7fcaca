#include "options.h"

#include "cli/usage.h"

enum { SETTING = 256, PICK = 300, DATA, ALL, JSON, MISSING, NEEDS, HELP, VERSION };

static const struct option known_options[] = {
    {"cl-std", required_argument, NULL, SETTING + SET_VERSION},
    {"cl-ext", required_argument, NULL, SETTING + SET_FLAGS},
    {"target", required_argument, NULL, SETTING + SET_TARGET},
    {"device", required_argument, NULL, SETTING + SET_DEVICE},
    {"extensions", required_argument, NULL, SETTING + SET_EXTENSIONS},
    {"pick-device", required_argument, NULL, PICK},
    {"data", required_argument, NULL, DATA},
    {"all", no_argument, NULL, ALL},
    {"json", no_argument, NULL, JSON},
    {"missing", required_argument, NULL, MISSING},
    {"needs", required_argument, NULL, NEEDS},
    {"help", no_argument, NULL, HELP},
    {"version", no_argument, NULL, VERSION},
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
    "  -                                          one query a line from standard input\n"
    "  --missing FILE     the overloads whose symbols FILE lacks; FILE is nm's output, or -\n"
    "  --needs FILE       the least version and flags that FILE's symbols need\n\n"
    "The profile, which later options change:\n"
    "  -cl-std=CL1.2      the OpenCL C version (default CL3.0)\n"
    "  -cl-ext=-all,+X    extensions and features, as in Clang (default +all)\n"
    "  --target=spir      spir, spir64 (default), spirv32, spirv64, amdgcn, nvptx64,\n"
    "                     x86_64, aarch64, or a triple that starts with one\n"
    "  --device FILE      a device, from the output of `clinfo --json`\n"
    "  --pick-device N    which of FILE's devices, by number or by a part of its name\n"
    "  --extensions LIST  only the extensions of a CL_DEVICE_EXTENSIONS string\n\n"
    "Other options:\n"
    "  --data FILE        a YAML overlay on the built-in library; repeatable\n"
    "  --json             one JSON object a line\n"
    "  --help, --version\n\n"
    "Exit status: 0 when every query is ok, 1 when one is not, or 2 for a wrong option\n"
    "or an unreadable or invalid file. NO_COLOR turns colour off.\n";

static bool is_stdin(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static void check_together(job *job, const query_options *options)
{
    size_t readers = (size_t)is_stdin(options->missing) + is_stdin(options->needs);
    bool has_device = false;
    bool has_lines = false;
    for (size_t index = 0; index < options->settings.count; index++) {
        const setting *setting = &options->settings.items[index];
        has_device |= setting->kind == SET_DEVICE;
        readers += setting->kind == SET_DEVICE && is_stdin(setting->value);
    }
    for (size_t index = 0; index < options->overlays.count; index++)
        readers += is_stdin(options->overlays.items[index]);
    for (size_t index = 0; index < options->queries.count; index++)
        has_lines |= is_stdin(options->queries.items[index]);
    if (readers + has_lines > 1)
        job_fail(job, JOB_MISUSED, "standard input can be read only once" HINT "name a file for -");
    if (options->device_choice && !has_device)
        job_fail(job, JOB_MISUSED, "--pick-device needs --device");
    if (options->queries.count == 0 && !options->all && !options->missing && !options->needs)
        job_fail(job, JOB_MISUSED, "give a query, such as read_imagei" HINT "--help says more");
}

query_options parse_query_options(job *job, int argc, char **argv)
{
    query_options options = {0};
    for (int code = 0; (code = next_option(job, argc, argv, ":", known_options)) != -1;) {
        if (code == HELP || code == VERSION)
            return (query_options){.notice =
                                       code == HELP ? help : "builtin-query " CLB_VERSION "\n"};
        if (code == PICK)
            options.device_choice = optarg;
        else if (code == DATA)
            APPEND(job, options.overlays, optarg);
        else if (code == ALL)
            options.all = true;
        else if (code == JSON)
            options.json = true;
        else if (code == MISSING && !options.missing)
            options.missing = optarg;
        else if (code == NEEDS && !options.needs)
            options.needs = optarg;
        else if (code == MISSING || code == NEEDS)
            job_fail(job, JOB_MISUSED,
                     "--missing and --needs take one file" HINT "join the lists with cat");
        else
            APPEND(job, options.settings, (setting){(setting_kind)(code - SETTING), optarg});
    }
    for (int index = optind; index < argc; index++)
        APPEND(job, options.queries, argv[index]);
    check_together(job, &options);
    return options;
}

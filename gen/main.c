/* builtin-gen: read, check, emit, write. */
#include "cli/usage.h"
#include "gen.h"
#include "import/library.h"
#include "load/load.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    job job;
    int argc;
    char **argv;
} invocation;

static clb_text import(job *job, const char *path)
{
    buffer out = {0};
    buffer warnings = {0};
    source *dump = source_read(job, path, MAX_DUMP_BYTES);
    import_tblgen(job, dump, read_shipped_library(job), &out, &warnings);
    for (clb_text rest = buffer_text(&warnings); rest.length > 0;) {
        const clb_text line = text_cut(&rest, '\n');
        print_warning(job, "%.*s", WHOLE(line));
    }
    return buffer_text(&out);
}

static const char *in_capitals(job *job, const char *word)
{
    buffer capitals = {0};
    for (; *word != '\0'; word++)
        buffer_put_char(job, &capitals, (char)toupper((unsigned char)*word));
    return capitals.items;
}

/* Adds the files that the inputs include to the inputs. */
static content produce(job *job, gen_options *options)
{
    if (options->action == ACTION_IMPORT)
        return (content){.rest = import(job, options->inputs.items[0])};
    source **files = NEW(job, source *, options->inputs.count);
    for (size_t index = 0; index < options->inputs.count; index++)
        files[index] = source_read(job, options->inputs.items[index], MAX_YAML_BYTES);
    const load_wishes check = {.checked = CLB_WITH_ALL};
    const catalog *loaded = load_part(job, files, options->inputs.count,
                                      options->format ? options->format->wishes : check);
    for (size_t index = 0; index < loaded->sources.count; index++) {
        if (loaded->sources.items[index]->alias)
            APPEND(job, options->inputs, loaded->sources.items[index]->path);
    }
    buffer out = {0};
    catalog named = *loaded;
    named.prefix = options->prefix;
    named.capital_prefix = in_capitals(job, options->prefix);
    if (options->format)
        options->format->emit(&named, &out);
    return content_of(job, &out);
}

static void write_files(job *job, const gen_options *options, content text)
{
    output_file files[MAX_OUTPUT_FILES];
    size_t count = 0;
    if (options->depfile) {
        const clb_text rule =
            depfile_rule(job, options->output, options->inputs.items, options->inputs.count);
        files[count++] = (output_file){options->depfile, {.rest = rule}, false};
    }
    files[count++] = (output_file){options->output, text, options->write_if_changed};
    for (size_t index = 0; index < count; index++)
        refuse_to_overwrite(job, files[index].path, options->inputs.items, options->inputs.count);
    replace_files(job, files, count);
}

static void run(void *context)
{
    invocation *self = context;
    job *job = &self->job;
    gen_options options = parse_gen_options(job, self->argc, self->argv);
    const content text = options.action == ACTION_PRINT ? (content){.rest = text_of(options.text)}
                                                        : produce(job, &options);
    if (options.action == ACTION_CHECK)
        return;
    if (options.output)
        write_files(job, &options, text);
    else
        print_content(job, text);
}

int main(int argc, char **argv)
{
    invocation self = {.argc = argc, .argv = argv};
    const job_status status = run_program(&self.job, "builtin-gen", run, &self);
    if (status == JOB_OK)
        return EXIT_SUCCESS;
    return status == JOB_INVALID ? EXIT_REFUSED : EXIT_TROUBLE;
}

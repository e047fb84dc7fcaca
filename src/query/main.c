/* builtin-query: load, set up a profile, answer. */
#include "clbuiltins/load.h"
#include "cli/output.h"
#include "cli/usage.h"
#include "options.h"
#include "query/emit/emit.h"
#include "query/print/print.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    job job;
    char **arguments;
    clb_library *library;
    session session, second;
} invocation;

/* A run that asks about one function needs no other of the built-in library, which loads sooner. */
static clb_library *load_files(job *job, const query_options *options)
{
    const char *const *overlays = options->overlays.items;
    const size_t count = options->overlays.count;
    if (options->library) {
        const char **files = NEW(job, const char *, count + 1);
        for (size_t index = 0; index <= count; index++)
            files[index] = index == 0 ? options->library : overlays[index - 1];
        return clb_load_files(files, count + 1);
    }
    const bool is_lone = options->queries.count == 1 && !options->all &&
                         !options->list_extensions && !options->versus && !options->uses &&
                         !options->needs && !options->missing;
    const clb_text name = is_lone ? sole_name(job, options->queries.items[0]) : text_of("");
    return name.length > 0 ? clb_load_for_name(overlays, count, name.data, name.length)
                           : clb_load_overlays(overlays, count);
}

static clb_objects load_library(invocation *self, const query_options *options)
{
    if (!options->library && options->overlays.count == 0)
        return clb_builtin_objects();
    self->library = load_files(&self->job, options);
    (void)fputs(clb_library_warnings(self->library), stderr);
    (void)fputs(clb_library_errors(self->library), stderr);
    if (clb_library_status(self->library) != CLB_LOAD_OK)
        job_abort(&self->job, JOB_INVALID);
    return clb_library_objects(self->library);
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return (!no_colour || *no_colour == '\0') && isatty(STDOUT_FILENO);
}

static void answer_lists(session *session, const query_options *options)
{
    job *job = session->job;
    if (options->missing)
        print_missing(session, source_read(job, options->missing, MAX_DUMP_BYTES));
    if (options->needs)
        print_needs(session, source_read(job, options->needs, MAX_DUMP_BYTES));
    if (options->uses)
        print_uses(session, source_read(job, options->uses, MAX_DUMP_BYTES));
}

static void answer_queries(session *session, const query_options *options)
{
    if (options->clang_flags)
        print_clang_flags(session);
    if (options->list_extensions)
        print_flags(session, "*");
    if (options->all)
        ask_pattern(session, text_of("--all"), "*");
    answer_lists(session, options);
    each_query(session, options->queries.items, options->queries.count, ask, NULL);
}

static void refuse_to_overwrite_inputs(const invocation *self, const query_options *options)
{
    job *job = self->session.job;
    const char *input = NULL;
    for (size_t index = 0; (input = clb_library_file(self->library, index)); index++)
        refuse_to_overwrite(job, options->emit_spirv, &input, 1);
    const device *device = self->session.device;
    if (device)
        refuse_to_overwrite(job, options->emit_spirv, &device->properties->at.source->path, 1);
}

/* The file is left alone unless every query is ok. */
static void emit_spirv(session *session, const query_options *options)
{
    job *job = session->job;
    emission module = {0};
    if (options->spirv_version)
        module.version = spirv_version_of(job, options->spirv_version);
    if (options->all)
        add_to_emission(session, text_of("*"), &module);
    each_query(session, options->queries.items, options->queries.count, add_to_emission, &module);
    if (session->all_ok && strcmp(options->emit_spirv, "-") == 0)
        print_text(job, write_module(session, &module));
    else if (session->all_ok)
        replace_file(job, options->emit_spirv, write_module(session, &module));
}

static void run(void *context)
{
    invocation *self = context;
    session *session = &self->session;
    const query_options options = parse_query_options(&self->job, self->arguments);
    if (options.notice) {
        print_text(&self->job, text_of(options.notice));
        return;
    }
    session->json = options.json;
    session->colour = wants_colour();
    session->library = load_library(self, &options);
    session->expand = options.expand;
    session->symbol_prefix = options.symbol_prefix;
    if (options.versus) {
        self->second = *session;
        set_up_profile(&self->second, &options.second);
        session->second = &self->second;
    }
    set_up_profile(session, &options.first);
    if (options.emit_spirv)
        refuse_to_overwrite_inputs(self, &options);
    if (options.versus)
        print_versus(session, options.queries.items, options.queries.count);
    else if (options.emit_spirv)
        emit_spirv(session, &options);
    else
        answer_queries(session, &options);
}

int main(int argc, char **argv)
{
    invocation self = {.arguments = argv + (argc > 0),
                       .session = {.job = &self.job, .all_ok = true}};
    const job_status status = run_program(&self.job, "builtin-query", run, &self);
    clb_library_free(self.library);
    if (status != JOB_OK)
        return EXIT_TROUBLE;
    return self.session.all_ok ? EXIT_SUCCESS : EXIT_REFUSED;
}

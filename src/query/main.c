/* builtin-query: load, set up a profile, answer. */
#include "ask.h"
#include "audit.h"
#include "base/bounds.h"
#include "cli/usage.h"
#include "clbuiltins/load.h"
#include "pattern.h"
#include "setup.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    job job;
    int argc;
    char **argv;
    clb_library *library;
    session session;
} invocation;

static const clb_tables *load_tables(invocation *self, const query_options *options)
{
    if (options->overlays.count == 0) {
        self->session.notes = clb_builtin_notes();
        return clb_builtins();
    }
    self->library = clb_load_overlays(options->overlays.items, options->overlays.count);
    if (clb_library_status(self->library) != CLB_LOAD_OK) {
        buffer_put(&self->job, &self->job.errors, clb_library_errors(self->library));
        job_abort(&self->job, JOB_INVALID);
    }
    self->session.notes = clb_library_notes(self->library);
    return clb_library_tables(self->library);
}

static bool wants_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    return (!no_colour || *no_colour == '\0') && isatty(STDOUT_FILENO);
}

static void run(void *context)
{
    invocation *self = context;
    session *session = &self->session;
    const query_options options = parse_query_options(&self->job, self->argc, self->argv);
    if (options.notice) {
        print_text(&self->job, text_of(options.notice));
        return;
    }
    session->json = options.json;
    session->colour = wants_colour();
    set_up_profile(session, load_tables(self, &options), &options);
    if (options.all)
        ask_pattern(session, text_of("--all"), "*");
    if (options.missing)
        print_missing(session, source_read(&self->job, options.missing, MAX_DUMP_BYTES));
    if (options.needs)
        print_needs(session, source_read(&self->job, options.needs, MAX_DUMP_BYTES));
    for (size_t index = 0; index < options.queries.count; index++) {
        const bool is_stdin = strcmp(options.queries.items[index], "-") == 0;
        session->is_lone = options.queries.count == 1 && !is_stdin;
        if (is_stdin)
            ask_lines(session);
        else
            ask(session, text_of(options.queries.items[index]));
    }
}

int main(int argc, char **argv)
{
    invocation self = {.argc = argc, .argv = argv, .session = {.job = &self.job, .all_ok = true}};
    const job_status status = run_program(&self.job, "builtin-query", run, &self);
    clb_library_free(self.library);
    if (status != JOB_OK)
        return EXIT_TROUBLE;
    return self.session.all_ok ? EXIT_SUCCESS : EXIT_REFUSED;
}

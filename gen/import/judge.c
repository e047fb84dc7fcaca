/* Asking the loader which declarations it accepts, so that its rules stand nowhere else.
 *
 * A trial is an overlay with one declaration a line. Each error refuses the declaration on its
 * line, and the trial runs again without it until it loads. */
#include "importer.h"
#include "load/load.h"

#include <stdlib.h>

#define TRIAL_PATH "<imported>"
#define LIBRARY_PATH "<library>"

/* Only overloads of one name bear on each other, so trials take whole names, about this many
 * overloads at a time. With the loader's limit on errors, that keeps the time linear. */
enum { BATCH_SIZE = 2000, TRIAL_COST = MAX_WORK / 1000 };

typedef struct {
    importer *import;
    buffer yaml;
    size_t scanned;              /* how much of `yaml` has its lines in `lines` */
    VECTOR(declaration *) lines; /* NULL where a line declares nothing */
    job loader;
} trial;

/* A source keeps an index in the memory of the job that reports on it, so a trial has its own. */
static void load_trial(void *context)
{
    trial *test = context;
    job *job = &test->loader;
    const catalog *library = &test->import->library->output;
    source **files = NEW(job, source *, library->sources.count + 1);
    for (size_t index = 0; index < library->sources.count; index++) {
        files[index] = source_of(job, LIBRARY_PATH, library->sources.items[index]->text);
        files[index]->is_bundled = true;
        files[index]->alias = library->sources.items[index]->alias;
    }
    files[library->sources.count] = source_of(job, TRIAL_PATH, buffer_text(&test->yaml));
    load_catalog(job, files, library->sources.count + 1);
}

static void free_loader(void *loader)
{
    job_free(loader);
}

/* Returns the loader's errors, which are "" if the YAML loads. */
static clb_text run_trial(trial *test)
{
    job *outer = test->import->job;
    spend(outer, test->import->dump.root->at, TRIAL_COST + test->yaml.count / 16);
    test->loader = (job){0};
    outer->release = free_loader;
    outer->resource = &test->loader;
    const job_status status = job_run(&test->loader, load_trial, test);
    if (status == JOB_NO_MEMORY)
        job_abort(outer, status);
    const clb_text errors = job_copy(outer, text_of(job_messages(&test->loader, CLB_ERROR)));
    job_release(outer);
    return errors;
}

static _Noreturn void fail_with(importer *import, clb_text errors)
{
    report_fatal(import->job, CLB_CODE_FORM, import->dump.root->at,
                 "these records do not load as one overlay: %s", errors.data);
}

/* Records that the next line is this declaration's. */
static void mark_line(void *context, declaration *written)
{
    trial *test = context;
    for (; test->scanned < test->yaml.count; test->scanned++) {
        if (test->yaml.items[test->scanned] == '\n')
            APPEND(test->import->job, test->lines, NULL);
    }
    test->lines.items[test->lines.count - 1] = written;
}

static void put_candidate(trial *test, candidate *tried)
{
    job *job = test->import->job;
    const group_keys *keys = &tried->record->keys;
    mark_line(test, &tried->prototype);
    buffer_printf(job, &test->yaml, "- {declare: \"%s\"", tried->prototype.text.data);
    if (tried->gate.count > 0)
        buffer_printf(job, &test->yaml, ", requires: \"%s\"", tried->gate.items);
    if (keys->waives.length > 0)
        buffer_printf(job, &test->yaml, ", waives: %s", keys->waives.data);
    buffer_put(job, &test->yaml, "}\n");
}

static void write_trial(trial *test, candidate *const *batch, size_t count)
{
    test->yaml.count = test->scanned = test->lines.count = 0;
    APPEND(test->import->job, test->lines, NULL);
    put_preamble(test->import, &test->yaml, mark_line, test);
    buffer_put(test->import->job, &test->yaml, "builtins:\n");
    for (size_t index = 0; index < count; index++) {
        if (!batch[index]->prototype.refusal)
            put_candidate(test, batch[index]);
    }
}

/* Returns the declaration that an error refuses, if that is a new one. */
static declaration *refuse(trial *test, const char *message, const char *cause)
{
    const size_t line = strtoul(message + strlen(TRIAL_PATH ":"), NULL, 10);
    declaration *blamed = line - 1 < test->lines.count ? test->lines.items[line - 1] : NULL;
    if (!blamed || blamed->refusal)
        return NULL;
    blamed->refusal = cause;
    return blamed;
}

/* Returns whether any declaration was refused. */
static bool refuse_all(trial *test, clb_text errors)
{
    static const char marker[] = ": error: ";
    declaration *last = NULL;
    size_t error_count = 0;
    bool has_refused = false;
    for (clb_text rest = errors; rest.data;) {
        const clb_text line = text_cut(&rest, '\n');
        if (text_starts_with(line, LIBRARY_PATH ":") && last) /* the other of a pair */
            last->meets_library = true;
        if (!text_starts_with(line, TRIAL_PATH ":"))
            continue;
        const char *message = job_copy(test->import->job, line).data;
        const char *cause = strstr(message, marker);
        if (cause && ++error_count > MAX_ERRORS) /* this only says that the loader has stopped */
            break;
        last = cause ? refuse(test, message, cause + strlen(marker)) : NULL;
        has_refused |= last != NULL;
    }
    return has_refused;
}

static void judge_batch(trial *test, candidate *const *batch, size_t count)
{
    for (;;) {
        write_trial(test, batch, count);
        const clb_text errors = run_trial(test);
        if (errors.length == 0)
            return;
        if (!refuse_all(test, errors))
            fail_with(test->import, errors);
    }
}

static int compare_candidates(const void *left, const void *right)
{
    const candidate *a = *(candidate *const *)left;
    const candidate *b = *(candidate *const *)right;
    const int order = strcmp(a->record->name.data, b->record->name.data);
    return order != 0 ? order : (a > b) - (a < b);
}

static trial *new_trial(importer *import)
{
    trial *test = NEW(import->job, trial, 1);
    test->import = import;
    return test;
}

void judge_declarations(importer *import)
{
    const size_t count = import->candidates.count;
    candidate **sorted = NEW(import->job, candidate *, count + 1);
    for (size_t index = 0; index < count; index++)
        sorted[index] = &import->candidates.items[index];
    qsort(sorted, count, sizeof(candidate *), compare_candidates);

    trial *test = new_trial(import);
    judge_batch(test, sorted, 0);
    for (size_t first = 0, end = 0; first < count; first = end) {
        end = first + BATCH_SIZE < count ? first + BATCH_SIZE : count;
        while (end < count &&
               clb_same_text(sorted[end]->record->name, sorted[end - 1]->record->name))
            end++;
        judge_batch(test, sorted + first, end - first);
    }
}

void judge_overlay(importer *import, clb_text yaml)
{
    check_limit(import->job, import->dump.root->at, yaml.length, MAX_YAML_BYTES,
                "bytes in the overlay");
    trial *test = new_trial(import);
    buffer_add(import->job, &test->yaml, yaml);
    const clb_text errors = run_trial(test);
    if (errors.length > 0)
        fail_with(import, errors);
}

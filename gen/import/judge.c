/* Asking the loader which declarations it accepts, so that its rules stand nowhere else.
 *
 * A trial is an overlay with one declaration a line. Each error refuses the declaration on its
 * line, and the trial runs again without it until it loads. */
#include "importer.h"
#include "load/load.h"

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
    const source *tried; /* `yaml`, in the loader's memory */
    uint32_t groups;     /* of facts, which do not bear on what is refused */
} trial;

/* A source keeps an index in the memory of the job that reports on it, so a trial has its own. */
static void load_trial(void *context)
{
    trial *test = context;
    job *job = &test->loader;
    const catalog *library = test->import->library;
    source **files = NEW(job, source *, library->sources.count + 1);
    for (size_t index = 0; index < library->sources.count; index++) {
        files[index] = source_of(job, LIBRARY_PATH, library->sources.items[index]->text);
        files[index]->is_bundled = true;
        files[index]->alias = library->sources.items[index]->alias;
    }
    files[library->sources.count] = source_of(job, TRIAL_PATH, buffer_text(&test->yaml));
    test->tried = files[library->sources.count];
    load_selected(job, files, library->sources.count + 1, test->groups);
}

static void free_loader(void *loader)
{
    job_free(loader);
}

/* Returns whether the YAML loads. The loader's diagnostics last until job_release. */
static bool run_trial(trial *test)
{
    job *outer = test->import->job;
    spend(outer, test->import->dump.root->at, TRIAL_COST + test->yaml.count / 16);
    test->loader = (job){0};
    outer->release = free_loader;
    outer->resource = &test->loader;
    const job_status status = job_run(&test->loader, load_trial, test);
    if (status == JOB_NO_MEMORY)
        job_abort(outer, status);
    return status == JOB_OK;
}

static _Noreturn void fail_trial(trial *test)
{
    report_fatal(test->import->job, CLB_CODE_FORM, test->import->dump.root->at,
                 "these records do not load as one overlay: %s",
                 job_messages(&test->loader, CLB_ERROR));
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
    mark_line(test, &tried->prototype);
    buffer_printf(job, &test->yaml, "- {declare: \"%s\"", tried->prototype.text.data);
    if (tried->gate.count > 0)
        buffer_printf(job, &test->yaml, ", requires: \"%s\"", tried->gate.items);
    if (tried->record->waives.length > 0)
        buffer_printf(job, &test->yaml, ", waives: %s", tried->record->waives.data);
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

/* The declaration that a diagnostic is about, unless there is none or it is refused already. */
static declaration *blamed_by(const trial *test, const diagnostic *found)
{
    const size_t line = found->at.line - (size_t)1;
    if (found->at.source != test->tried || line >= test->lines.count)
        return NULL;
    declaration *blamed = test->lines.items[line];
    return blamed && !blamed->refusal ? blamed : NULL;
}

/* The importer spells a prototype as clb_format does. */
static bool library_has(importer *import, const declaration *prototype)
{
    const clb_tables *tables = import->library->objects.tables;
    const char *end = strchr(prototype->text.data, '(');
    const char *start = end;
    while (start && clb_is_word(start[-1]))
        start--;
    clb_name name = 0;
    if (!start || !clb_name_find(tables, start, (size_t)(end - start), &name))
        return false;
    clb_iter all = clb_all_overloads(tables, name);
    for (clb_overload overload; clb_next(&all, &overload);) {
        import->scratch.count = 0;
        FORMAT(import->job, &import->scratch, clb_format, tables, overload);
        if (clb_same_text(buffer_text(&import->scratch), prototype->text))
            return true;
    }
    return false;
}

/* An overlay may repeat what the library has gained since its first release, with only a warning.
 */
static bool is_repeat(const trial *test, const diagnostic *found, const declaration *blamed)
{
    return found->code == CLB_CODE_DUPLICATE ||
           (found->code == CLB_CODE_REPLACED && library_has(test->import, blamed));
}

/* Returns whether any declaration was refused. An error past the limit only says that the loader
 * has stopped. */
static bool refuse_all(trial *test)
{
    size_t error_count = 0;
    bool has_refused = false;
    for (size_t index = 0; index < test->loader.diagnostics.count; index++) {
        const diagnostic *found = test->loader.diagnostics.items[index];
        const bool is_error = found->severity == CLB_ERROR;
        if (is_error && ++error_count > MAX_ERRORS)
            break;
        declaration *blamed = blamed_by(test, found);
        if (!blamed || !(is_error || is_repeat(test, found, blamed)))
            continue;
        blamed->refusal =
            format_text(test->import->job, "%s%s%s", found->message, AFTER_MESSAGE(found->hint))
                .data;
        blamed->meets_library = found->related.source && found->related.source != test->tried;
        blamed->repeats_library = blamed->meets_library && is_repeat(test, found, blamed);
        has_refused = true;
    }
    return has_refused;
}

static void judge_batch(trial *test, candidate *const *batch, size_t count)
{
    for (bool is_settled = false; !is_settled; job_release(test->import->job)) {
        write_trial(test, batch, count);
        const bool loads = run_trial(test);
        is_settled = !refuse_all(test);
        if (is_settled && !loads)
            fail_trial(test);
    }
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
    candidate *const *sorted = import->by_name;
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
    test->groups = CLB_WITH_ALL;
    if (!run_trial(test))
        fail_trial(test);
    job_release(import->job);
}

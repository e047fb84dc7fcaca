/* Finding the devices in a file of clinfo's, and choosing one. */
#include "setup.h"

#include <stdio.h>
#include <strings.h>

static const char expected[] = "the output of clinfo";

static clb_text name_of(const node *properties)
{
    const node *name = node_get(properties, "CL_DEVICE_NAME");
    return name ? name->text : text_of("");
}

/* libyaml would read a line break in a string as a space, and so cut a name in two. */
static void refuse_wrapped(job *job, const node *tree)
{
    if (tree->kind == NODE_TEXT && tree->last_line > tree->at.line)
        report_fatal(job, CLB_CODE_SYNTAX, tree->at, "a line was wrapped within this value");
    for (size_t index = 0; index < tree->count; index++)
        refuse_wrapped(job, entry_at(tree, index));
}

/* `devices` has an entry for each platform, which lists its own under `online` and `offline`. */
static void collect_devices(job *job, const node *tree, device_list *found)
{
    if (node_get(tree, "CL_DEVICE_NAME")) {
        APPEND(job, *found, tree);
        return;
    }
    for (size_t index = 0; index < tree->count; index++)
        collect_devices(job, entry_at(tree, index), found);
}

/* Higher for a better fit: a device's number, its whole name, a part of it, or none. */
static unsigned fit_of(job *job, const char *choice, size_t index, clb_text name)
{
    buffer number = {0};
    buffer_put_number(job, &number, index);
    if (strcmp(choice, number.items) == 0)
        return 3;
    const size_t length = strlen(choice);
    for (size_t at = 0; at + length <= name.length; at++) {
        if (strncasecmp(name.data + at, choice, length) == 0)
            return length == name.length ? 2 : 1;
    }
    return 0;
}

/* A diagnostic is one line, so this error and its list are written at once. */
static _Noreturn void refuse_choice(job *job, source *file, const device_list *found,
                                    const char *problem)
{
    const diagnostic error = {.code = CLB_CODE_FAILURE,
                              .severity = CLB_ERROR,
                              .at = {file, 0, 0},
                              .message = problem,
                              .hint = "choose one with --pick-device NUMBER:"};
    buffer out = {0};
    diagnostic_render(job, &out, &error);
    for (size_t index = 0; index < found->count && index < MAX_ERRORS; index++) {
        const clb_text name = name_of(found->items[index]);
        buffer_add_printable(job, &out, format_text(job, "  %zu  %.*s", index, QUOTED(name)));
        buffer_put(job, &out, "\n");
    }
    (void)fputs(out.items, stderr);
    job_abort(job, JOB_MISUSED);
}

/* Raw output also starts with a bracket, that of a tag such as [POCL/0]. */
static bool is_json(clb_text text)
{
    if (!text_starts_with(text, "["))
        return text_starts_with(text, "{");
    const clb_text inside = text_trim(text_skip(text, 1));
    return inside.length == 0 || strchr("{[]\"", *inside.data) != NULL;
}

typedef struct {
    job *job;
    source *file;
    device_list found;
} json_reading;

static void read_json(void *context)
{
    json_reading *self = context;
    const node *tree = tree_parse(self->job, self->file, TREE_JSON, MAX_YAML_BYTES);
    refuse_wrapped(self->job, tree);
    collect_devices(self->job, tree, &self->found);
}

/* clinfo does not always write valid JSON: it leaves some errors unquoted, and some bytes
 * unescaped. Its other forms have no such fault, so that is the hint. */
static device_list read_clinfo_json(job *job, source *file)
{
    json_reading reading = {.job = job, .file = file};
    if (job_run(job, read_json, &reading) == JOB_OK)
        return reading.found;
    if (job->status == JOB_INVALID)
        job->diagnostics.items[job->diagnostics.count - 1]->hint =
            "save the device with `clinfo --raw > FILE` instead";
    job_abort(job, job->status);
}

device_list find_devices(job *job, source *file)
{
    require_text(job, file, expected);
    const clb_text text = text_trim(text_without_bom(file->text));
    const device_list found =
        is_json(text) ? read_clinfo_json(job, file) : read_clinfo_text(job, file);
    if (found.count == 0)
        report_fatal(job, CLB_CODE_FORM, (place){file, 0, 0}, "the file %s" HINT "expected %s",
                     text.length > 0 ? "lists no device" : "is empty", expected);
    return found;
}

const node *pick_device(job *job, source *file, const char *choice)
{
    const device_list found = find_devices(job, file);
    const node *picked = NULL;
    unsigned best = 0;
    for (size_t index = 0; index < found.count; index++) {
        const unsigned fit = choice ? fit_of(job, choice, index, name_of(found.items[index])) : 1;
        if (fit >= best)
            picked = fit > best ? found.items[index] : NULL;
        best = fit > best ? fit : best;
    }
    if (!picked)
        refuse_choice(job, file, &found,
                      best == 0 ? "no device has that number or name"
                      : choice  ? "several devices have that name"
                                : "the file lists several devices");
    return picked;
}

#include "output.h"

#include "base/base.h"
#include "cli/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const output_file *file;
    const char *place; /* behind any symbolic link */
    char *draft;
    mode_t mode;
    bool has_draft;
} replacement;

static _Noreturn void fail_to_write(job *job, const char *path, int error)
{
    job_fail(job, JOB_UNWRITABLE, "cannot write '%s': %s", path, strerror(error));
}

static bool write_piece(void *descriptor, clb_text piece)
{
    while (piece.length > 0) {
        const ssize_t written = write(*(const int *)descriptor, piece.data, piece.length);
        if (written < 0)
            return false;
        piece = clb_slice(piece.data + written, piece.length - (size_t)written);
    }
    return true;
}

/* Closes the descriptor. Returns an errno value, or 0. */
static int write_and_close(int descriptor, content text)
{
    if (descriptor < 0)
        return errno;
    const int error = content_visit(text, write_piece, &descriptor) ? 0 : errno;
    return close(descriptor) != 0 && error == 0 ? errno : error;
}

static bool comes_next(void *stream, clb_text piece)
{
    char old[BUFSIZ];
    for (size_t at = 0; at < piece.length; at += sizeof old) {
        const size_t length = piece.length - at < sizeof old ? piece.length - at : sizeof old;
        if (fread(old, 1, length, stream) != length || memcmp(old, piece.data + at, length) != 0)
            return false;
    }
    return true;
}

static bool holds_text(const output_file *file)
{
    FILE *stream = fopen(file->path, "rb");
    if (!stream)
        return false;
    const bool same = content_visit(file->text, comes_next, stream) && getc(stream) == EOF;
    (void)fclose(stream);
    return same;
}

/* The one spelling of a file, behind any symbolic link, even if only its folder exists. */
static const char *place_of(job *job, const char *path)
{
    char *resolved = NEW(job, char, PATH_MAX);
    if (realpath(path, resolved))
        return resolved;
    const char *slash = strrchr(path, '/');
    const char *folder = slash ? job_copy(job, text_between(path, slash + 1)).data : ".";
    return realpath(folder, resolved)
               ? format_text(job, "%s/%s", resolved, slash ? slash + 1 : path).data
               : path;
}

bool is_same_place(job *job, const char *path, const char *other)
{
    return strcmp(place_of(job, path), place_of(job, other)) == 0;
}

/* Returns false if nothing is left to do: the text is there, or the file is a device or a pipe. */
static bool plan_replacement(job *job, const output_file *file, replacement *plan)
{
    struct stat old;
    const bool exists = stat(file->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        const int error = write_and_close(open(file->path, O_WRONLY), file->text);
        if (error != 0)
            fail_to_write(job, file->path, error);
        return false;
    }
    if (file->only_if_changed && holds_text(file))
        return false;
    const mode_t mask = umask(0);
    umask(mask);
    const char *place = place_of(job, file->path);
    const char *slash = strrchr(place, '/');
    buffer draft = {0};
    buffer_printf(job, &draft, "%.*s.builtin.XXXXXX", slash ? (int)(slash + 1 - place) : 0, place);
    *plan =
        (replacement){file, place, draft.items, exists ? old.st_mode & 0777 : 0666 & ~mask, false};
    return true;
}

static int write_draft(replacement *plan)
{
    const int descriptor = mkstemp(plan->draft);
    plan->has_draft = descriptor >= 0;
    if (plan->has_draft)
        (void)fchmod(descriptor, plan->mode); /* some file systems have no modes */
    return write_and_close(descriptor, plan->file->text);
}

static bool is_interrupted(void)
{
    static const int stopping[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t pending;
    sigpending(&pending);
    for (size_t index = 0; index < COUNT(stopping); index++) {
        struct sigaction action;
        sigaction(stopping[index], NULL, &action);
        if (sigismember(&pending, stopping[index]) && action.sa_handler != SIG_IGN)
            return true;
    }
    return false;
}

/* While a draft exists, signals wait and nothing is allocated, so nothing can leave it behind. */
void replace_files(job *job, const output_file *files, size_t count)
{
    replacement plans[MAX_OUTPUT_FILES];
    size_t planned = 0;
    for (size_t index = 0; index < count; index++)
        planned += plan_replacement(job, &files[index], &plans[planned]);

    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int error = 0;
    const char *culprit = NULL;
    for (size_t index = 0; index < planned && error == 0; index++) {
        culprit = plans[index].file->path;
        error = write_draft(&plans[index]);
    }
    if (culprit && error == 0 && is_interrupted())
        error = EINTR;
    for (size_t index = 0; index < planned; index++) {
        if (error == 0 && rename(plans[index].draft, plans[index].place) != 0) {
            error = errno;
            culprit = plans[index].file->path;
        }
        if (error != 0 && plans[index].has_draft)
            unlink(plans[index].draft);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (error != 0)
        fail_to_write(job, culprit, error);
}

static bool print_piece(void *job, clb_text piece)
{
    print_text(job, piece);
    return true;
}

void print_content(job *job, content text)
{
    if (!content_visit(text, print_piece, job))
        job_fail(job, JOB_UNWRITABLE, "cannot read the output back: %s", strerror(errno));
}

void refuse_to_overwrite(job *job, const char *path, const char *const *inputs, size_t count)
{
    struct stat output;
    if (stat(path, &output) != 0 || !S_ISREG(output.st_mode))
        return;
    for (size_t index = 0; index < count; index++) {
        struct stat input;
        if (stat(inputs[index], &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            job_fail(job, JOB_MISUSED, "will not write '%s', which is also an input", path);
    }
}

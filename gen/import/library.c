#include "library.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#define FOLDER_VARIABLE "CLBUILTINS_DATA"

typedef VECTOR(const char *) paths;

static const char *data_folder(job *job)
{
    const char *chosen = getenv(FOLDER_VARIABLE);
    if (chosen && *chosen != '\0')
        return chosen;
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        job_fail(job, JOB_UNREADABLE, "set " FOLDER_VARIABLE " to the folder of builtins.yaml");
    const clb_text folder = text_between(program, strrchr(program, '/'));
    return format_text(job, "%.*s/../share/clbuiltins", WHOLE(folder)).data;
}

static void close_folder(void *folder)
{
    closedir(folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* In the order in which the build loads them. There may be none. */
static paths overlays_in(job *job, const char *path)
{
    paths found = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return found;
    job->release = close_folder;
    job->resource = folder;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *suffix = strrchr(entry->d_name, '.');
        if (*entry->d_name != '.' && suffix && strcmp(suffix, ".yaml") == 0)
            APPEND(job, found, format_text(job, "%s/%s", path, entry->d_name).data);
    }
    job_release(job);
    if (found.count > 0)
        qsort(found.items, found.count, sizeof(const char *), compare_paths);
    return found;
}

import_library read_shipped_library(job *job)
{
    const char *folder = data_folder(job);
    const char *core = format_text(job, "%s/builtins.yaml", folder).data;
    if (access(core, F_OK) != 0)
        job_fail(job, JOB_UNREADABLE,
                 "an import needs the library, and there is no %s" HINT "set " FOLDER_VARIABLE
                 " to its folder",
                 core);
    const paths overlays = overlays_in(job, format_text(job, "%s/vendor", folder).data);
    source **files = NEW(job, source *, overlays.count + 1);
    for (size_t index = 0; index <= overlays.count; index++)
        files[index] =
            source_read(job, index == 0 ? core : overlays.items[index - 1], MAX_YAML_BYTES);
    return (import_library){files, overlays.count + 1};
}

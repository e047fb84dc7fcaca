/* The loader's public face. builtin-gen does not link this, for it is what embeds the YAML. */
#include "base/file.h"
#include "clbuiltins/load.h"
#include "embedded.h"
#include "load.h"

#include <stdlib.h>

struct clb_library {
    job job;
    size_t embedded_count;
    const char *const *paths;
    size_t path_count;
    const catalog *catalog;
    const char *errors, *warnings;
};

static void load(void *context)
{
    clb_library *library = context;
    job *job = &library->job;
    VECTOR(source *) files = {0};
    for (size_t index = 0; index < library->embedded_count; index++) {
        const embedded_file *file = &embedded_files[index];
        source *bundled = source_of(job, file->path, clb_slice(file->text, file->length));
        bundled->is_bundled = true;
        bundled->alias = file->is_included ? file->path : NULL;
        APPEND(job, files, bundled);
    }
    for (size_t index = 0; index < library->path_count; index++)
        APPEND(job, files, source_read(job, library->paths[index], MAX_YAML_BYTES));
    if (files.count == 0)
        job_fail(job, JOB_UNREADABLE, "there is no file to load");
    library->catalog = load_catalog(job, files.items, files.count);
}

static clb_library *load_library(size_t embedded_count, const char *const *paths, size_t count)
{
    clb_library *library = malloc(sizeof *library);
    if (library) {
        *library =
            (clb_library){.embedded_count = embedded_count, .paths = paths, .path_count = count};
        job_run(&library->job, load, library);
        library->warnings = job_messages(&library->job, CLB_WARNING);
        library->errors = job_messages(&library->job, CLB_ERROR);
    }
    return library;
}

clb_library *clb_load_overlays(const char *const *paths, size_t count)
{
    return load_library(embedded_file_count, paths, count);
}

clb_library *clb_load_files(const char *const *paths, size_t count)
{
    return load_library(0, paths, count);
}

clb_load_status clb_library_status(const clb_library *library)
{
    static const clb_load_status statuses[] = {[JOB_OK] = CLB_LOAD_OK,
                                               [JOB_INVALID] = CLB_LOAD_INVALID,
                                               [JOB_UNREADABLE] = CLB_LOAD_UNREADABLE,
                                               [JOB_NO_MEMORY] = CLB_LOAD_NO_MEMORY};
    return library ? statuses[library->job.status] : CLB_LOAD_NO_MEMORY;
}

const char *clb_library_errors(const clb_library *library)
{
    return library ? library->errors : job_messages(&(job){.status = JOB_NO_MEMORY}, CLB_ERROR);
}

const char *clb_library_warnings(const clb_library *library)
{
    return library ? library->warnings : "";
}

static clb_place public_place(place at)
{
    return (clb_place){at.source ? at.source->path : NULL, at.line, at.column};
}

bool clb_library_diagnostic(const clb_library *library, size_t index, clb_diagnostic *found)
{
    if (!library || index >= library->job.diagnostics.count)
        return false;
    const diagnostic *record = library->job.diagnostics.items[index];
    *found = (clb_diagnostic){record->code,
                              record->severity,
                              public_place(record->at),
                              record->message,
                              record->hint,
                              public_place(record->related),
                              record->note,
                              {NULL}};
    return true;
}

#define OBJECT_ACCESSOR(name, type, function, arrays)                                              \
    const type *clb_library_##name(const clb_library *library)                                     \
    {                                                                                              \
        return clb_library_status(library) == CLB_LOAD_OK ? library->catalog->objects.name : NULL; \
    }
CLB_OBJECTS(OBJECT_ACCESSOR)

void clb_library_free(clb_library *library)
{
    if (library)
        job_free(&library->job);
    free(library);
}

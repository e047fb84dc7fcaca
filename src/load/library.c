/* The loader's public face. builtin-gen does not link this, for it is what embeds the YAML. */
#include "clbuiltins/load.h"
#include "embedded.h"
#include "load.h"

#include <stdlib.h>

struct clb_library {
    job job;
    size_t embedded_count;
    const char *const *paths;
    size_t path_count;
    load_wishes wishes;
    const catalog *catalog;
    const char *errors, *warnings;
};

static void load(void *context)
{
    clb_library *library = context;
    job *job = &library->job;
    const size_t count = library->embedded_count + library->path_count;
    if (count == 0)
        job_fail(job, JOB_UNREADABLE, "there is no file to load");
    source **files = NEW(job, source *, count);
    for (size_t index = 0; index < library->embedded_count; index++) {
        const embedded_file *file = &embedded_files[index];
        source *bundled = files[index] =
            source_of(job, file->path, clb_slice(file->text, file->length));
        bundled->is_bundled = true;
        bundled->alias = file->is_included ? file->path : NULL;
        bundled->original = file->original ? files[file->original - 1] : NULL;
        bundled->functions = file->functions;
    }
    for (size_t index = 0; index < library->path_count; index++)
        files[library->embedded_count + index] =
            source_read(job, library->paths[index], MAX_YAML_BYTES);
    /* The notes of an image function follow from its instruction. */
    if (library->wishes.packed & CLB_WITH(CLB_GROUP_NOTES))
        library->wishes.checked |= CLB_WITH(CLB_GROUP_INSTRUCTIONS);
    library->catalog = load_part(job, files, count, library->wishes);
}

static clb_library *load_library(clb_library request)
{
    clb_library *library = malloc(sizeof *library);
    if (!library)
        return NULL;
    *library = request;
    job *job = &library->job;
    job_run(job, load, library);
    library->warnings = job_messages(job, CLB_WARNING);
    library->errors = job_messages(job, CLB_ERROR);
    return library;
}

static clb_library *load_on_builtins(const char *const *paths, size_t count, load_wishes wishes)
{
    return load_library((clb_library){.embedded_count = embedded_file_count,
                                      .paths = paths,
                                      .path_count = count,
                                      .wishes = wishes});
}

clb_library *clb_load_selected(const char *const *paths, size_t count, uint32_t groups)
{
    return load_on_builtins(paths, count, (load_wishes){.packed = groups});
}

clb_library *clb_load_additions(const char *const *paths, size_t count, uint32_t groups)
{
    return load_on_builtins(paths, count, (load_wishes){.packed = groups, .only_additions = true});
}

clb_library *clb_load_for_name(const char *const *paths, size_t count, const char *name,
                               size_t length)
{
    return load_on_builtins(paths, count,
                            (load_wishes){CLB_WITH_ALL, 0, length > 0, clb_slice(name, length)});
}

clb_library *clb_load_overlays(const char *const *paths, size_t count)
{
    return clb_load_selected(paths, count, CLB_WITH_ALL);
}

clb_library *clb_load_files(const char *const *paths, size_t count)
{
    return load_library(
        (clb_library){.paths = paths, .path_count = count, .wishes.packed = CLB_WITH_ALL});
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

const char *clb_library_file(const clb_library *library, size_t index)
{
    if (clb_library_status(library) != CLB_LOAD_OK)
        return NULL;
    for (size_t at = 0; at < library->catalog->sources.count; at++) {
        const source *file = library->catalog->sources.items[at];
        if (file->is_on_disk && index-- == 0)
            return file->path;
    }
    return NULL;
}

clb_objects clb_library_objects(const clb_library *library)
{
    return clb_library_status(library) == CLB_LOAD_OK ? library->catalog->objects
                                                      : (clb_objects){0};
}

#define OBJECT_ACCESSOR(name, type, function, arrays)                                              \
    const type *clb_library_##name(const clb_library *library)                                     \
    {                                                                                              \
        return clb_library_objects(library).name;                                                  \
    }
CLB_OBJECTS(OBJECT_ACCESSOR)

void clb_library_free(clb_library *library)
{
    if (library)
        job_free(&library->job);
    free(library);
}

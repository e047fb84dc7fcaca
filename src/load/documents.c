#include "documents.h"

#include "base/base.h"
#include "yaml/yaml_tree.h"

#include <errno.h>
#include <sys/stat.h>

enum { NEWEST_FORMAT = 1 };

typedef struct {
    job *job;
    document_list roots;
    map seen; /* the files on disk that have been read, by device and inode */
    uint32_t unit;
} reader;

static void check_format(job *job, const node *root)
{
    const node *format = node_get(root, "format");
    uint32_t number = 0;
    if (!format)
        report(job, CLB_CODE_FORM, root->at,
               "the file does not say which format it is in" HINT "start it with 'format: %d'",
               NEWEST_FORMAT);
    else if (expect_number(job, format, &number, "'format', as in 'format: 1',") && number == 0)
        report(job, CLB_CODE_FORM, format->at, "there is no format 0" HINT "write 'format: %d'",
               NEWEST_FORMAT);
    if (number > NEWEST_FORMAT)
        report_fatal(job, CLB_CODE_FORM, format->at,
                     "format %u is newer than this release, which reads format %d" HINT
                     "upgrade clbuiltins",
                     number, NEWEST_FORMAT);
}

/* Returns whether this is the first time. */
static bool mark_seen(reader *self, const struct stat *file)
{
    const uint64_t key[] = {file->st_dev, file->st_ino};
    bool is_new = false;
    map_get(self->job, &self->seen, 0, BYTES(key), &is_new);
    return is_new;
}

static void read_document(reader *self, source *file, size_t depth);

/* A path is relative to the folder of the file that holds it. A file is included only once. */
static void include(reader *self, const node *name, size_t depth)
{
    job *job = self->job;
    const source *outer = name->at.source;
    if (!outer->is_on_disk)
        report_fatal(job, CLB_CODE_FORM, name->at, "only a file on disk can include another");
    check_limit(job, name->at, depth, MAX_NESTING, "levels of files that include others");
    check_limit(job, name->at, self->seen.entries.count, MAX_FILES, "files");
    const char *slash = strrchr(outer->path, '/');
    const clb_text folder = slash ? text_between(outer->path, slash + 1) : text_of("./");
    const char *path = *name->text.data == '/'
                           ? name->text.data
                           : format_text(job, "%.*s%s", WHOLE(folder), name->text.data).data;
    struct stat status;
    const bool is_there = stat(path, &status) == 0;
    if (!is_there || !S_ISREG(status.st_mode))
        report_fatal(job, CLB_CODE_FAILURE, name->at, "cannot include '%s': %s", path,
                     is_there ? "it is not a regular file" : strerror(errno));
    if (!mark_seen(self, &status))
        return;
    source *file = source_read(job, path, MAX_YAML_BYTES);
    spend(job, name->at, file->text.length);
    file->alias = name->text.data;
    read_document(self, file, depth + 1);
}

static void read_document(reader *self, source *file, size_t depth)
{
    job *job = self->job;
    file->unit = self->unit;
    const node *root = tree_parse(job, file, TREE_YAML, MAX_YAML_BYTES);
    if (root->kind != NODE_MAP)
        report_fatal(job, CLB_CODE_FORM, root->at,
                     "expected keys such as 'format: %d' and 'builtins:', each with a space or a "
                     "new line after its colon",
                     NEWEST_FORMAT);
    check_format(job, root);
    const node *names = file->is_bundled ? NULL : node_get(root, "include");
    for (size_t index = 0; names && names->kind != NODE_NULL && index < item_count(names);
         index++) {
        if (expect(job, item_at(names, index), NODE_TEXT, "a file's name"))
            include(self, item_at(names, index), depth);
    }
    APPEND(job, self->roots, root);
}

document_list read_documents(job *job, source *const *files, size_t count)
{
    reader self = {.job = job};
    for (size_t index = 0; index < count; index++) {
        struct stat status;
        if (files[index]->is_on_disk && stat(files[index]->path, &status) == 0)
            mark_seen(&self, &status);
        read_document(&self, files[index], 0);
        self.unit += files[index]->alias == NULL;
    }
    return self.roots;
}

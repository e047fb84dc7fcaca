#include "documents.h"

#include <errno.h>
#include <sys/stat.h>

enum { NEWEST_FORMAT = 1 };

typedef struct {
    const node *root;
    uint32_t unit; /* the last that has the file */
} seen_file;

typedef struct {
    job *job;
    document_list documents;
    bool is_partial, has_bundle;
    VECTOR(seen_file *) seen;
    map inodes; /* of the files on disk that have been read, in the same order */
    uint32_t unit;
} reader;

static const char *const optional_keys[OPTIONAL_SECTIONS] = {"enumerations", "spirv", "annotate",
                                                             "describe", "builtins"};

optional_section optional_section_of(const char *key)
{
    optional_section section = 0;
    while (section < OPTIONAL_SECTIONS && strcmp(optional_keys[section], key) != 0)
        section++;
    return section;
}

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

static seen_file *find_seen(reader *self, const struct stat *file)
{
    const uint64_t key[] = {file->st_dev, file->st_ino};
    const uint32_t index = map_intern(self->job, &self->inodes, BYTES(key));
    if (index == self->seen.count) {
        seen_file *unread = NEW(self->job, seen_file, 1);
        APPEND(self->job, self->seen, unread);
    }
    return self->seen.items[index];
}

static void read_document(reader *self, source *file, seen_file *seen, size_t depth);

/* A path is relative to the folder of the file that holds it. */
static void include(reader *self, const node *name, size_t depth)
{
    job *job = self->job;
    const source *outer = name->at.source;
    if (!outer->is_on_disk)
        report_fatal(job, CLB_CODE_FORM, name->at, "only a file on disk can include another");
    check_limit(job, name->at, depth, MAX_NESTING, "levels of files that include others");
    check_limit(job, name->at, self->seen.count, MAX_FILES, "files");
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
    seen_file *seen = find_seen(self, &status);
    if (seen->root && seen->unit == self->unit)
        return;
    source *file =
        seen->root ? source_of(job, path, text_of("")) : source_read(job, path, MAX_YAML_BYTES);
    spend(job, name->at, file->text.length + 64);
    file->alias = name->text.data;
    read_document(self, file, seen, depth + 1);
}

static void include_all(reader *self, const node *root, size_t depth)
{
    const node *names = root->at.source->is_bundled ? NULL : node_get(root, "include");
    for (size_t index = 0; names && names->kind != NODE_NULL && index < item_count(names);
         index++) {
        if (expect(self->job, item_at(names, index), NODE_TEXT, "a file's name"))
            include(self, item_at(names, index), depth);
    }
}

static void read_document(reader *self, source *file, seen_file *seen, size_t depth)
{
    job *job = self->job;
    file->unit = self->unit;
    if (seen->root) { /* an earlier unit has read it, so here it is empty */
        file->original = seen->root->at.source;
        file->text = text_of("format: 1\n");
    }
    document read = {.file = file};
    clb_text text = file->text;
    if (self->is_partial && file->is_bundled == self->has_bundle)
        text = cut_sections(job, text, optional_keys,
                            file->is_bundled ? OPTIONAL_SECTIONS : SECTION_BUILTINS, read.cut);
    const node *root = read.root = tree_parse_part(job, file, text);
    if (root->kind != NODE_MAP)
        report_fatal(job, CLB_CODE_FORM, root->at,
                     "expected keys such as 'format: %d' and 'builtins:', each with a space or a "
                     "new line after its colon",
                     NEWEST_FORMAT);
    check_format(job, root);
    *seen = (seen_file){seen->root ? seen->root : root, self->unit};
    include_all(self, seen->root, depth);
    file->index = (uint32_t)self->documents.count;
    APPEND(job, self->documents, read);
}

document_list read_documents(job *job, source *const *files, size_t count, bool is_partial)
{
    reader self = {.job = job, .is_partial = is_partial, .has_bundle = files[0]->is_bundled};
    for (size_t index = 0; index < count; index++) {
        struct stat status;
        const bool is_there = files[index]->is_on_disk && stat(files[index]->path, &status) == 0;
        seen_file *seen = is_there ? find_seen(&self, &status) : NEW(job, seen_file, 1);
        if (seen->root &&
            !seen->root->at.source->alias) /* what the user names twice is read twice */
            seen->root = NULL;
        read_document(&self, files[index], seen, 0);
        self.unit += files[index]->alias == NULL;
    }
    return self.documents;
}

const node *parse_cut_section(job *job, document *from, optional_section section)
{
    if (!from->parsed[section])
        from->parsed[section] =
            node_get(parse_section(job, from->file, from->cut[section]), optional_keys[section]);
    return from->parsed[section];
}

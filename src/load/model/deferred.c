#include "model.h"

typedef struct deferral {
    void (*read)(model *model, void *declaration); /* NULL once it has been called */
    void *declaration;
    source *file;
    uint32_t previous; /* the declaration of this name before it, plus 1 */
} deferral;

void defer(model *model, clb_text name, void read(struct model *model, void *declaration),
           const void *declaration, size_t size)
{
    job *job = model->job;
    map_entry *last = map_get(job, &model->deferred_names, 0, name, NULL);
    void *copy = memcpy(job_alloc(job, 1, size), declaration, size);
    APPEND(job, model->deferred, (deferral){read, copy, model->file, last->value});
    last->value = (uint32_t)model->deferred.count;
}

static deferral *first_unread(const model *model, clb_text name)
{
    const map_entry *last = map_find(&model->deferred_names, 0, name);
    deferral *first = NULL;
    for (uint32_t next = last ? last->value : 0; next != 0; model->job->work++) {
        deferral *each = &model->deferred.items[next - 1];
        first = each->read ? each : first;
        next = each->previous;
    }
    return first;
}

const source *file_that_defers(const model *model, clb_text name)
{
    const deferral *first = first_unread(model, name);
    return first ? first->file : NULL;
}

static void read_one(model *model, deferral *unread)
{
    const deferral taken = *unread;
    source *const outer = model->file;
    unread->read = NULL;
    model->file = taken.file;
    taken.read(model, taken.declaration);
    model->file = outer;
}

void read_early(model *model, clb_text name, place at)
{
    for (deferral *first; (first = first_unread(model, name));) {
        check_limit(model->job, at, ++model->depth, MAX_NESTING,
                    "levels of declarations that need later ones");
        spend(model->job, at, 1);
        read_one(model, first);
        model->depth--;
    }
}

void read_deferred(model *model)
{
    for (size_t index = 0; index < model->deferred.count; index++) {
        if (model->deferred.items[index].read)
            read_one(model, &model->deferred.items[index]);
    }
    model->deferred.count = 0;
    model->deferred_names = (map){0};
}

#include "base.h"

#include <stdlib.h>
#include <string.h>

/* A small vector grows faster, since room that is never touched costs nothing. */
enum { CHUNK_SIZE = 32 * 1024, SMALL_VECTOR = 256 * 1024 };

struct job_block {
    job_block *previous, *next;
    max_align_t data[];
};

job_status job_run(job *job, void work(void *context), void *context)
{
    jmp_buf here;
    jmp_buf *outer = job->way_out;
    job->way_out = &here;
    if (setjmp(here) == 0)
        work(context);
    job->way_out = outer;
    return job->status;
}

void job_release(job *job)
{
    if (job->release)
        job->release(job->resource);
    job->release = NULL;
}

_Noreturn void job_abort(job *job, job_status status)
{
    job_release(job);
    job->status = status;
    longjmp(*job->way_out, 1);
}

/* What a mark holds, so that the rest of the chunk in use is not lost to it. */
typedef struct {
    char *spare;
    size_t spare_size;
} mark_data;

void job_rewind(job *job, const job_block *mark)
{
    mark_data before = {0};
    if (mark)
        memcpy(&before, mark->data, sizeof before);
    for (bool is_mark = false; job->blocks && !is_mark;) {
        job_block *block = job->blocks;
        is_mark = block == mark;
        job->blocks = block->next;
        free(block);
    }
    if (job->blocks)
        job->blocks->previous = NULL;
    job->spare = before.spare;
    job->spare_size = before.spare_size;
}

void job_free(job *job)
{
    job_release(job);
    job_rewind(job, NULL);
    *job = (struct job){0};
}

/* Resizes a block, or makes one if `data` is NULL. */
static void *resize_block(job *job, void *data, size_t count, size_t size)
{
    if (count > SIZE_MAX / 4 / size)
        job_abort(job, JOB_NO_MEMORY);
    job_block *old = data ? (job_block *)((char *)data - offsetof(job_block, data)) : NULL;
    job_block *block = realloc(old, sizeof *block + count * size);
    if (!block)
        job_abort(job, JOB_NO_MEMORY);
    if (!data)
        *block = (job_block){.next = job->blocks};
    *(block->previous ? &block->previous->next : &job->blocks) = block;
    if (block->next)
        block->next->previous = block;
    return block->data;
}

const job_block *job_mark(job *job)
{
    mark_data *saved = resize_block(job, NULL, 1, sizeof *saved);
    *saved = (mark_data){job->spare, job->spare_size};
    return job->blocks;
}

static void *take(job *job, size_t count, size_t size)
{
    if (count > CHUNK_SIZE / 4 || count * size > CHUNK_SIZE / 4)
        return resize_block(job, NULL, count, size);
    const size_t bytes =
        (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if (!job->spare || bytes > job->spare_size) {
        job->spare = resize_block(job, NULL, CHUNK_SIZE, 1);
        job->spare_size = CHUNK_SIZE;
    }
    char *memory = job->spare;
    job->spare += bytes;
    job->spare_size -= bytes;
    return memory;
}

void *job_alloc(job *job, size_t count, size_t size)
{
    return memset(take(job, count, size), 0, count * size);
}

clb_text job_copy(job *job, clb_text text)
{
    char *copy = take(job, text.length + 1, 1);
    if (text.length > 0)
        memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return (clb_text){copy, text.length};
}

void *job_grow(job *job, void *items, size_t needed, size_t *capacity, size_t size)
{
    const size_t larger = *capacity < 4 ? 8 : *capacity * (*capacity * size < SMALL_VECTOR ? 4 : 2);
    const size_t count = needed > larger ? needed : larger;
    items = resize_block(job, items, count, size);
    *capacity = count;
    return items;
}

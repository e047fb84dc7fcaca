/* One piece of work: the memory that it owns and the diagnostics that it has collected.
 *
 * Everything is freed together, so no caller checks an allocation or frees one. Running out of
 * memory, like passing a limit, leaves through job_run. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include "clbuiltins/clbuiltins.h"

#include <setjmp.h>

typedef enum {
    JOB_OK,
    JOB_INVALID,     /* the input has errors */
    JOB_MISUSED,     /* the command line is wrong */
    JOB_UNREADABLE,  /* an input cannot be read */
    JOB_UNWRITABLE,  /* an output cannot be written */
    JOB_TOOL_FAILED, /* another program could not be run, or failed */
    JOB_NO_MEMORY
} job_status;

#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* The text is followed by a NUL once anything has been added. */
typedef VECTOR(char) buffer;

typedef struct job_block job_block;

typedef struct job {
    job_status status;
    const char *program; /* starts the diagnostics that have no place; NULL in a library */
    VECTOR(struct diagnostic *) diagnostics;
    size_t error_count, warning_count;
    struct map *reported; /* the place and format of each diagnostic, to report it once */
    uint64_t work;

    job_block *blocks;
    char *spare;
    size_t spare_size;
    jmp_buf *way_out;
    void (*release)(void *resource); /* for the one resource that is not the job's own memory */
    void *resource;
} job;

/* Runs `work` and returns the job's status. A job starts zeroed, and may run several times. */
job_status job_run(job *job, void work(void *context), void *context);
_Noreturn void job_abort(job *job, job_status status);
void job_release(job *job);
void job_free(job *job);

/* Frees all that was allocated since the mark, and the mark. A vector that was empty at the mark
 * must not be used again. */
const job_block *job_mark(job *job);
void job_rewind(job *job, const job_block *mark);

/* Zeroed. */
void *job_alloc(job *job, size_t count, size_t size);
#define NEW(job, type, count) ((type *)job_alloc(job, count, sizeof(type)))

/* A copy with a NUL after it. */
clb_text job_copy(job *job, clb_text text);

void *job_grow(job *job, void *items, size_t needed, size_t *capacity, size_t size);

/* NOLINTBEGIN(bugprone-sizeof-expression): a vector's items may be pointers */
#define RESERVE(job, vector, extra)                                                                \
    ((vector).count + (extra) > (vector).capacity                                                  \
         ? (void)((vector).items = job_grow(job, (vector).items, (vector).count + (extra),         \
                                            &(vector).capacity, sizeof *(vector).items))           \
         : (void)0)
/* NOLINTEND(bugprone-sizeof-expression) */

/* The value must not itself append to the vector. */
#define APPEND(job, vector, ...)                                                                   \
    (RESERVE(job, vector, 1), (vector).items[(vector).count] = __VA_ARGS__, (void)(vector).count++)

#define COUNT(array) (sizeof(array) / sizeof *(array))

#endif

/* Threads that share one profile, and each load the library, for ThreadSanitizer to watch. */
#include "clbuiltins/load.h"

#include <pthread.h>
#include <stdio.h>

enum { THREADS = 4, NAME_STEP = 7 };

typedef struct {
    const clb_profile *profile;
    size_t sum;
} worker;

static size_t use_overload(const clb_profile *profile, clb_overload overload)
{
    char text[1024];
    const clb_arg wrong[] = {{.type = clb_describe(profile->tables, overload).returns}};
    const clb_call call = {clb_name_text(profile->tables, overload.name), wrong, 1};
    size_t sum = clb_explain(profile, &call, text, sizeof text);
    sum += clb_format_named(profile->tables, clb_builtin_notes(), overload, text, sizeof text);
    const size_t length = clb_mangle(profile, overload, text, sizeof text);
    return sum + clb_demangle(profile, text, length, &overload);
}

static void *work(void *context)
{
    worker *self = context;
    const clb_tables *tables = self->profile->tables;
    for (clb_name name = 0; name < clb_name_count(tables); name += NAME_STEP) {
        clb_iter iter = clb_all_overloads(tables, name);
        clb_overload overload;
        if (clb_next(&iter, &overload))
            self->sum += use_overload(self->profile, overload);
    }
    clb_library *library = clb_load_overlays(NULL, 0);
    self->sum += clb_name_count(clb_library_tables(library));
    clb_library_free(library);
    return NULL;
}

int main(void)
{
    clb_profile profile;
    clb_profile_init(&profile, clb_builtins(), 120, 0);
    pthread_t threads[THREADS];
    worker workers[THREADS];
    for (size_t index = 0; index < THREADS; index++) {
        workers[index] = (worker){&profile, 0};
        if (pthread_create(&threads[index], NULL, work, &workers[index]) != 0)
            return 1;
    }
    int agreeing = 0;
    for (size_t index = 0; index < THREADS; index++) {
        pthread_join(threads[index], NULL);
        agreeing += workers[index].sum == workers[0].sum;
    }
    printf("%d threads agree\n", agreeing);
    return 0;
}

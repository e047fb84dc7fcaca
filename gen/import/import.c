/* The steps of an import, in order. */
#include "importer.h"
#include "load/load.h"

#include <stdlib.h>

static int compare_candidates(const void *left, const void *right)
{
    const candidate *a = *(candidate *const *)left;
    const candidate *b = *(candidate *const *)right;
    if (a->record->name_rank != b->record->name_rank)
        return a->record->name_rank < b->record->name_rank ? -1 : 1;
    return (a > b) - (a < b);
}

static void sort_candidates(importer *import)
{
    import->by_name = NEW(import->job, candidate *, import->candidates.count + 1);
    for (size_t index = 0; index < import->candidates.count; index++)
        import->by_name[index] = &import->candidates.items[index];
    qsort(import->by_name, import->candidates.count, sizeof(candidate *), compare_candidates);
}

void import_tblgen(job *job, source *dump, import_library library, buffer *out, buffer *warnings)
{
    importer import = {.job = job, .dump = dump_open(job, dump)};
    const record_list builtins = dump_instances(&import.dump, "Builtin");
    import.core = load_selected(job, library.files, 1, 0)->objects.tables;
    import.library = load_selected(job, library.files, library.count, 0);
    index_types(&import);
    for (size_t index = 0; index < builtins.count; index++)
        read_builtin(&import, builtins.items[index]);
    sort_candidates(&import);
    judge_declarations(&import);
    note_losses(&import);
    drop_unused_flags(&import);

    buffer yaml = {0};
    buffer_put(job, &yaml,
               "# Imported from TableGen by builtin-gen. A type also brings the gate that the\n"
               "# library gives it.\n");
    put_preamble(&import, &yaml, NULL, NULL);
    put_builtins(&import, &yaml);
    buffer_put(job, &yaml, import.notes.entries.count > 0 ? "\n# Left out or guessed:\n" : "");
    for (size_t index = 0; index < import.notes.entries.count; index++) {
        buffer_printf(job, &yaml, "# %s\n", map_key(&import.notes, index).data);
        buffer_printf(job, warnings, "%s\n", map_key(&import.notes, index).data);
    }
    judge_overlay(&import, buffer_text(&yaml));
    buffer_add(job, out, buffer_text(&yaml));
}

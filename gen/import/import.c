/* The steps of an import, in order. */
#include "load/load.h"
#include "types.h"

void import_tblgen(job *job, source *dump, import_library library, buffer *out, buffer *warnings)
{
    importer import = {.job = job, .dump = dump_open(job, dump)};
    const record_list builtins = dump_instances(&import.dump, "Builtin");
    import.core = load_selected(job, library.files, 1, 0)->objects.tables;
    import.library = load_catalog(job, library.files, library.count);
    index_types(&import);
    for (size_t index = 0; index < builtins.count; index++)
        read_builtin(&import, builtins.items[index]);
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

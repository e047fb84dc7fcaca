/* The steps of an import, in order. */
#include "load/load.h"
#include "types.h"

static void note_refused(importer *import, declarations list, const char *what)
{
    for (size_t index = 0; index < list.count; index++) {
        if (list.items[index].refusal)
            add_note(import, text_of(""), "the %s %.*s is left out: %s", what,
                     QUOTED(list.items[index].text), list.items[index].refusal);
    }
}

/* A fork of Clang's own .td has thousands of these, so they are counted by name. */
static bool repeats_library(const declaration *prototype)
{
    return prototype->meets_library && strstr(prototype->refusal, "duplicate overload");
}

static void note_record(importer *import, const builtin_record *record, map *repeats)
{
    bool is_carried = false;
    for (size_t index = 0; index < record->count; index++) {
        const declaration *own = &import->candidates.items[record->first + index].prototype;
        if (!own->refusal)
            is_carried = true;
        else if (repeats_library(own))
            map_get(import->job, repeats, 0, record->name, NULL)->value++;
        else
            add_note(import, record->origin, "%s is left out: %s%s", own->text.data, own->refusal,
                     own->meets_library ? " (the other is the library's)" : "");
    }
    for (size_t index = 0; is_carried && index < record->remarks.count; index++)
        add_note(import, record->origin, "%s %s", record->name.data, record->remarks.items[index]);
}

static void note_losses(importer *import)
{
    note_refused(import, import->flags, "flag");
    for (size_t family = 0; family < FAMILY_COUNT; family++)
        note_refused(import, import->types[family], "type");
    map repeats = {0};
    for (size_t index = 0; index < import->records.count; index++)
        note_record(import, import->records.items[index], &repeats);
    for (size_t index = 0; index < repeats.entries.count; index++) {
        const map_entry *name = &repeats.entries.items[index];
        add_note(import, text_of(""),
                 "%s: %u left to the library, which has %s under its own gates", name->key,
                 name->value, name->value == 1 ? "that overload" : "those overloads");
    }
}

void import_tblgen(job *job, source *dump, import_library library, buffer *out, buffer *warnings)
{
    importer import = {.job = job, .dump = dump_open(job, dump), .sources = library};
    const record_list builtins = dump_instances(&import.dump, "Builtin");
    import.library = load_model(job, library.files, library.count);
    index_types(&import);
    for (size_t index = 0; index < builtins.count; index++)
        read_builtin(&import, builtins.items[index]);
    judge_declarations(&import);
    note_losses(&import);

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

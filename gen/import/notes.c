/* Saying what an import could not carry over. */
#include "importer.h"

void add_note(importer *import, clb_text origin, const char *format, ...)
{
    buffer note = {0};
    if (origin.length > 0)
        buffer_printf(import->job, &note, "%.*s: ", QUOTED(origin));
    va_list values;
    va_start(values, format);
    buffer_vprintf(import->job, &note, format, values);
    va_end(values);
    /* A note becomes a comment, which YAML also ends at some characters outside ASCII. */
    for (size_t at = 0; at < note.count; at++) {
        if ((unsigned char)note.items[at] < ' ' || (unsigned char)note.items[at] > '~')
            note.items[at] = '?';
    }
    spend(import->job, import->dump.root->at, note.count);
    map_intern(import->job, &import->notes, buffer_text(&note));
}

static void note_refused(importer *import, declarations list, const char *what)
{
    for (size_t index = 0; index < list.count; index++) {
        if (list.items[index].refusal)
            add_note(import, text_of(""), "the %s %.*s is left out: %s", what,
                     QUOTED(list.items[index].text), list.items[index].refusal);
    }
}

/* The overloads that one cause refuses share a note. */
typedef struct {
    const candidate *first;
    size_t count;
    buffer others; /* the names and places of the later ones */
} loss;

typedef struct {
    map causes;
    VECTOR(loss) losses; /* in the order of `causes` */
    map records;         /* those that are named already, tagged by cause */
    map repeated_names;
    size_t kept, repeated, refused;
} tally;

static void add_loss(job *job, tally *all, const candidate *lost)
{
    const builtin_record *record = lost->record;
    const uint32_t cause = map_intern(job, &all->causes, text_of(lost->prototype.refusal));
    if (cause == all->losses.count)
        APPEND(job, all->losses, (loss){.first = lost});
    loss *shared = &all->losses.items[cause];
    const clb_text label =
        format_text(job, "%.*s (%.*s)", QUOTED(record->name), QUOTED(record->origin));
    bool is_new = false;
    map_get(job, &all->records, cause, label, &is_new);
    if (is_new && shared->count > 0)
        buffer_printf(job, &shared->others, ", %s", label.data);
    shared->count++;
    all->refused++;
}

static void note_loss(importer *import, const loss *shared)
{
    const declaration *first = &shared->first->prototype;
    buffer more = {0};
    if (shared->count > 1)
        buffer_printf(import->job, &more, "; so %s %zu more, of %.*s%.*s",
                      shared->count == 2 ? "is" : "are", shared->count - 1,
                      QUOTED(shared->first->record->name), WHOLE(buffer_text(&shared->others)));
    add_note(import, shared->first->record->origin, "%s is left out: %s%s%.*s", first->text.data,
             first->refusal, first->meets_library ? " (the other is the library's)" : "",
             WHOLE(buffer_text(&more)));
}

static void count_record(importer *import, tally *all, const builtin_record *record)
{
    const size_t kept_before = all->kept;
    for (size_t index = 0; index < record->count; index++) {
        const candidate *own = &import->candidates.items[record->first + index];
        if (!own->prototype.refusal) {
            all->kept++;
        } else if (own->prototype.repeats_library) {
            all->repeated++;
            map_intern(import->job, &all->repeated_names, record->name);
        } else {
            add_loss(import->job, all, own);
        }
    }
    for (size_t index = 0; all->kept > kept_before && index < record->remarks.count; index++)
        add_note(import, record->origin, "%s %s", record->name.data, record->remarks.items[index]);
}

/* A fork of Clang's own .td repeats a thousand names, so only the first few are given. */
static void note_repeats(importer *import, const tally *all)
{
    enum { NAMES_GIVEN = 3 };
    const size_t count = all->repeated_names.entries.count;
    buffer names = {0};
    for (size_t index = 0; index < count && index < NAMES_GIVEN; index++)
        buffer_printf(import->job, &names, "%s%s", index > 0 ? ", " : "",
                      map_key(&all->repeated_names, index).data);
    if (count > NAMES_GIVEN)
        buffer_printf(import->job, &names, " and %zu more", count - NAMES_GIVEN);
    add_note(import, text_of(""),
             "%s: %zu left to the library, which has %s under its own gates; %zu imported, %zu "
             "refused",
             names.items, all->repeated, all->repeated == 1 ? "that overload" : "those overloads",
             all->kept, all->refused);
}

void note_losses(importer *import)
{
    note_refused(import, import->flags, "flag");
    for (size_t family = 0; family < FAMILY_COUNT; family++)
        note_refused(import, import->types[family], "type");
    tally all = {0};
    for (size_t index = 0; index < import->records.count; index++)
        count_record(import, &all, import->records.items[index]);
    for (size_t index = 0; index < all.losses.count; index++)
        note_loss(import, &all.losses.items[index]);
    if (all.repeated > 0)
        note_repeats(import, &all);
}

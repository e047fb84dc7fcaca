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

#include "base.h"

#include <iconv.h>

bool source_decode(job *job, source *file)
{
    if (!text_starts_with(file->text, "\xff\xfe") && !text_starts_with(file->text, "\xfe\xff"))
        return true;
    char *raw = (char *)job_copy(job, file->text).data;
    size_t raw_left = file->text.length;
    size_t room = 2 * raw_left;
    char *const decoded = NEW(job, char, room + 1);
    char *end = decoded;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter != -1) {
        iconv(converter, &raw, &raw_left, &end, &room);
        iconv_close(converter);
    }
    file->text = text_between(decoded, end);
    file->is_utf16 = true;
    return raw_left == 0;
}

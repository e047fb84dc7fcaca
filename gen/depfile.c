#include "depfile.h"

/* Make takes backslashes as they are, except in front of a character that one escapes. */
static void put_path(job *job, buffer *out, const char *path, const char *escaped)
{
    size_t backslashes = 0;
    for (const char *c = path; *c != '\0'; c++) {
        if ((unsigned char)*c < ' ' || *c == ';' || (c[1] == '\0' && *c == '\\'))
            job_fail(job, JOB_UNREADABLE,
                     "a depfile cannot name '%.*s': Make has no escape for a control character, a "
                     "semicolon or a final backslash",
                     QUOTED(text_of(path)));
        for (size_t index = 0; strchr(escaped, *c) && index <= backslashes; index++)
            buffer_put_char(job, out, '\\');
        if (*c == '$')
            buffer_put_char(job, out, '$');
        buffer_put_char(job, out, *c);
        backslashes = *c == '\\' ? backslashes + 1 : 0;
    }
}

clb_text depfile_rule(job *job, const char *target, const char *const *inputs, size_t count)
{
    buffer out = {0};
    put_path(job, &out, target, " #:%");
    buffer_put(job, &out, ":");
    for (size_t index = 0; index < count; index++) {
        if (strcmp(inputs[index], "-") == 0)
            continue;
        buffer_put(job, &out, " ");
        put_path(job, &out, inputs[index], " #:=|");
    }
    buffer_put(job, &out, "\n");
    return buffer_text(&out);
}

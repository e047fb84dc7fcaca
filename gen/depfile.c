/* A dependency rule that both Make and Ninja read. */
#include "gen.h"

static void refuse_if_unreadable(job *job, const char *path)
{
    const clb_text name = text_of(path);
    bool has_control = false;
    for (const char *c = path; *c != '\0'; c++)
        has_control |= (unsigned char)*c < ' ';
    if (has_control || text_has(name, ';') || text_ends_with(name, "\\") ||
        text_ends_with(name, ")") || (text_has(name, '\\') && strpbrk(path, "[*?")))
        job_fail(job, JOB_MISUSED,
                 "a depfile cannot name '%.*s': Make has no escape for a control character, a "
                 "semicolon, a final backslash or parenthesis, or a backslash with a wildcard",
                 QUOTED(name));
}

/* Make takes backslashes as they are, except in front of a character that one escapes. */
static void put_path(job *job, buffer *out, const char *path, bool is_target)
{
    refuse_if_unreadable(job, path);
    const char *escaped = is_target ? " #:%" : " #:|[*?";
    size_t backslashes = 0;
    for (const char *c = path; *c != '\0'; c++) {
        for (size_t index = 0; strchr(escaped, *c) && index <= backslashes; index++)
            buffer_put_char(job, out, '\\');
        if (*c == '$')
            buffer_put_char(job, out, '$');
        if (*c == '=' && is_target) /* no escape keeps the line from being an assignment */
            buffer_put(job, out, "$(strip =)");
        else
            buffer_put_char(job, out, *c);
        backslashes = *c == '\\' ? backslashes + 1 : 0;
    }
}

/* With a rule of its own, an input that is gone runs the generator, and does not stop Make. Ninja
 * would take a name that is spelled otherwise as a target for a second output. */
static void put_empty_rule(job *job, buffer *out, const char *path)
{
    if (strpbrk(path, "=%|"))
        return;
    put_path(job, out, path, false);
    buffer_put(job, out, text_ends_with(text_of(path), "&") ? " :\n" : ":\n");
}

/* Make reads `out: a=b` and `out: a =b` as assignments, and Ninja knows no escape for the sign. But
 * both take it as it is after a first name that has none, unless it starts a name. */
clb_text depfile_rule(job *job, const char *target, const char *const *inputs, size_t count)
{
    buffer plain = {0};
    buffer with_sign = {0};
    buffer empty_rules = {0};
    for (size_t index = 0; index < count; index++) {
        const char *path = inputs[index];
        if (strcmp(path, "-") == 0)
            continue;
        buffer *list = strchr(path, '=') ? &with_sign : &plain;
        buffer_put(job, list, list == &with_sign && *path != '/' ? " ./" : " ");
        put_path(job, list, path, false);
        put_empty_rule(job, &empty_rules, path);
    }
    if (plain.count == 0 && with_sign.count > 0)
        buffer_put(job, &plain, " /dev/null");
    buffer out = {0};
    put_path(job, &out, target, true);
    buffer_printf(job, &out, ":%s%s\n%s", buffer_text(&plain).data, buffer_text(&with_sign).data,
                  buffer_text(&empty_rules).data);
    return buffer_text(&out);
}

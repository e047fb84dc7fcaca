#include "yaml_tree.h"

static const struct {
    const char *bytes, *name, *mend;
} look_alikes[] = {
    {"\u00a0", "a no-break space (U+00A0)", "replace it with an ordinary space"},
    {"\u202f", "a narrow no-break space (U+202F)", "replace it with an ordinary space"},
    {"\u3000", "an ideographic space (U+3000)", "replace it with an ordinary space"},
    {"\u200b", "a zero-width space (U+200B)", "remove it"},
    {"\ufeff", "a byte order mark (U+FEFF)", "remove it"},
    {"\u201c", "a curly quote (U+201C)", "replace it with a straight one"},
    {"\u2018", "a curly quote (U+2018)", "replace it with a straight one"},
};

/* `text` stands somewhere from `start` to the end of line `last_line`. */
static void refuse_look_alikes(job *job, clb_text text, place start, uint32_t last_line)
{
    for (size_t at = 0; at < text.length; at++) {
        if ((unsigned char)text.data[at] < 0xc2)
            continue;
        for (size_t index = 0; index < COUNT(look_alikes); index++) {
            const char *bytes = look_alikes[index].bytes;
            if (!text_starts_with(text_skip(text, at), bytes))
                continue;
            source_find(job, &start, last_line, text_of(bytes));
            report_fatal(job, CLB_CODE_SYNTAX, start, "found %s" HINT "%s", look_alikes[index].name,
                         look_alikes[index].mend);
        }
    }
}

static _Noreturn void report_bad_bytes(job *job, source *file, const yaml_parser_t *parser)
{
    const place at =
        source_place_of(job, file, file->is_utf16 ? file->text.length : parser->problem_offset);
    report_fatal(job, CLB_CODE_SYNTAX, at,
                 "%s" HINT "save the file as UTF-8, or as UTF-16 with a byte order mark",
                 parser->problem);
}

/* A slip on one line often shows only on the next. */
static void refuse_known_slips(job *job, place at)
{
    for (uint32_t line = at.line; line > 0 && line + 1 >= at.line; line--) {
        const place start = {at.source, line, 1};
        clb_text text = source_rest_of_line(job, start);
        if (text_starts_with(text_trim(text), "```") || text_starts_with(text_trim(text), "~~~"))
            report_fatal(job, CLB_CODE_SYNTAX, start,
                         "found a Markdown code fence" HINT "remove this line");
        const char *comment = text.length > 0 ? memchr(text.data, '#', text.length) : NULL;
        refuse_look_alikes(job, comment ? text_between(text.data, comment) : text, start, line);
    }
    if (text_starts_with(source_rest_of_line(job, at), "\t"))
        report_fatal(job, CLB_CODE_SYNTAX, at,
                     "found a tab, which YAML does not allow here" HINT "use spaces");
}

_Noreturn void yaml_report_failure(job *job, source *file, clb_text parsed,
                                   const yaml_parser_t *parser)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        job_abort(job, JOB_NO_MEMORY);
    if (parser->error == YAML_READER_ERROR)
        report_bad_bytes(job, file->is_utf16 ? file : source_of(job, file->path, parsed), parser);

    const place at = yaml_place(file, parser->problem_mark);
    const place context = parser->context ? yaml_place(file, parser->context_mark) : at;
    refuse_known_slips(job, at);
    refuse_known_slips(job, context);
    if (text_starts_with(source_rest_of_line(job, context), "!"))
        report_fatal(job, CLB_CODE_SYNTAX, context, YAML_TAG_MESSAGE);
    if (strcmp(parser->problem, "could not find expected ':'") == 0)
        report_fatal(
            job, CLB_CODE_SYNTAX, context,
            "this line is neither 'key: value' nor '- item', each with its space, nor a # comment");
    report(job, CLB_CODE_SYNTAX, at,
           "%s" HINT "check the indentation, and put quotes around text that holds any of : [ ] { "
           "} or starts with * & > |",
           parser->problem);
    if (context.line != at.line)
        report_note(job, context, "%s that starts here", parser->context);
    job_abort(job, JOB_INVALID);
}

/* A line that is indented too far goes on with the text before it, dash and all. */
static void refuse_joined_items(job *job, const node *scalar)
{
    for (place at = {scalar->at.source, scalar->at.line + 1, 1}; at.line <= scalar->last_line;
         at.line++) {
        if (text_starts_with(text_trim(source_rest_of_line(job, at)), "- ") &&
            source_find(job, &at, at.line, text_of("-")))
            report_fatal(job, CLB_CODE_SYNTAX, at,
                         "YAML joins this item to the line before" HINT
                         "indent it like the other items of its list");
    }
}

void yaml_check_scalar(job *job, const node *scalar, bool is_bare, bool in_brackets)
{
    /* Each look-alike has one of these first bytes. */
    if (strpbrk(scalar->text.data, "\xc2\xe2\xe3\xef"))
        refuse_look_alikes(job, scalar->text, scalar->at, scalar->last_line);
    if (!is_bare)
        return;
    if (scalar->last_line > scalar->at.line && strstr(scalar->text.data, " - "))
        refuse_joined_items(job, scalar);
    if (in_brackets && text_has(scalar->text, '(') && !text_has(scalar->text, ')'))
        report_fatal(job, CLB_CODE_SYNTAX, scalar->at,
                     "inside [ ] or { }, YAML cuts a prototype at its commas" HINT
                     "put quotes around it, or give it a '- ' line of its own");
}

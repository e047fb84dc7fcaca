/* --emit=html: the reference as one page. This fills the {{slots}} of page.html. */
#include "reference.h"

static void put_escaped(job *job, buffer *out, clb_text text)
{
    static const char special[] = "&<>\"";
    static const char *const references[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    const char *start = text.data;
    for (const char *at = start; at < text.data + text.length; at++) {
        const char *found = memchr(special, *at, COUNT(references));
        if (found) {
            buffer_add_printable(job, out, text_between(start, at));
            buffer_put(job, out, references[found - special]);
            start = at + 1;
        }
    }
    buffer_add_printable(job, out, text_between(start, text.data + text.length));
}

void put_markup(job *job, buffer *out, const char *markup, const clb_text *texts, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const char *hole = strchr(markup, '@');
        buffer_add(job, out, text_between(markup, hole));
        put_escaped(job, out, texts[index]);
        markup = hole + 1;
    }
    buffer_put(job, out, markup);
}

static void put_contents(const outline *whole, buffer *out)
{
    job *job = whole->catalog->job;
    const char *division = NULL;
    for (size_t index = 0; index < whole->chapters.count; index++) {
        const chapter *listed = &whole->chapters.items[index];
        if (!division || strcmp(division, listed->division) != 0) {
            buffer_put(job, out, division ? "</ul></div>\n" : "");
            division = listed->division;
            MARKUP(job, out, "<div><p>@</p><ul>\n", text_of(division));
        }
        MARKUP(job, out, "<li><a href=\"#@\">@</a></li>\n", listed->anchor, listed->title);
    }
    buffer_put(job, out, division ? "</ul></div>" : "");
}

/* The names of a family repeat a few lists many times. A repeat, which is the rest of `out`,
 * becomes a link to the first entry that has it, and the script fills it in. */
static void link_if_repeated(job *job, buffer *out, size_t start, map *lists, const chapter *within,
                             size_t place)
{
    bool is_new = false;
    map_entry *seen = map_get(job, lists, 0, text_of(out->items + start), &is_new);
    if (is_new) {
        seen->value = (uint32_t)place;
        return;
    }
    const entry *first = within->entries.items[seen->value];
    out->count = start;
    MARKUP(job, out, "<a class=same href=#@>As for @</a></div></article>", first->anchor,
           first->title);
}

static void put_chapter(const catalog *catalog, buffer *out, const chapter *written)
{
    job *job = catalog->job;
    MARKUP(job, out, "<section id=\"@\"><h2>@</h2>\n<p class=index>", written->anchor,
           written->title);
    for (size_t index = 0; index < written->entries.count; index++) {
        const entry *listed = written->entries.items[index];
        if (!listed->head)
            MARKUP(job, out, "<a href=#@>@</a>\n", listed->anchor, listed->title);
    }
    buffer_put(job, out, "</p>\n");
    map lists = {0};
    for (size_t index = 0; index < written->entries.count; index++) {
        const entry *each = written->entries.items[index];
        const job_block *mark = job_mark(job);
        const size_t start = put_html_entry(catalog, out, each);
        job_rewind(job, mark);
        if (start > 0 && each->head && each->overloads.count > 0)
            link_if_repeated(job, out, start, &lists, written, index);
        spool_if_large(job, out);
        buffer_put(job, out, "\n");
    }
    buffer_put(job, out, "</section>\n");
}

static void fill_slot(const outline *whole, buffer *out, clb_text slot)
{
    job *job = whole->catalog->job;
    if (clb_text_is(slot, "title")) {
        put_escaped(job, out, whole->title);
    } else if (clb_text_is(slot, "style")) {
        buffer_put(job, out, (const char *)page_style);
    } else if (clb_text_is(slot, "script")) {
        buffer_put(job, out, (const char *)page_script);
    } else if (clb_text_is(slot, "provenance")) {
        put_provenance(whole->catalog, out);
    } else if (clb_text_is(slot, "platform")) {
        buffer text = {0};
        json_writer json = json_writer_of(job, &text);
        put_platform(&json, whole->catalog->objects.tables);
        put_escaped(job, out, buffer_text(&text));
    } else if (clb_text_is(slot, "contents")) {
        put_contents(whole, out);
    } else if (clb_text_is(slot, "chapters")) {
        for (size_t index = 0; index < whole->chapters.count; index++)
            put_chapter(whole->catalog, out, &whole->chapters.items[index]);
    }
}

void emit_html(const catalog *catalog, buffer *out)
{
    const outline whole = make_outline(catalog);
    const char *rest = (const char *)page_markup;
    for (const char *open; (open = strstr(rest, "{{"));) {
        const char *name = open + strlen("{{");
        const char *close = strstr(name, "}}");
        buffer_add(catalog->job, out, text_between(rest, open));
        fill_slot(&whole, out, text_between(name, close));
        rest = close + strlen("}}");
    }
    buffer_put(catalog->job, out, rest);
}

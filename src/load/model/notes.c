#include "notes.h"

#include "yaml/schema.h"

uint16_t note_string(model *model, clb_text text, place at)
{
    const uint32_t index = map_intern(model->job, &model->strings, text);
    check_limit(model->job, at, index, UINT16_MAX, "different parameter name lists and sections");
    return (uint16_t)index;
}

uint16_t note_index(model *model, clb_note_record note, place at)
{
    const uint32_t index = map_intern(model->job, &model->notes, BYTES(note));
    check_limit(model->job, at, index, UINT16_MAX, "different notes");
    return (uint16_t)index;
}

bool expect_link(job *job, const node *link)
{
    if (link->kind == NODE_NULL)
        report(job, link->at,
               "the link is empty; '#' starts a comment, so write an anchor without it");
    if (link->kind == NODE_NULL || !expect(job, link, NODE_TEXT, "a link"))
        return false;
    check_limit(job, link->at, link->text.length, MAX_LINE, "bytes in a link");
    bool is_sound = !text_has(link->text, ':') || text_starts_with(link->text, "https://") ||
                    text_starts_with(link->text, "http://");
    for (size_t at = 0; at < link->text.length; at++)
        is_sound &= clb_is_word(link->text.data[at]) || strchr("-.:/#%=?&+~", link->text.data[at]);
    if (!is_sound)
        report(job, link->at,
               "this must be an anchor or an http(s) URL, made of letters, digits "
               "and _-.:/#%%=?&+~");
    return is_sound;
}

uint16_t note_words(model *model, const node *origin, clb_text words)
{
    if (!origin)
        return 0;
    char joined[MAX_LINE];
    clb_writer writer = clb_writer_on(joined, sizeof joined);
    while (words.data) {
        const clb_text word = text_cut(&words, ' ');
        if (word.length == 0)
            continue;
        if (!expect_identifier(model->job, origin, word, "anything in SPIR-V or SYCL"))
            return 0;
        clb_private_put(&writer, writer.length > 0 ? " " : "");
        clb_private_put_text(&writer, word);
    }
    return note_string(model, clb_slice(joined, writer.length), origin->at);
}

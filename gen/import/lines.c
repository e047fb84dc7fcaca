/* Cutting a prototype into slots, and joining them again. */
#include "lines.h"

void add_slot(job *job, slot_list *slots, slot_kind kind, clb_text text)
{
    if (text_has(text, '<') || text_has(text, ' '))
        kind = SLOT_FIXED;
    if (kind != SLOT_FIXED || text.length > 0)
        APPEND(job, *slots, (slot){text, kind});
}

clb_text join_slots(job *job, slot_list slots)
{
    buffer text = {0};
    for (size_t index = 0; index < slots.count; index++)
        buffer_add(job, &text, slots.items[index].text);
    return buffer_text(&text);
}

static bool has_slot(slot_list slots, slot_kind kind, clb_text text)
{
    for (size_t index = 0; index < slots.count; index++) {
        if (slots.items[index].kind == kind && clb_same_text(slots.items[index].text, text))
            return true;
    }
    return false;
}

/* Where the word that ends at `end` starts. Words are separated by underscores. */
static const char *word_start(clb_text whole, const char *end)
{
    while (end > whole.data && end[-1] != '_')
        end--;
    return end;
}

static void split_element(job *job, slot_list *out, slot_list all, clb_text type)
{
    const char *end = type.data + type.length;
    const clb_text last = text_between(word_start(type, end), end);
    const bool repeats = has_slot(all, SLOT_ELEMENT, last);
    if (repeats)
        add_slot(job, out, SLOT_FIXED, text_between(type.data, last.data));
    add_slot(job, out, SLOT_ELEMENT, repeats ? last : type);
}

/* The name is cut at its last word that spells a type or ends in a width of the signature. */
static void split_name(job *job, slot_list *out, slot_list all, clb_text name)
{
    const char *const name_end = name.data + name.length;
    for (const char *end = name_end; end > name.data;) {
        const clb_text word = text_between(word_start(name, end), end);
        const clb_text stem = text_without_number(word);
        const clb_text width = text_between(stem.data + stem.length, end);
        const bool is_type = has_slot(all, SLOT_ELEMENT, stem);
        if ((is_type || width.length > 0) && has_slot(all, SLOT_WIDTH, width)) {
            add_slot(job, out, SLOT_NAME,
                     text_between(name.data, is_type ? word.data : width.data));
            if (is_type)
                add_slot(job, out, SLOT_ELEMENT, stem);
            add_slot(job, out, SLOT_WIDTH, width);
            add_slot(job, out, SLOT_NAME, text_between(end, name_end));
            return;
        }
        end = word.data > name.data ? word.data - 1 : name.data;
    }
    add_slot(job, out, SLOT_NAME, name);
}

slot_list refine_slots(job *job, slot_list slots)
{
    slot_list out = {0};
    for (size_t index = 0; index < slots.count; index++) {
        const slot own = slots.items[index];
        if (own.kind == SLOT_NAME)
            split_name(job, &out, slots, own.text);
        else if (own.kind == SLOT_ELEMENT)
            split_element(job, &out, slots, own.text);
        else
            APPEND(job, out, own);
    }
    return out;
}

/* Taking gates apart into conditions, and sets of those. */
#include "report.h"

#include "clb/view.h"

static void add_need(job *job, need_set *needs, uint32_t condition)
{
    size_t at = needs->count;
    while (at > 0 && needs->items[at - 1] > condition)
        at--;
    if (at > 0 && needs->items[at - 1] == condition)
        return;
    RESERVE(job, *needs, 1);
    memmove(needs->items + at + 1, needs->items + at, (needs->count++ - at) * sizeof condition);
    needs->items[at] = condition;
}

/* Where a word first stands outside parentheses, or else the end of the text. */
static const char *find_outermost(const char *text, const char *word)
{
    for (int depth = 0; *text != '\0'; text++) {
        if (depth == 0 && *text == *word && strncmp(text, word, strlen(word)) == 0)
            break;
        depth += (*text == '(') - (*text == ')');
    }
    return text;
}

/* Whatever needs CL3.0 also needs each earlier version. With those in its set, what it has in
 * common with something that needs CL2.0 is CL2.0. */
static void add_earlier_versions(job *job, conditions *known, need_set *needs, clb_version version)
{
    for (size_t index = 1; index < known->tables->versions.count; index++) {
        if (clb_version_at(known->tables, index) >= version)
            return;
        known->scratch.count = 0;
        buffer_put_version(job, &known->scratch, clb_version_at(known->tables, index));
        add_need(job, needs, map_intern(job, &known->texts, buffer_text(&known->scratch)));
    }
}

void add_needs(job *job, conditions *known, need_set *needs, clb_gate gate)
{
    const clb_gate_record record = clb_view_gates(known->tables)[gate];
    if (record.op == CLB_GATE_AND) {
        add_needs(job, known, needs, record.left);
        add_needs(job, known, needs, record.right);
        return;
    }
    if (record.op == CLB_GATE_VERSION && !known->profile)
        add_earlier_versions(job, known, needs, record.left);
    buffer *text = &known->scratch;
    text->count = 0;
    if (known->profile)
        FORMAT(job, text, clb_gate_format_short, known->profile, gate);
    else
        FORMAT(job, text, clb_gate_format, known->tables, gate);

    /* A profile may shorten `a or (b and c)` to `b and c`, so the text is split once more. */
    for (const char *rest = buffer_text(text).data; *rest != '\0';) {
        const char *end = find_outermost(rest, " and ");
        const uint32_t condition = map_intern(job, &known->texts, text_between(rest, end));
        known->texts.entries.items[condition].value = gate;
        add_need(job, needs, condition);
        rest = *end != '\0' ? end + strlen(" and ") : end;
    }
}

need_set needs_of_gate(job *job, conditions *known, clb_gate gate)
{
    need_set needs = {0};
    add_needs(job, known, &needs, gate);
    return needs;
}

static need_set sift(job *job, need_set all, need_set sieve, bool keeps_shared)
{
    need_set kept = {0};
    for (size_t index = 0, at = 0; index < all.count; index++) {
        while (at < sieve.count && sieve.items[at] < all.items[index])
            at++;
        if ((at < sieve.count && sieve.items[at] == all.items[index]) == keeps_shared)
            APPEND(job, kept, all.items[index]);
    }
    return kept;
}

need_set common_needs(job *job, need_set a, need_set b)
{
    return sift(job, a, b, true);
}

need_set needs_without(job *job, need_set all, need_set some)
{
    return sift(job, all, some, false);
}

/* 0 for a condition that is no version. A version that only add_earlier_versions has added has no
 * gate, and counts as 1, below any that is stated. */
static unsigned version_of(const conditions *known, uint32_t condition)
{
    const clb_gate gate = gate_of_need(known, condition);
    const clb_gate_record record = clb_view_gates(known->tables)[gate];
    return record.op == CLB_GATE_VERSION ? record.left : gate == CLB_ALWAYS;
}

need_set stated_needs(job *job, const conditions *known, need_set needs)
{
    unsigned newest = 0;
    for (size_t index = 0; index < needs.count; index++) {
        const unsigned version = version_of(known, needs.items[index]);
        newest = version > newest ? version : newest;
    }
    need_set stated = {0};
    for (size_t index = 0; index < needs.count; index++) {
        const unsigned version = version_of(known, needs.items[index]);
        if (version == 0 || version == newest)
            APPEND(job, stated, needs.items[index]);
    }
    return stated;
}

clb_text needs_text(job *job, const conditions *known, need_set needs)
{
    needs = stated_needs(job, known, needs);
    buffer out = {0};
    for (size_t index = 0; index < needs.count; index++) {
        const char *text = map_key(&known->texts, needs.items[index]).data;
        const bool is_nested = needs.count > 1 && *find_outermost(text, " or ") != '\0';
        buffer_printf(job, &out, is_nested ? "%s(%s)" : "%s%s", index > 0 ? " and " : "", text);
    }
    return buffer_text(&out);
}

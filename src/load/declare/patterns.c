#include "declare.h"

#include "clb/types/type.h"

bool add_pattern_word(model *model, const node *origin, clb_text word, clb_pattern_record *pattern)
{
    const uint8_t space = clb_find_keyword(word, clb_private_space_name);
    const uint8_t access = clb_find_keyword(word, clb_private_access_name);
    const clb_pattern_record before = *pattern;
    if (space != 0)
        pattern->space = space;
    else if (access != 0)
        pattern->access = access;
    else if (clb_text_is(word, "vector3"))
        pattern->width = 3;
    else if (clb_text_is(word, "image"))
        pattern->wanted |= CLB_MATCH_IMAGE;
    else if (clb_text_is(word, "pipe"))
        pattern->wanted |= CLB_MATCH_PIPE;
    else if ((pattern->base = expect_base(model, origin, word)) == CLB_BASE_OTHER)
        return false;
    const bool has_two = (before.space != 0 && space != 0) || (before.access != 0 && access != 0) ||
                         (before.base != 0 && before.base != pattern->base);
    if (has_two)
        report(model->job, CLB_CODE_FORM, node_place_of(model->job, origin, word),
               "no type has all of these words" HINT "separate alternatives with '|'");
    return !has_two;
}

void add_rules(model *model, rules *list, const node *patterns, rule added)
{
    for (clb_text rest = patterns->text; rest.data;) {
        added.pattern = (clb_pattern_record){0};
        bool is_sound = true;
        for (clb_text words = text_cut(&rest, '|'); words.data && is_sound;
             words = text_trim(words))
            is_sound = add_pattern_word(model, patterns, text_cut(&words, ' '), &added.pattern);
        if (!is_sound)
            return;
        check_limit(model->job, patterns->at, list->count + 1, MAX_RULES,
                    "patterns in this section");
        APPEND(model->job, *list, added);
    }
}

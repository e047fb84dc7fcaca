#include "annotate.h"

#include "clb/types/type.h"
#include "load/declare/declare.h"

/* The words that only an annotation's patterns have. A word's place is its bit. */
static const char class_words[] = "_ signed unsigned integer floating scalar vector pointer value";

enum {
    CLASS_ANY = 1,
    CLASS_SIGNED = 2,
    CLASS_UNSIGNED = 4,
    CLASS_INTEGER = 8,
    CLASS_FLOATING = 16,
    CLASS_SCALAR = 32,
    CLASS_VECTOR = 64,
    CLASS_POINTER = 128,
    CLASS_VALUE = 256
};

static unsigned classes_of(clb_type type, unsigned kind)
{
    static const uint8_t of_kind[CLB_KIND_PLACEHOLDER + 1] = {
        [CLB_KIND_SIGNED] = CLASS_SIGNED | CLASS_INTEGER,
        [CLB_KIND_UNSIGNED] = CLASS_UNSIGNED | CLASS_INTEGER,
        [CLB_KIND_FLOAT] = CLASS_FLOATING};
    return CLASS_ANY | of_kind[kind] | (type.width == 0 ? CLASS_SCALAR : CLASS_VECTOR) |
           (clb_is_pointer(type) ? CLASS_POINTER : CLASS_VALUE);
}

static bool add_word(model *model, const node *origin, clb_text word, type_test *test)
{
    unsigned bit = 1;
    for (const char *rest = class_words; *rest != '\0'; bit <<= 1) {
        if (clb_same_text(clb_take_word(&rest), word)) {
            test->classes |= bit;
            return true;
        }
    }
    if (clb_text_is(word, "vector8") || clb_text_is(word, "vector16")) {
        test->pattern.width = clb_text_is(word, "vector8") ? 8 : 16;
        return true;
    }
    clb_type vector;
    if (clb_is_digit(word.data[word.length - 1]) &&
        clb_type_parse(model->base_tables, word.data, word.length, &vector, NULL) == CLB_PARSED &&
        vector.width != 0) {
        test->pattern.width = vector.width;
        word = text_without_number(word);
    }
    return add_pattern_word(model, origin, word, &test->pattern);
}

bool read_type_selector(model *model, const node *origin, clb_text text, type_selector *read)
{
    spend(model->job, origin->at, 16 * text.length);
    while (text.data) {
        type_test test = {0};
        clb_text words = text_cut(&text, '|');
        if (words.length == 0) {
            report(model->job, CLB_CODE_SYNTAX, origin->at,
                   "a pattern is empty" HINT "write _ for any type");
            return false;
        }
        for (; words.data; words = text_trim(words)) {
            if (!add_word(model, origin, text_cut(&words, ' '), &test))
                return false;
        }
        APPEND(model->job, *read, test);
    }
    return true;
}

bool read_list_selector(model *model, const node *origin, clb_text text, list_selector *read)
{
    for (clb_text rest = clb_text_is(text, "void") ? text_of("") : text; rest.data;) {
        const clb_text param = text_cut(&rest, ',');
        if (param.length == 0) /* a hole may leave a parameter out */
            continue;
        if (read->is_open) {
            report(model->job, CLB_CODE_SYNTAX, origin->at, "'...' must come last");
            return false;
        }
        read->is_open = clb_text_is(param, "...");
        type_selector selector = {0};
        if (!read->is_open && !read_type_selector(model, origin, param, &selector))
            return false;
        if (!read->is_open)
            APPEND(model->job, read->params, selector);
    }
    return true;
}

bool selects_type(const model *model, const type_selector *selector, clb_type type)
{
    const unsigned kind = model->bases.items[type.base].record.kind;
    const unsigned classes = classes_of(type, kind);
    model->job->work += selector->count;
    for (size_t index = 0; index < selector->count; index++) {
        const type_test *test = &selector->items[index];
        if ((test->classes & ~classes) == 0 && clb_pattern_matches(&test->pattern, type, kind))
            return true;
    }
    return false;
}

bool selects_list(const model *model, const list_selector *selector, const param_list *list)
{
    const size_t count = selector->params.count;
    if (selector->is_open ? list->count < count : list->count != count)
        return false;
    for (size_t index = 0; index < count; index++) {
        if (!selects_type(model, &selector->params.items[index], model_param(model, list, index)))
            return false;
    }
    return true;
}

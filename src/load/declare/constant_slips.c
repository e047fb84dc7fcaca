/* Values that a release has accepted, but that cannot be what their author meant. */
#include "clb/types/type.h"
#include "declare.h"

#include <errno.h>
#include <stdlib.h>

static bool is_parameter(const char *params, const char *start)
{
    const char *end = start;
    while (clb_is_word(*end))
        end++;
    for (clb_text rest = clb_slice(params + 1, strlen(params) - 2); rest.data && end > start;) {
        if (clb_same_text(text_cut(&rest, ','), text_between(start, end)))
            return true;
    }
    return false;
}

/* A value cannot hold #, but %: is another spelling of it. */
bool can_be_preprocessed(job *job, const node *text, const char *params)
{
    for (const char *at = text->text.data; (at = strstr(at, "%:")) != NULL;) {
        const bool is_first = at == text->text.data;
        const bool is_paste = text_starts_with(text_of(at), "%:%:");
        at += is_paste ? 4 : 2;
        at += strspn(at, " ");
        spend(job, text->at, strlen(params));
        if (is_paste ? is_first || *at == '\0' : *params != '\0' && !is_parameter(params, at)) {
            report_warning(job, CLB_CODE_LEFT_OUT, text->at,
                           "'%%:' is the preprocessor's '#', and lacks its operand here, so this "
                           "definition is left out");
            return false;
        }
    }
    return true;
}

/* A comma separates arguments or elements only where its bracket follows a name or a cast. */
static bool has_comma_operator(const char *text, bool is_list)
{
    bool takes_commas[MAX_LINE + 1] = {is_list};
    size_t depth = 0;
    for (char last = ' '; *text != '\0'; text++) {
        if (strchr("([{", *text))
            takes_commas[++depth] = *text == '{' || last == ')' || clb_is_word(last);
        else if (strchr(")]}", *text))
            depth--;
        else if (*text == ',' && !takes_commas[depth])
            return true;
        if (*text != ' ')
            last = *text;
    }
    return false;
}

/* Whether a literal becomes infinity or zero as a float, or another number as an integer. */
static bool is_out_of_range(const model *model, const clb_base_record *named, double number)
{
    if (named->kind != CLB_KIND_FLOAT) {
        const double largest = (double)largest_of(model, named);
        return number > largest || number < (named->kind == CLB_KIND_SIGNED ? -largest - 1 : 0);
    }
    const double size = number < 0 ? -number : number;
    if (named->bits == 16)
        return size >= 0x1.ffep15 || (size > 0 && size <= 0x1p-25);
    return named->bits == 32 && (size >= 0x1.ffffffp127 || (size > 0 && size <= 0x1p-150));
}

/* Returns whether the element is one literal. */
static bool check_element(model *model, const node *value, const base *type, clb_text element)
{
    job *job = model->job;
    const char *start = element.data + strspn(element.data, "( ");
    char *end = NULL;
    errno = 0;
    const double number = strtod(start, &end);
    const bool is_past_double = errno == ERANGE && (number == 0 || number > 1 || number < -1);
    const bool is_literal =
        strcspn(start, "0123456789") < (size_t)(end - start) && /* not INFINITY */
        end + strspn(end, "fFhHuUlL) ") >= element.data + element.length;
    if (is_literal && (is_past_double || is_out_of_range(model, &type->record, number)))
        report_warning(job, CLB_CODE_SUSPECT, value->at,
                       "%.*s is out of the range of the type '%.*s'", QUOTED(element),
                       QUOTED(type->name));
    if (type->record.kind == CLB_KIND_FLOAT && text_has(element, '/') &&
        strspn(element.data, "0123456789+-*/() ") >= element.length)
        report_warning(job, CLB_CODE_SUSPECT, value->at,
                       "this divides whole numbers, and so drops the fraction" HINT
                       "write one of them with a point");
    return is_literal;
}

void warn_of_slips(model *model, const node *value, clb_text elements, clb_type type)
{
    const base *named = &model->bases.items[type.base];
    if (has_comma_operator(elements.data, type.width > 0)) {
        report_warning(model->job, CLB_CODE_SUSPECT, value->at,
                       "this comma is an operator, which drops what comes before it" HINT
                       "write a fraction with a point, and join flags with '|'");
        return;
    }
    if (clb_is_pointer(type) || !clb_is_arithmetic_kind(named->record.kind) ||
        named->record.bits == 0)
        return;
    size_t count = 0;
    bool are_literals = true;
    for (; elements.data; count++)
        are_literals &= check_element(model, value, named, text_cut(&elements, ','));
    if (are_literals && count > 1 && count != type.width)
        report_warning(model->job, CLB_CODE_SUSPECT, value->at,
                       "the vector has %u elements, but this gives %zu", type.width, count);
}

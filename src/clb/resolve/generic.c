/* The rules are those of the dedicated checks that Clang 22 makes of these functions. */
#include "generic.h"

#include "../rank/cost.h"

/* A misfit that is not sure rests on a type that the caller has not described. */
typedef struct {
    clb_misfit misfit;
    bool is_sure;
} clb_finding;

static clb_finding clb_unless(bool fits, clb_misfit misfit)
{
    const clb_finding finding = {fits ? CLB_FITS : misfit, true};
    return finding;
}

static clb_finding clb_perhaps(clb_misfit misfit)
{
    const clb_finding finding = {misfit, false};
    return finding;
}

/* The rules of an overload, or 0 if it has none or one that this release does not know. */
static unsigned clb_rules_of(const clb_generic_call *asked, clb_overload overload)
{
    static const char names[][14] = {"one_type",  "any_space",     "exact",
                                     "same_size", "element_count", "block"};
    const size_t count = sizeof names / sizeof *names;
    const char *words =
        clb_fact(asked->profile->tables, asked->calls, overload, CLB_FACT_CHECK).text;
    unsigned rules = 0;
    while (words && *words != '\0') {
        const clb_text word = clb_take_word(&words);
        size_t rule = 0;
        while (rule < count && !clb_text_is(word, names[rule]))
            rule++;
        if (rule == count)
            return 0;
        rules |= CLB_RULE_ONE_TYPE | 1U << rule;
    }
    return rules;
}

clb_type clb_private_param_for(const clb_tables *tables, clb_overload overload, size_t argument)
{
    const size_t count = clb_describe(tables, overload).param_count;
    return clb_param(tables, overload, argument < count ? argument : count - 1);
}

size_t clb_private_source_of(const clb_tables *tables, clb_overload overload, uint16_t base)
{
    const size_t count = clb_describe(tables, overload).param_count;
    size_t index = 0;
    while (index < count && clb_param(tables, overload, index).base != base)
        index++;
    return index;
}

clb_type clb_private_bound_type(const clb_generic_call *asked, clb_overload overload,
                                size_t argument)
{
    const clb_type param = clb_private_param_for(asked->profile->tables, overload, argument);
    const clb_type type = clb_given_type(asked, argument);
    const clb_type element = {type.base, type.width, 0, 0, 0, 0};
    const bool is_qualified_value = !(type.flags & (CLB_POINTER | CLB_PIPE)) && type.access == 0;
    return (param.flags & (CLB_POINTER | CLB_PIPE)) || is_qualified_value ? element : type;
}

static uint64_t clb_identity_of(const clb_generic_call *asked, size_t argument)
{
    return asked->own ? asked->own[argument].identity : 0;
}

/* Such a type could be a typedef of anything. */
static bool clb_is_untold(const clb_generic_call *asked, size_t argument)
{
    return clb_given_type(asked, argument).base == CLB_BASE_OTHER &&
           clb_identity_of(asked, argument) == 0;
}

uint64_t clb_private_argument_size(const clb_generic_call *asked, size_t argument)
{
    const clb_type type = clb_given_type(asked, argument);
    const uint32_t size = clb_type_size(asked->profile, asked->constants, type);
    return size == 0 && type.base == CLB_BASE_OTHER && asked->own ? asked->own[argument].size
                                                                  : size;
}

static bool clb_is_null(const clb_generic_call *asked, size_t argument)
{
    return asked->call->args[argument].constant == CLB_ZERO;
}

/* Whether an argument converts as it would for an ordinary function. */
static bool clb_converts(const clb_generic_call *asked, size_t argument, clb_type param)
{
    const clb_profile *profile = asked->profile;
    const clb_type type = clb_given_type(asked, argument);
    clb_operand operand;
    clb_make_operand(profile, &type, asked->call->args[argument].constant, &operand);
    return clb_is_acceptable(clb_cost(profile, clb_view_bases(profile->tables), &operand, &param));
}

static clb_finding clb_judge_sameness(const clb_generic_call *asked, clb_overload overload,
                                      size_t source, size_t argument)
{
    const clb_profile *profile = asked->profile;
    const clb_type first =
        clb_type_canonical(profile, clb_private_bound_type(asked, overload, source));
    const clb_type type =
        clb_type_canonical(profile, clb_private_bound_type(asked, overload, argument));
    if (clb_is_untold(asked, source) || clb_is_untold(asked, argument))
        return clb_perhaps(CLB_MISFIT_OTHER_ARGUMENT);
    if (first.base == CLB_BASE_OTHER && type.base == CLB_BASE_OTHER)
        return clb_unless(first.flags == type.flags &&
                              clb_identity_of(asked, source) == clb_identity_of(asked, argument),
                          CLB_MISFIT_OTHER_ARGUMENT);
    if (clb_private_param_for(profile->tables, overload, argument).flags == 0)
        return clb_unless(clb_converts(asked, argument, first), CLB_MISFIT_OTHER_ARGUMENT);
    return clb_unless(first.base == type.base && first.width == type.width &&
                          first.flags == type.flags,
                      CLB_MISFIT_OTHER_ARGUMENT);
}

static clb_finding clb_judge_value(const clb_generic_call *asked, clb_overload overload,
                                   unsigned rules, size_t argument)
{
    const clb_tables *tables = asked->profile->tables;
    const clb_type type = clb_type_canonical(asked->profile, clb_given_type(asked, argument));
    if (rules & CLB_RULE_SAME_SIZE) {
        const uint64_t size = clb_private_argument_size(asked, argument);
        const clb_type returns = clb_describe(tables, overload).returns;
        return size == 0 && type.base == CLB_BASE_OTHER
                   ? clb_perhaps(CLB_MISFIT_SIZE)
                   : clb_unless(size == clb_type_size(asked->profile, asked->constants, returns),
                                CLB_MISFIT_SIZE);
    }
    if (!(rules & CLB_RULE_ELEMENT_COUNT))
        return clb_unless(!(rules & CLB_RULE_BLOCK), CLB_MISFIT_TYPE);
    if (type.flags == 0 && clb_is_untold(asked, argument))
        return clb_perhaps(CLB_MISFIT_NO_NUMBER);
    return clb_unless(type.flags == 0 && clb_is_arithmetic_kind(clb_base_kind(tables, type.base)),
                      CLB_MISFIT_NO_NUMBER);
}

/* Looks at all but the type that the argument gives the placeholder. */
static clb_finding clb_judge_form(const clb_generic_call *asked, clb_overload overload,
                                  unsigned rules, size_t argument)
{
    const clb_profile *profile = asked->profile;
    const clb_type param = clb_private_param_for(profile->tables, overload, argument);
    const clb_type type = clb_type_canonical(profile, clb_given_type(asked, argument));
    if (param.flags & CLB_PIPE)
        return type.flags == CLB_PIPE
                   ? clb_unless(type.access == clb_type_canonical(profile, param).access,
                                CLB_MISFIT_ACCESS)
                   : clb_unless(false, CLB_MISFIT_TYPE);
    if (!clb_is_pointer(param))
        return clb_judge_value(asked, overload, rules, argument);
    /* In C++, NULL is nullptr, which points to no type. */
    if (!clb_is_pointer(type) || (clb_is_cpp(profile) && clb_is_null(asked, argument)))
        return clb_unless(false, CLB_MISFIT_TYPE);
    return clb_unless((rules & CLB_RULE_ANY_SPACE) || clb_space_fits(type.space, param.space),
                      CLB_MISFIT_SPACE);
}

static clb_finding clb_judge_exactly(const clb_generic_call *asked, unsigned rules, size_t argument,
                                     clb_type param)
{
    const clb_tables *tables = asked->profile->tables;
    const clb_type type = clb_type_canonical(asked->profile, clb_given_type(asked, argument));
    const bool is_integer =
        type.flags == 0 && type.width == 0 && clb_is_integer_kind(clb_base_kind(tables, type.base));
    const bool is_same = type.base == param.base && type.width == param.width;
    if (!clb_is_pointer(param)) {
        const bool takes_integer =
            param.width == 0 && clb_is_integer_kind(clb_base_kind(tables, param.base));
        return clb_unless(takes_integer ? is_integer
                                        : is_same && type.flags == 0 && type.access == param.access,
                          CLB_MISFIT_TYPE);
    }
    if (clb_is_null(asked, argument) && (is_integer || clb_is_pointer(type)))
        return clb_unless(true, CLB_FITS);
    if (clb_is_pointer(type) && clb_is_untold(asked, argument))
        return clb_perhaps(CLB_MISFIT_TYPE);
    if (!clb_is_pointer(type) || !is_same)
        return clb_unless(false, CLB_MISFIT_TYPE);
    return clb_unless((rules & CLB_RULE_ANY_SPACE) || clb_space_fits(type.space, param.space),
                      CLB_MISFIT_SPACE);
}

static clb_finding clb_judge_argument(const clb_generic_call *asked, clb_overload overload,
                                      unsigned rules, size_t argument)
{
    const clb_profile *profile = asked->profile;
    const clb_type type = clb_spelled_type(asked, argument);
    const clb_type param = clb_private_param_for(profile->tables, overload, argument);
    const bool is_placeholder = clb_base_kind(profile->tables, param.base) == CLB_KIND_PLACEHOLDER;
    const bool is_value = !(type.flags & (CLB_POINTER | CLB_PIPE));
    if ((rules & CLB_RULE_BLOCK) && is_value &&
        clb_base_kind(profile->tables, type.base) == CLB_KIND_PLACEHOLDER)
        return clb_unless(type.base == param.base && param.flags == 0, CLB_MISFIT_TYPE);
    const bool takes_any_value = is_placeholder && param.flags == 0 && !(rules & CLB_RULE_BLOCK);
    if (is_value && clb_is_untold(asked, argument) && !takes_any_value)
        return clb_perhaps(CLB_MISFIT_TYPE);
    if (!is_placeholder && (rules & CLB_RULE_EXACT))
        return clb_judge_exactly(asked, rules, argument, clb_type_canonical(profile, param));
    if (!is_placeholder)
        return clb_is_untold(asked, argument) && clb_is_pointer(param)
                   ? clb_perhaps(CLB_MISFIT_TYPE)
                   : clb_unless(clb_converts(asked, argument, param), CLB_MISFIT_TYPE);
    const clb_finding form = clb_judge_form(asked, overload, rules, argument);
    const size_t source = clb_private_source_of(profile->tables, overload, param.base);
    return form.misfit != CLB_FITS || source == argument || (rules & CLB_RULE_BLOCK)
               ? form
               : clb_judge_sameness(asked, overload, source, argument);
}

/* A pointer that is returned keeps the qualifiers of the one that was passed. */
static void clb_fill_result(const clb_generic_call *asked, unsigned rules, clb_verdict *checked)
{
    const clb_tables *tables = asked->profile->tables;
    const clb_info info = clb_describe(tables, checked->overload);
    if (rules & CLB_RULE_ELEMENT_COUNT && asked->call->count > 0 && checked->misfit == CLB_FITS) {
        const uint32_t width = clb_given_type(asked, 0).width;
        checked->value = width == 3 ? 4 : width + (width == 0);
    }
    const size_t source = clb_private_source_of(tables, checked->overload, info.returns.base);
    if (clb_base_kind(tables, info.returns.base) != CLB_KIND_PLACEHOLDER ||
        source == info.param_count)
        return;
    const clb_type bound = clb_private_bound_type(asked, checked->overload, source);
    checked->source = source;
    checked->returns = bound;
    if (!clb_is_pointer(info.returns))
        return;
    checked->returns.space = info.returns.space;
    checked->returns.flags = (uint8_t)(info.returns.flags | (clb_given_type(asked, source).flags &
                                                             (CLB_CONST | CLB_VOLATILE)));
    if (bound.flags != 0) { /* a pointer to a pointer */
        checked->returns.base = CLB_BASE_OTHER;
        checked->returns.width = 0;
    }
}

clb_status clb_private_try_generic(const clb_generic_call *asked, clb_overload overload,
                                   clb_verdict *checked)
{
    const clb_tables *tables = asked->profile->tables;
    const unsigned rules = clb_rules_of(asked, overload);
    const char *lowered = clb_fact(tables, asked->calls, overload, CLB_FACT_LOWERED).text;
    const clb_info info = clb_describe(tables, overload);
    const clb_verdict start = {overload,    info.returns,
                               0,           lowered ? lowered : "",
                               0,           (rules & CLB_RULE_BLOCK) != 0,
                               CLB_FITS,    0,
                               {0, 0, 0, 0}};
    *checked = start;
    if (rules == 0)
        return CLB_GENERIC;
    const size_t count = rules & CLB_RULE_EXACT ? asked->call->count : info.param_count;
    for (size_t index = 0; index < count; index++) {
        const clb_finding finding = clb_judge_argument(asked, overload, rules, index);
        if (finding.misfit == CLB_FITS || (!finding.is_sure && checked->misfit != CLB_FITS))
            continue;
        checked->misfit = finding.misfit;
        checked->argument = index;
        if (finding.is_sure)
            return CLB_NO_MATCH;
    }
    clb_fill_result(asked, rules, checked);
    return checked->misfit == CLB_FITS ? CLB_OK : CLB_GENERIC;
}

#include "read.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

static clb_arg arg_of(const clb_profile *profile, const char *type, clb_constant constant)
{
    clb_arg arg = {.constant = (uint8_t)constant};
    clb_type_parse(profile->tables, type, strlen(type), &arg.type, NULL);
    return arg;
}

/* The first type that holds the value. A decimal is unsigned by a suffix, or as a last resort. */
static const char *integer_type(unsigned long long value, bool is_decimal, bool is_unsigned,
                                bool is_long)
{
    if (!is_long && !is_unsigned && value <= INT32_MAX)
        return "int";
    if (!is_long && (is_unsigned || !is_decimal) && value <= UINT32_MAX)
        return "uint";
    return !is_unsigned && value <= INT64_MAX ? "long" : "ulong";
}

static bool read_integer(const clb_profile *profile, const char *digits, clb_arg *arg)
{
    static const char *const suffixes[] = {"", "u", "l", "ul", "lu"};
    char *suffix = NULL;
    errno = 0;
    const unsigned long long value = strtoull(digits, &suffix, 0);
    for (size_t index = 0; index < COUNT(suffixes) && errno == 0 && suffix != digits; index++) {
        if (strcasecmp(suffix, suffixes[index]) != 0)
            continue;
        const char *type = integer_type(value, *digits != '0', strchr(suffixes[index], 'u'),
                                        strchr(suffixes[index], 'l'));
        *arg = arg_of(profile, type, value == 0 ? CLB_ZERO : CLB_NONZERO);
        return true;
    }
    return false;
}

clb_arg double_literal(const clb_profile *profile)
{
    return arg_of(profile, "double", CLB_VARIABLE);
}

/* Without doubles, Clang makes a literal with no suffix a float. */
static literal_status read_real(const session *session, const char *digits, clb_arg *arg)
{
    const clb_profile *profile = &session->profile;
    char *suffix = NULL;
    (void)strtod(digits, &suffix);
    const bool is_hex = strncasecmp(digits, "0x", 2) == 0;
    const bool is_half = strcasecmp(suffix, "h") == 0;
    if (suffix == digits || !strpbrk(digits, is_hex ? "pP" : ".eE") ||
        (*suffix != '\0' && !is_half && strcasecmp(suffix, "f") != 0))
        return LITERAL_MALFORMED;
    *arg = arg_of(profile, is_half ? "half" : "float", CLB_VARIABLE);
    if (*suffix != '\0' || session->has_float_literals)
        return LITERAL_READ;
    if (clb_type_blocker(profile, double_literal(profile).type) != CLB_ALWAYS)
        return LITERAL_DEMOTED;
    *arg = double_literal(profile);
    return LITERAL_READ;
}

static bool read_word(const clb_profile *profile, clb_text text, clb_arg *arg)
{
    const bool is_closed = text.length > 1 && text.data[text.length - 1] == *text.data;
    if (clb_text_is(text, "NULL"))
        *arg = arg_of(profile, "void *", CLB_ZERO);
    else if (clb_text_is(text, "true") || clb_text_is(text, "false"))
        *arg = arg_of(profile, "bool", *text.data == 't' ? CLB_NONZERO : CLB_ZERO);
    else if (is_closed && *text.data == '"')
        *arg = arg_of(profile, "constant char *", CLB_VARIABLE);
    else if (is_closed && *text.data == '\'')
        *arg = arg_of(profile, "int", clb_text_is(text, "'\\0'") ? CLB_ZERO : CLB_NONZERO);
    else
        return false;
    return true;
}

literal_status read_literal(const session *session, clb_text text, clb_arg *arg)
{
    const clb_profile *profile = &session->profile;
    if (read_word(profile, text, arg))
        return LITERAL_READ;
    if (*text.data == '-' || *text.data == '+')
        text = text_trim(clb_slice(text.data + 1, text.length - 1));
    if (text.length == 0 || !(clb_is_digit(*text.data) || *text.data == '.'))
        return NOT_A_LITERAL;
    const char *digits = job_copy(session->job, text).data;
    return read_integer(profile, digits, arg) ? LITERAL_READ : read_real(session, digits, arg);
}

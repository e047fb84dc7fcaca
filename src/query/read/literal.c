/* The type and the value of a literal, by the rules of OpenCL C. */
#include "parser.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>

static clb_arg variable_of(const clb_profile *profile, const char *type)
{
    clb_arg arg = {0};
    clb_type_parse(profile->tables, type, strlen(type), &arg.type, NULL);
    return arg;
}

clb_arg double_literal(const clb_profile *profile)
{
    return variable_of(profile, "double");
}

static void set_variable(parser *self, const char *type)
{
    self->arg = variable_of(&self->session->profile, type);
    if (self->arg.type.base == CLB_BASE_OTHER)
        refuse(self, "a literal has the type '%s', which this library lacks", type);
    self->source.has_value = false;
}

static void set_constant(parser *self, const char *type, uint64_t value)
{
    set_variable(self, type);
    self->arg.constant = value == 0 ? CLB_ZERO : CLB_NONZERO;
    self->source.has_value = true;
    self->source.value = (int64_t)value;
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

static bool read_integer(parser *self, const char *digits)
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
        set_constant(self, type, value);
        return true;
    }
    return false;
}

/* Without doubles, Clang makes a literal with no suffix a float. */
static bool read_real(parser *self, const char *digits)
{
    const clb_profile *profile = &self->session->profile;
    char *suffix = NULL;
    (void)strtod(digits, &suffix);
    const bool is_hex = strncasecmp(digits, "0x", 2) == 0;
    const bool is_half = strcasecmp(suffix, "h") == 0;
    if (suffix == digits || !strpbrk(digits, is_hex ? "pP" : ".eE") ||
        (*suffix != '\0' && !is_half && strcasecmp(suffix, "f") != 0))
        return false;
    const bool is_double = *suffix == '\0' && !self->session->has_float_literals;
    const clb_type real = double_literal(profile).type;
    const bool has_doubles = real.base != CLB_BASE_OTHER;
    const bool is_demoted =
        is_double && has_doubles && clb_type_blocker(profile, real) != CLB_ALWAYS;
    set_variable(self, is_half                                   ? "half"
                       : is_double && has_doubles && !is_demoted ? "double"
                                                                 : "float");
    self->source.is_demoted = is_demoted;
    return true;
}

bool read_number(parser *self, clb_text text)
{
    const char *digits = job_copy(self->session->job, text).data;
    if (read_integer(self, digits) || read_real(self, digits))
        return true;
    self->has_bad_word = true;
    return refuse(self, "'%.*s' is not a number that OpenCL C has", QUOTED(text));
}

/* Of the escapes, only a null character has its value told. */
static void read_character(parser *self, clb_text text)
{
    const bool is_null = clb_text_is(text, "'\\0'");
    set_constant(self, "int", is_null ? 0 : (uint64_t)text.data[1]);
    self->source.has_value = is_null || text.length == strlen("'a'");
}

bool read_other_literal(parser *self, clb_text text)
{
    const bool is_closed = text.length > 1 && text.data[text.length - 1] == *text.data;
    if (clb_text_is(text, "NULL"))
        set_constant(self, "void *", 0);
    else if (clb_text_is(text, "true") || clb_text_is(text, "false"))
        set_constant(self, "bool", *text.data == 't');
    else if (is_closed && *text.data == '"')
        set_variable(self, "constant char *");
    else if (is_closed && *text.data == '\'')
        read_character(self, text);
    else
        return false;
    return true;
}

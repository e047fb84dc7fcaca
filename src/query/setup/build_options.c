/* The options that a program gives to clBuildProgram or to Clang. */
#include "setup.h"

#include "cli/usage.h"

#include <fnmatch.h>

typedef enum {
    READ_VERSION = SET_VERSION,
    READ_TARGET = SET_TARGET,
    READ_DEFINE = SET_DEFINE,
    READ_UNDEFINE = SET_UNDEFINE,
    PASS_OVER, /* from here on, none is a setting_kind */
    READ_LANGUAGE,
    READ_FLOAT_LITERALS,
    READ_NUMBER,    /* which has no effect, but must be there */
    WARN_OF_SYMBOLS /* it changes Clang's symbols in a way that a profile cannot express */
} option_effect;

typedef struct {
    const char *patterns; /* for fnmatch, separated by spaces */
    option_effect effect;
    bool has_value; /* the rest of the word, or else the next word */
} build_option;

/* The first match counts. */
static const build_option build_options[] = {
    {"-D", READ_DEFINE, true},
    {"-U", READ_UNDEFINE, true},
    {"-std= --std= -std --std", READ_VERSION, true},
    {"-triple= -triple", READ_TARGET, true},
    {"-x", READ_LANGUAGE, true},
    {"-I -include -isystem -iquote -idirafter -imacros -mllvm -o -M[FTQ] -target-cpu -cl-nv-arch",
     PASS_OVER, true},
    {"-cl-nv-maxrregcount -cl-nv-opt-level", READ_NUMBER, true},
    {"-cl-single-precision-constant", READ_FLOAT_LITERALS, false},
    {"-m32 -m64 -mx32 -ffake-address-space-map -faddress-space-map-mangling=* -fclang-abi-compat=*",
     WARN_OF_SYMBOLS, false},
    {"-cl-denorms-are-zero -cl-fp32-correctly-rounded-divide-sqrt -cl-opt-disable -cl-mad-enable "
     "-cl-strict-aliasing -cl-uniform-work-group-size -cl-no-subgroup-ifp -cl-no-signed-zero*s "
     "-cl-unsafe-math-optimizations -cl-finite-math-only -cl-fast-relaxed-math "
     "-cl-kernel-arg-info -cl-no-stdinc -cl-nv-* -cl-intel-* -cl-arm-* -cl-amd-* -cl-qcom-* "
     "-create-library -enable-link-options -spir-std=*",
     PASS_OVER, false},
    {"-w -W?* -O -O[0-9szg] -Ofast -g -g[0-9] -gdwarf* -gline-* -c -S -E -cc1 -f??* -emit-llvm* "
     "-pedantic* -nogpu* -nostd* -save-temps* -march=* -mcpu=* -mtune=* -mno-* -MD -MMD -MP",
     PASS_OVER, false},
};

/* The length of the option's name if the word is that option, and otherwise 0. */
static size_t match_option(job *job, const build_option *option, const char *word)
{
    for (const char *patterns = option->patterns; *patterns != '\0';) {
        const char *pattern = job_copy(job, clb_take_word(&patterns)).data;
        const size_t length = strlen(pattern);
        const bool is_joined =
            option->has_value && (pattern[length - 1] == '=' || strchr("DUIx", pattern[1]));
        if (is_joined ? strncmp(word, pattern, length) == 0 : fnmatch(pattern, word, 0) == 0)
            return is_joined ? length : strlen(word);
    }
    return 0;
}

static const build_option *find_option(job *job, const char *word, size_t *name_length)
{
    for (size_t index = 0; *word == '-' && index < COUNT(build_options); index++) {
        *name_length = match_option(job, &build_options[index], word);
        if (*name_length > 0)
            return &build_options[index];
    }
    return NULL;
}

/* -x only picks the default version, so a -cl-std on either side of it wins. */
static bool read_language(job *job, const char *language, profile_options *profile)
{
    if (strcmp(language, "clcpp") != 0)
        return strcmp(language, "cl") == 0 || strcmp(language, "spir") == 0;
    for (size_t index = 0; index < profile->settings.count; index++) {
        if (profile->settings.items[index].kind == SET_VERSION)
            return true;
    }
    APPEND(job, profile->settings, (setting){SET_VERSION, "CLC++"});
    return true;
}

/* Returns false if the value shows that the word was not this option after all. */
static bool apply_option(job *job, option_effect effect, const char *word, const char *value,
                         profile_options *profile)
{
    if (effect == READ_LANGUAGE)
        return read_language(job, value, profile);
    if (effect == READ_NUMBER && value[strspn(value, "0123456789")] != '\0')
        job_fail(job, JOB_MISUSED, "%s takes a number, not '%.*s'", word, QUOTED(text_of(value)));
    if (effect == READ_FLOAT_LITERALS)
        profile->has_float_literals = true;
    else if (effect == WARN_OF_SYMBOLS)
        print_warning(job,
                      "%.*s is not applied, though it can change symbols" HINT
                      "name the target in full with --target",
                      QUOTED(text_of(word)));
    else if (effect < PASS_OVER)
        APPEND(job, profile->settings, (setting){(setting_kind)effect, value});
    return true;
}

static bool is_forwarder(const char *word)
{
    return word && strcmp(word, "-Xclang") == 0;
}

static int take_plain_option(job *job, char *const *words, profile_options *profile)
{
    size_t name_length = 0;
    const build_option *option = find_option(job, words[0], &name_length);
    if (!option)
        return 0;
    int taken = 1;
    const char *value = words[0] + name_length + strspn(words[0] + name_length, " ");
    if (option->has_value && *value == '\0') {
        taken += is_forwarder(words[taken]);
        value = words[taken++];
    }
    if (!value)
        job_fail(job, JOB_MISUSED, "%s needs a value", words[0]);
    return apply_option(job, option->effect, words[0], value, profile) ? taken : 0;
}

int take_build_option(job *job, char *const *words, profile_options *profile)
{
    if (!is_forwarder(words[0]))
        return take_plain_option(job, words, profile);
    if (!words[1])
        job_fail(job, JOB_MISUSED, "-Xclang needs a value");
    const int taken = take_plain_option(job, words + 1, profile);
    if (taken == 0 && text_starts_with(text_of(words[1]), "-cl-"))
        return 1; /* -cl-std, -cl-ext or a slip for one of them, which are the caller's */
    return 1 + (taken > 0 ? taken : 1);
}

/* Splits at spaces outside quotes, and drops the quotes. A quote that is never closed is a plain
 * character. */
static word_list split_words(job *job, const char *text)
{
    word_list words = {0};
    while (*text != '\0') {
        buffer word = {0};
        for (; *text != '\0' && !clb_is_space(*text); text++) {
            const char *end = strchr("\"'", *text) ? strchr(text + 1, *text) : NULL;
            buffer_add(job, &word, end ? text_between(text + 1, end) : clb_slice(text, 1));
            text = end ? end : text;
        }
        if (word.count > 0)
            APPEND(job, words, word.items);
        text += *text != '\0';
    }
    return words;
}

/* Also true of a slip for an option, such as one whose dash a word processor has changed. The items
 * of a -cl-ext list, such as -all and -cl_khr_fp16, only look like options. */
static bool is_option(const char *word, bool is_in_list)
{
    const clb_text name = clb_slice(word, strcspn(word, "="));
    if (text_starts_with(name, "\u2013") || text_starts_with(name, "\u2014") ||
        text_ends_with(name, "cl-std") || text_ends_with(name, "cl-ext"))
        return true;
    if (word[0] != '-' || clb_is_digit(word[1]) || (word[1] != '-' && !clb_is_word(word[1])))
        return false;
    return !is_in_list || !(clb_text_is(name, "-all") || text_starts_with(name, "-all,") ||
                            (text_has(name, '_') && !strchr("DUI", word[1])));
}

/* The values of our own options may hold anything: '--device=my -gpu.txt'. That of a build option
 * may have spaces where no other option follows: '-DT=unsigned int'. */
static bool is_one_option(job *job, const char *argument, word_list words)
{
    const char *first = words.items[0];
    const char *name = first + strspn(first, "-");
    size_t name_length = 0;
    const bool is_in_table = find_option(job, first, &name_length) != NULL;
    const bool sets_profile = strncmp(name, "cl-", 3) == 0 || strncmp(name, "target", 6) == 0;
    if (!is_in_table && !sets_profile)
        return strchr(first, '=') != NULL;
    const bool is_list = strncmp(name, "cl-ext=", 7) == 0;
    for (size_t index = 1; index < words.count; index++) {
        if (is_option(words.items[index], is_list))
            return false;
    }
    const bool awaits_value = words.count == 2 && first[strlen(first) - 1] == '=';
    return awaits_value || first[1] == 'I' || (first[1] == 'D' && strchr(argument, '=')) || is_list;
}

word_list split_options(job *job, const char *argument)
{
    word_list words = split_words(job, argument);
    if (words.count > 0 && is_one_option(job, argument, words)) {
        words.items[0] = (char *)job_copy(job, text_of(strchr(argument, '-'))).data;
        words.count = 1;
    }
    return words;
}

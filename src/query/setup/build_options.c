#include "build_options.h"

#include "cli/usage.h"

#include <fnmatch.h>

typedef enum {
    PASS_OVER,
    READ_VERSION,
    READ_TARGET,
    READ_DEFINE,
    READ_UNDEFINE,
    READ_LANGUAGE,
    READ_FLOAT_LITERALS,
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
    {"-I -include -isystem -iquote -imacros -mllvm -o", PASS_OVER, true},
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
     "-pedantic* -nogpu* -nostd* -save-temps* -march=* -mcpu=* -mtune=* -mno-*",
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
    static const setting_kind kinds[] = {[READ_VERSION] = SET_VERSION,
                                         [READ_TARGET] = SET_TARGET,
                                         [READ_DEFINE] = SET_DEFINE,
                                         [READ_UNDEFINE] = SET_UNDEFINE};
    if (effect == READ_LANGUAGE)
        return read_language(job, value, profile);
    if (effect == READ_FLOAT_LITERALS)
        profile->has_float_literals = true;
    else if (effect == WARN_OF_SYMBOLS)
        print_warning(job,
                      "%.*s is not applied, though it can change symbols" HINT
                      "name the target in full with --target",
                      QUOTED(text_of(word)));
    else if (effect != PASS_OVER)
        APPEND(job, profile->settings, (setting){kinds[effect], value});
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
    const char *value = words[0] + name_length;
    if (option->has_value && *value == '\0') {
        taken += is_forwarder(words[taken]);
        value = words[taken++];
    }
    if (!value)
        job_fail(job, JOB_MISUSED, "%s needs a value", words[0]);
    return apply_option(job, option->effect, words[0], value, profile) ? taken : 0;
}

static bool sets_profile(const char *word)
{
    return text_starts_with(text_of(word), "-cl-std") || text_starts_with(text_of(word), "-cl-ext");
}

int take_build_option(job *job, char *const *words, profile_options *profile)
{
    if (!is_forwarder(words[0]))
        return take_plain_option(job, words, profile);
    if (!words[1])
        job_fail(job, JOB_MISUSED, "-Xclang needs a value");
    if (sets_profile(words[1]))
        return 1;
    const int taken = take_plain_option(job, words + 1, profile);
    if (taken == 0 && text_starts_with(text_of(words[1]), "-cl-"))
        return 1; /* perhaps a slip for -cl-ext, which the caller reports */
    return 1 + (taken > 0 ? taken : 1);
}

/* Splits at spaces outside quotes, and drops the quotes. */
static word_list split_words(job *job, const char *text)
{
    word_list words = {0};
    while (*text != '\0') {
        buffer word = {0};
        for (char quote = '\0'; *text != '\0' && (quote != '\0' || !clb_is_space(*text)); text++) {
            if (quote == '\0' ? *text == '"' || *text == '\'' : *text == quote)
                quote = (char)(quote == '\0' ? *text : '\0');
            else
                buffer_put_char(job, &word, *text);
        }
        if (word.count > 0)
            APPEND(job, words, word.items);
        text += *text != '\0';
    }
    return words;
}

static bool is_build_word(job *job, const char *word)
{
    size_t name_length = 0;
    return is_forwarder(word) || sets_profile(word) || text_starts_with(text_of(word), "-target") ||
           text_starts_with(text_of(word), "--target") || find_option(job, word, &name_length);
}

void add_argument(job *job, word_list *words, char *argument)
{
    const bool may_be_options = *text_trim(text_of(argument)).data == '-';
    const word_list pieces = may_be_options ? split_words(job, argument) : (word_list){0};
    size_t options = 0;
    for (size_t index = 0; index < pieces.count; index++)
        options += is_build_word(job, pieces.items[index]);
    const bool is_one_with_value = pieces.count == 2 && strlen(pieces.items[0]) == 2; /* "-D X" */
    if (options < (is_one_with_value ? 1U : 2U) || !is_build_word(job, pieces.items[0])) {
        APPEND(job, *words, argument);
        return;
    }
    for (size_t index = 0; index < pieces.count; index++)
        APPEND(job, *words, pieces.items[index]);
}

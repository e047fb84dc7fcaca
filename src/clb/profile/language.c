/* The values of -cl-std. A language's `opaque` is its row of the table plus 1, or 0 for OpenCL C.
 */
#include "../text.h"
#include "../view.h"

clb_version clb_default_version(const clb_tables *tables)
{
    return clb_view_defaults(tables)->version;
}

bool clb_language_at(const clb_tables *tables, size_t index, clb_language *language)
{
    const size_t versions = tables->versions.count;
    if (index >= versions + tables->languages.count)
        return false;
    language->version = index < versions ? clb_version_at(tables, index)
                                         : clb_view_languages(tables)[index - versions].version;
    language->opaque = (uint16_t)(index < versions ? 0 : index - versions + 1);
    return true;
}

static bool clb_is_language_name(const char *name, const char *text, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (name[at] == '\0' || clb_lower(name[at]) != clb_lower(text[at]))
            return false;
    }
    return name[length] == '\0';
}

bool clb_language_find(const clb_tables *tables, const char *text, size_t length,
                       clb_language *language)
{
    for (uint32_t row = 0; row < tables->languages.count; row++) {
        if (clb_is_language_name(clb_string_at(tables, clb_view_languages(tables)[row].name), text,
                                 length))
            return clb_language_at(tables, tables->versions.count + row, language);
    }
    const clb_language plain = {clb_version_find(tables, text, length), 0};
    if (plain.version != 0)
        *language = plain;
    return plain.version != 0;
}

size_t clb_language_format(const clb_tables *tables, clb_language language, char *buffer,
                           size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    if (language.opaque == 0 || language.opaque > tables->languages.count)
        clb_private_put_version(&writer, language.version);
    else
        clb_private_put(
            &writer, clb_string_at(tables, clb_view_languages(tables)[language.opaque - 1].name));
    return clb_private_finish(&writer);
}

void clb_profile_set_language(clb_profile *profile, clb_language language)
{
    const clb_language_record *rows = clb_view_languages(profile->tables);
    const uint32_t count = profile->tables->languages.count;
    for (uint32_t row = 0; row < count; row++)
        clb_ask(profile, rows[row].flag, false);
    if (language.opaque > 0 && language.opaque <= count)
        clb_ask(profile, rows[language.opaque - 1].flag, true);
    clb_profile_move(profile, language.version, profile->target);
}

clb_language clb_profile_language(const clb_profile *profile)
{
    const clb_language_record *rows = clb_view_languages(profile->tables);
    clb_language language = {profile->version, 0};
    for (uint32_t row = profile->tables->languages.count; row > 0; row--) {
        if (rows[row - 1].version == profile->version &&
            clb_bit(profile->opaque.asked, rows[row - 1].flag))
            language.opaque = (uint16_t)row;
    }
    return language;
}

size_t clb_profile_language_name(const clb_profile *profile, char *buffer, size_t size)
{
    return clb_language_format(profile->tables, clb_profile_language(profile), buffer, size);
}

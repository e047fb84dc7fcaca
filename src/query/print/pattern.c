/* A pattern: an answer for each name that it matches, printed as it is made. */
#include "print.h"

#include "cli/usage.h"

size_t print_flags(session *session, const char *pattern)
{
    const text_list names = flags_matching(session, pattern);
    buffer table = {0};
    for (size_t index = 0; session->json && index < names.count; index++)
        ask(session, names.items[index], NULL);
    if (!session->json)
        put_flag_table(session, &table, &names);
    print_text(session->job, buffer_text(&table));
    return names.count;
}

/* A pattern is for extensions and constants only if it matches no builtin under any profile. */
static void print_unmatched(session *session, clb_text text, const char *pattern)
{
    const answer refusal = refuse_pattern(session, text, pattern);
    size_t count = 0;
    if (refusal.status == STATUS_UNKNOWN) {
        const text_list constants = constants_matching(session, pattern);
        count = print_flags(session, pattern) + constants.count;
        for (size_t index = 0; index < constants.count; index++)
            ask(session, constants.items[index], NULL);
    }
    if (count == 0)
        print_answer(session, &refusal);
}

void ask_pattern(session *session, clb_text text, const char *pattern)
{
    const name_families families = split_families(session, overloads_matching(session, pattern),
                                                  !session->json && !session->expand);
    for (size_t index = 0; index < families.count; index++) {
        const answer reply = answer_overloads(session, families.items[index]);
        print_answer(session, &reply);
    }
    if (families.count == 0)
        print_unmatched(session, text, pattern);
}

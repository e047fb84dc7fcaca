/* Which answer a query gets. */
#include "answer.h"

#include "cli/usage.h"
#include "query/setup/setup.h"
#include "symbols/symbols.h"

/* A symbol is of code that is compiled already, at any version that the device builds. */
static void answer_compiled(const session *session, clb_text symbol, answer *reply)
{
    struct session newest = *session;
    move_to_newest_version(&newest);
    reply->kind = QUERY_SYMBOL;
    answer_symbol(&newest, symbol, reply);
}

static void answer_word(const session *session, clb_text word, answer *reply)
{
    clb_name name = 0;
    if (find_builtin(session, word, &name)) {
        answer_name(session, name, reply);
    } else if (answer_flag(session, word, reply) || answer_constant(session, word, reply)) {
        return;
    } else if (is_plain_symbol(session, word)) {
        answer_compiled(session, word, reply);
    } else if (!answer_instruction(session, word, reply)) {
        answer_unknown_word(session, word, reply);
    }
}

answer answer_query(const session *session, clb_text text, const query *asked)
{
    answer reply = {.query = text, .kind = asked->kind};
    if (asked->unknown_attribute.length > 0)
        print_warning(session->job,
                      "the attribute '%.*s' is taken to leave its parameter's type alone",
                      QUOTED(asked->unknown_attribute));
    if (asked->kind == QUERY_NAME) {
        answer_word(session, asked->name, &reply);
    } else if (asked->kind == QUERY_CALL) {
        answer_call(session, asked, &reply);
    } else if (asked->kind == QUERY_SYMBOL) {
        answer_compiled(session, asked->symbol, &reply);
    } else if (asked->kind == QUERY_TYPE) {
        answer_type(session, asked->args.items[0].type, &reply);
    } else if (asked->kind == QUERY_VALUE) {
        answer_value(session, asked, &reply);
    } else if (asked->kind == QUERY_KERNEL) {
        answer_kernel(session, asked, &reply);
    } else {
        reply.status = STATUS_INVALID;
        buffer_put(session->job, &reply.message, asked->error);
    }
    return reply;
}

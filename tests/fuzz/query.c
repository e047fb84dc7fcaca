/* The parsers behind builtin-query: queries, symbols, -cl-ext, symbol lists and device files. */
#include "fuzz.h"

#include "base/base.h"
#include "query/print/print.h"
#include "query/read/symbols/symbols.h"
#include "query/setup/setup.h"

/* The input's length picks the profile, so that a seed is plain text. */
static session session_for(job *job, clb_objects library, size_t pick)
{
    const clb_tables *tables = library.tables;
    static const char *const flags[] = {"+all", "-all", "-all,+cl_khr_fp16,+__opencl_c_images"};
    size_t versions = 1;
    while (clb_version_at(tables, versions) != 0)
        versions++;
    session made = {.job = job, .library = library, .json = pick % 2, .colour = pick % 4 == 0};
    clb_profile_init(&made.profile, tables, clb_version_at(tables, pick / 3 % versions), pick % 2);
    clb_profile_apply(&made.profile, flags[pick % 3], strlen(flags[pick % 3]), NULL, NULL);
    made.limit_count = clb_limits(&made.profile, made.limits);
    return made;
}

/* For what walks every name, which the whole library would make slow. */
static session small_session(job *job, size_t pick)
{
    return session_for(job, small_catalog->objects, pick);
}

static answer answer_text(const session *session, clb_text text)
{
    const query asked = read_query(session, text);
    return asked.kind == QUERY_PATTERN ? (answer){.kind = QUERY_PATTERN}
                                       : answer_query(session, text, &asked);
}

static void check_output(const session *session, const answer *reply)
{
    buffer text = {0};
    put_text_answer(session, reply, &text);
    PROMISE(text.count > 0 && text.items[text.count - 1] == '\n');
    buffer json = {0};
    put_json_answer(session, reply, &json);
    buffer shown = {0};
    buffer_add_printable(session->job, &shown, buffer_text(&json));
    PROMISE(shown.count == json.count && memcmp(shown.items, json.items, json.count - 1) == 0);
}

void fuzz_query(job *job, clb_text input)
{
    session asking = session_for(job, clb_builtin_objects(), input.length);
    const answer reply = answer_text(&asking, input);
    if (reply.kind == QUERY_PATTERN) {
        session small = small_session(job, input.length);
        ask_pattern(&small, input, read_query(&asking, input).name.data);
        return;
    }
    check_output(&asking, &reply);
    PROMISE(reply.status == STATUS_OK || reply.message.count > 0);
    if (reply.suggestion.count > 0)
        PROMISE(answer_text(&asking, buffer_text(&reply.suggestion)).status == STATUS_OK);
    if (reply.has_fix) {
        clb_fix_apply(&asking.profile, &reply.fix);
        asking.limit_count = 0; /* a kernel's fix is for its types alone */
        PROMISE(answer_text(&asking, input).status == STATUS_OK);
    }
}

void fuzz_symbol(job *job, clb_text input)
{
    clb_profile profile;
    clb_profile_init(&profile, clb_builtins(), 300, 0);
    for (clb_target target = 0; clb_target_name(profile.tables, target); target += 3) {
        clb_profile_move(&profile, profile.version, target);
        clb_overload overload;
        const clb_status status = clb_demangle(&profile, input.data, input.length, &overload);
        if (status != CLB_OK && status != CLB_DISABLED)
            continue;
        buffer symbol = {0};
        FORMAT(job, &symbol, clb_mangle, &profile, overload);
        PROMISE(clb_same_text(buffer_text(&symbol), input));
        PROMISE(clb_gate_holds(&profile, clb_describe(profile.tables, overload).gate) ==
                (status == CLB_OK));
    }
}

static void check_warning(void *context, clb_text flag, clb_version since)
{
    const clb_text *list = context;
    PROMISE(flag.length > 0 && flag.data >= list->data &&
            flag.data + flag.length <= list->data + list->length);
    PROMISE(since == 0 || since > 100);
}

/* A list does the same as its items one by one. */
void fuzz_flags(job *job, clb_text input)
{
    clb_profile whole = session_for(job, clb_builtin_objects(), input.length).profile;
    clb_profile parts = whole;
    clb_profile_apply(&whole, input.data, input.length, check_warning, &input);
    for (clb_text rest = input; rest.data;) {
        const clb_text item = text_cut(&rest, ',');
        clb_profile_apply(&parts, item.data, item.length, NULL, NULL);
    }
    PROMISE(memcmp(whole.opaque.open, parts.opaque.open, sizeof whole.opaque.open) == 0);
}

/* A plain symbol that was read is read again when it is listed as undefined. */
void fuzz_symbol_list(job *job, clb_text input)
{
    source *list = source_of(job, "list", input);
    session small = small_session(job, input.length);
    const map symbols = read_listed_code(&small, list).symbols;
    buffer plain = {0};
    size_t count = 0;
    for (size_t index = 0; index < symbols.entries.count; index++) {
        const clb_text symbol = map_key(&symbols, index);
        if (text_is_identifier(symbol) && !text_starts_with(symbol, "__Z")) {
            buffer_printf(job, &plain, "U %.*s\n", WHOLE(symbol));
            count++;
        }
    }
    source *again = source_of(job, "plain", buffer_text(&plain));
    PROMISE(count == 0 || read_listed_code(&small, again).symbols.entries.count == count);
    small.symbol_prefix = input.length % 5 == 0 ? "_cl_" : NULL;
    print_needs(&small, list);
    print_uses(&small, list);
    print_missing(&small, list);
}

void fuzz_device(job *job, clb_text input)
{
    const device_list found = find_devices(job, source_of(job, "device", input));
    const clb_tables *tables = clb_builtins();
    const device read = device_read(job, tables, found.items[input.length % found.count]);
    buffer version = {0};
    buffer_put_version(job, &version, read.newest);
    PROMISE(clb_version_find(tables, version.items, version.count) != 0);
    PROMISE(clb_target_name(tables, read.target));
    clb_profile profile;
    clb_profile_init(&profile, tables, read.newest, read.target);
    clb_profile_apply(&profile, read.flags.data, read.flags.length, NULL, NULL);
    const clb_type sampler = {.base = clb_base_find(tables, "sampler_t", strlen("sampler_t"))};
    PROMISE((clb_type_blocker(&profile, sampler) == CLB_ALWAYS) == read.has_images);
    PROMISE(read.versions.items[read.versions.count - 1] == read.newest);
    clb_limit limits[CLB_MAX_LIMITS];
    device_set_limits(job, &read, &profile, limits, clb_limits(&profile, limits));
}

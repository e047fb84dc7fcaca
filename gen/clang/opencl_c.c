/* What the headers and the tests share: conditions for #if, and the spelling of types. */
#include "clb/profile/gate.h"
#include "outputs.h"

/* A flag that follows from more than its own macro gets one of ours, with this prefix. */
#define HAS "__clb_has_"

/* A program that defines this macro gets each builtin only from the version that specifies it. */
#define STRICT "CLB_STRICT_VERSIONS"

const char *with_prefix(const catalog *catalog, const char *text)
{
    if (!catalog_has_prefix(catalog))
        return text;
    buffer out = {0};
    for (const char *at = text; *at != '\0';) {
        const bool is_reserved = at - text >= 2 && at[-1] == '_' && at[-2] == '_';
        const bool is_lower = is_reserved && strncmp(at, "clb_", 4) == 0;
        if (is_lower || (is_reserved && strncmp(at, "CLB_", 4) == 0) ||
            strncmp(at, STRICT, strlen(STRICT)) == 0) {
            buffer_put(catalog->job, &out, is_lower ? catalog->prefix : catalog->capital_prefix);
            at += strlen("clb");
        } else {
            buffer_put_char(catalog->job, &out, *at++);
        }
    }
    return buffer_text(&out).data;
}

static void put_expression(const catalog *catalog, buffer *out, clb_gate gate, unsigned outer,
                           clb_version least)
{
    const char *early =
        format_text(catalog->job, with_prefix(catalog, "__clb_early_version(%d) >= #"), least).data;
    const clb_gate_notation notation = {{"1", with_prefix(catalog, "__clb_version >= #"), early,
                                         "__SIZE_WIDTH__ >= 64", "defined(%)",
                                         with_prefix(catalog, HAS "%"), "!", " && ", " || "},
                                        least};
    FORMAT(catalog->job, out, clb_private_gate_format, catalog->objects.tables, &notation, gate,
           outer);
}

void put_condition(const catalog *catalog, buffer *out, clb_gate gate)
{
    put_expression(catalog, out, gate, CLB_GATE_TRUE, 0);
}

void put_conjunct(const catalog *catalog, buffer *out, clb_gate gate, clb_version least)
{
    put_expression(catalog, out, gate, CLB_GATE_AND, least);
}

/* Clang wants a pragma for some types, and the gates of the types tell which those can be. */
static void put_pragmas(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    bool *is_used = NEW(job, bool, tables->gates.count);
    for (size_t index = 0; index < tables->bases.count; index++)
        is_used[clb_view_bases(tables)[index].gate] = true;
    for (size_t index = 0; index < tables->rules.count; index++)
        is_used[clb_view_rules(tables)[index].gate] = true;
    buffer_put(
        job, out,
        "#pragma clang diagnostic push\n#pragma clang diagnostic ignored \"-Wignored-pragmas\"\n"
        "#pragma clang diagnostic ignored \"-Wpedantic-core-features\"\n");
    for (size_t index = tables->gates.count; index-- > 0;) {
        const clb_gate_record gate = clb_view_gates(tables)[index];
        if (!is_used[index])
            continue;
        if (clb_gate_arity(gate.op) > 0)
            is_used[gate.left] = true;
        if (clb_gate_arity(gate.op) == 2)
            is_used[gate.right] = true;
        const char *flag = gate.op == CLB_GATE_ASKED ? clb_flag_name(tables, gate.right) : "_";
        if (*flag != '_')
            buffer_printf(job, out, "#ifdef %s\n#pragma OPENCL EXTENSION %s : enable\n#endif\n",
                          flag, flag);
    }
    buffer_put(job, out, "#pragma clang diagnostic pop\n");
}

static void put_version(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(
        job, out,
        with_prefix(catalog,
                    "\n/* The version of OpenCL C whose builtins Clang offers. */\n"
                    "#ifdef __OPENCL_CPP_VERSION__\n"
                    "#define __clb_version (__OPENCL_CPP_VERSION__ < 202100 ? 200 : 300)\n"));
    clb_version asked = 0;
    for (size_t index = 0; (asked = clb_version_at(catalog->objects.tables, index)); index++) {
        const clb_version offered = clb_clang_version(catalog->objects.clang, asked);
        if (offered != asked)
            buffer_printf(job, out,
                          with_prefix(catalog,
                                      "#elif __OPENCL_C_VERSION__ == %d && !defined(" STRICT ")\n"
                                      "#define __clb_version %d\n"),
                          asked, offered);
    }
    buffer_put(job, out,
               with_prefix(catalog,
                           "#else\n#define __clb_version __OPENCL_C_VERSION__\n#endif\n\n"
                           "/* Clang offers the functions of some types before their version. */\n"
                           "#ifdef " STRICT "\n#define __clb_early_version(version) __clb_version\n"
                           "#else\n#define __clb_early_version(version) version\n#endif\n"));
}

void put_prologue(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    put_version(catalog, out);
    buffer_put(job, out, "\n/* The flags that a version demands, or that depend on others. */\n");
    for (size_t index = 0; index < catalog->objects.tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(catalog->objects.tables)[index];
        if (gate.op != CLB_GATE_FLAG)
            continue;
        const char *flag = clb_flag_name(catalog->objects.tables, gate.right);
        buffer_put(job, out, "#if ");
        put_condition(catalog, out, gate.left);
        buffer_printf(
            job, out,
            with_prefix(catalog, "\n#define " HAS "%s 1\n#else\n#define " HAS "%s 0\n#endif\n"),
            flag, flag);
    }
    buffer_put(job, out, "\n");
    put_pragmas(catalog, out);
}

void put_epilogue(const catalog *catalog, buffer *out)
{
    buffer_put(catalog->job, out,
               with_prefix(catalog,
                           "\n#pragma OPENCL EXTENSION all : disable\n#undef __clb_version\n"
                           "#undef __clb_early_version\n"));
    for (size_t index = 0; index < catalog->objects.tables->gates.count; index++) {
        const clb_gate_record gate = clb_view_gates(catalog->objects.tables)[index];
        if (gate.op == CLB_GATE_FLAG)
            buffer_printf(catalog->job, out, with_prefix(catalog, "#undef " HAS "%s\n"),
                          clb_flag_name(catalog->objects.tables, gate.right));
    }
}

static void put_keyword(job *job, buffer *out, const char *keyword)
{
    if (*keyword == '\0')
        return;
    buffer_put(job, out, "__");
    buffer_put(job, out, keyword);
    buffer_put(job, out, " ");
}

void put_clang_type(const catalog *catalog, buffer *out, clb_type type)
{
    put_keyword(catalog->job, out, clb_private_access_name(type.access));
    put_keyword(catalog->job, out, clb_private_space_name(type.space));
    type.access = CLB_ACCESS_DEFAULT;
    type.space = CLB_SPACE_DEFAULT;
    FORMAT(catalog->job, out, clb_type_format, catalog->objects.tables, type);
    if (!clb_is_pointer(type))
        buffer_put(catalog->job, out, " ");
}

/* Clang's rule for variadic prototypes makes an exception of printf by name. */
bool is_clangs_own(const catalog *catalog, clb_overload overload)
{
    const clb_tables *tables = catalog->objects.tables;
    return !is_from_overlay(origin_of(catalog, overload)) &&
           (clb_describe(tables, overload).generic ||
            clb_text_is(clb_name_text(tables, overload.name), "printf"));
}

void note_loss(const catalog *catalog, buffer *comment, clb_name name, unsigned count)
{
    if (count == 0)
        return;
    if (comment->count == 0)
        buffer_put(catalog->job, comment,
                   "\n// These overloads are left out. They are the compiler's own, or generic, "
                   "variadic or\n"
                   "// unmangled, or need a type or a version that Clang lacks.\n");
    buffer_printf(catalog->job, comment, "//   %.*s (%u)\n",
                  WHOLE(clb_name_text(catalog->objects.tables, name)), count);
}

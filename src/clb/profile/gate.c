/* Writing gates. */
#include "gate.h"

typedef enum { CLB_VERDICT_FALSE, CLB_VERDICT_TRUE, CLB_VERDICT_DEPENDS } clb_gate_verdict;

typedef struct {
    const clb_tables *tables;
    const clb_profile *profile; /* NULL to write the whole gate */
    const clb_gate_notation *notation;
    clb_writer writer;
} clb_gate_printer;

/* What the version and the target decide, whatever the flags are. */
static clb_gate_verdict clb_settle_gate(const clb_gate_printer *printer, clb_gate index)
{
    const clb_gate_record gate = clb_view_gates(printer->tables)[index];
    if (gate.op == CLB_GATE_ASKED) {
        /* A flag that is off by default, such as that of the embedded profile, goes unmentioned
         * until it is on. */
        const unsigned preset = clb_view_flags(printer->tables)[gate.right].preset;
        const bool is_unusual = preset != CLB_PRESET_NONE && preset != CLB_PRESET_ON;
        return is_unusual && !clb_is_open(printer->profile, index) ? CLB_VERDICT_FALSE
                                                                   : CLB_VERDICT_DEPENDS;
    }
    if (gate.op == CLB_GATE_AND || gate.op == CLB_GATE_OR) {
        const clb_gate_verdict decisive =
            gate.op == CLB_GATE_AND ? CLB_VERDICT_FALSE : CLB_VERDICT_TRUE;
        const clb_gate_verdict left = clb_settle_gate(printer, gate.left);
        const clb_gate_verdict right = clb_settle_gate(printer, gate.right);
        if (left == decisive || right == decisive)
            return decisive;
        return left == right ? left : CLB_VERDICT_DEPENDS;
    }
    if ((gate.op == CLB_GATE_FLAG || gate.op == CLB_GATE_NOT) &&
        clb_settle_gate(printer, gate.left) == CLB_VERDICT_DEPENDS)
        return CLB_VERDICT_DEPENDS;
    return clb_is_open(printer->profile, index) ? CLB_VERDICT_TRUE : CLB_VERDICT_FALSE;
}

/* Whether one side of an `and` or an `or` tells the reader nothing. */
static bool clb_is_idle(const clb_gate_printer *printer, clb_gate whole, clb_gate side)
{
    if (!printer->profile)
        return false;
    if (clb_view_gates(printer->tables)[whole].op == CLB_GATE_OR)
        return clb_settle_gate(printer, side) == CLB_VERDICT_FALSE;
    return clb_is_open(printer->profile, whole) ? clb_settle_gate(printer, side) == CLB_VERDICT_TRUE
                                                : clb_is_open(printer->profile, side);
}

static const char *clb_gate_spelling(const clb_gate_printer *printer, clb_gate_word word)
{
    static const char plain[CLB_SPELLINGS][10] = {"",  "%",    "%",     "POINTER64", "%",
                                                  "%", "not ", " and ", " or "};
    return printer->notation ? printer->notation->words[word] : plain[word];
}

static clb_gate_word clb_word_of_leaf(const clb_gate_printer *printer, clb_gate_record gate)
{
    if (gate.op == CLB_GATE_VERSION)
        return printer->notation && gate.left <= printer->notation->early ? CLB_SPELL_EARLY_VERSION
                                                                          : CLB_SPELL_VERSION;
    if (gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG)
        return gate.op == CLB_GATE_ASKED ? CLB_SPELL_ASKED : CLB_SPELL_FLAG;
    return gate.op == CLB_GATE_POINTER64 ? CLB_SPELL_POINTER64 : CLB_SPELL_ALWAYS;
}

static void clb_put_leaf(clb_gate_printer *printer, clb_gate_record gate, unsigned outer)
{
    clb_writer *writer = &printer->writer;
    const char *spelling = clb_gate_spelling(printer, clb_word_of_leaf(printer, gate));
    const char *after_word = spelling;
    clb_take_word(&after_word);
    const bool nested = outer == CLB_GATE_NOT && *after_word != '\0';
    clb_private_put(writer, nested ? "(" : "");
    for (; *spelling != '\0'; spelling++) {
        if (*spelling == '#')
            clb_private_put_number(writer, gate.left);
        else if (*spelling != '%')
            clb_put_char(writer, *spelling);
        else if (gate.op == CLB_GATE_VERSION)
            clb_private_put_version(writer, gate.left);
        else
            clb_private_put(writer, clb_flag_name(printer->tables, gate.right));
    }
    clb_private_put(writer, nested ? ")" : "");
}

static void clb_put_gate(clb_gate_printer *printer, clb_gate index, unsigned outer)
{
    const clb_gate_record gate = clb_view_gates(printer->tables)[index];
    clb_writer *writer = &printer->writer;
    if (gate.op == CLB_GATE_NOT) {
        clb_private_put(writer, clb_gate_spelling(printer, CLB_SPELL_NOT));
        clb_put_gate(printer, gate.left, gate.op);
    } else if (clb_gate_arity(gate.op) < 2) {
        clb_put_leaf(printer, gate, outer);
    } else {
        const bool is_left_idle = clb_is_idle(printer, index, gate.left);
        if (is_left_idle != clb_is_idle(printer, index, gate.right)) {
            clb_put_gate(printer, is_left_idle ? gate.right : gate.left, outer);
            return;
        }
        const bool nested = outer != CLB_GATE_TRUE && outer != gate.op;
        clb_private_put(writer, nested ? "(" : "");
        clb_put_gate(printer, gate.left, gate.op);
        clb_private_put(writer, clb_gate_spelling(printer, gate.op == CLB_GATE_AND ? CLB_SPELL_AND
                                                                                   : CLB_SPELL_OR));
        clb_put_gate(printer, gate.right, gate.op);
        clb_private_put(writer, nested ? ")" : "");
    }
}

size_t clb_private_gate_format(const clb_tables *tables, const clb_gate_notation *notation,
                               clb_gate gate, unsigned outer, char *buffer, size_t size)
{
    clb_gate_printer printer = {tables, NULL, notation, clb_writer_on(buffer, size)};
    clb_put_gate(&printer, gate, outer);
    return clb_private_finish(&printer.writer);
}

size_t clb_gate_format(const clb_tables *tables, clb_gate gate, char *buffer, size_t size)
{
    return clb_private_gate_format(tables, NULL, gate, CLB_GATE_TRUE, buffer, size);
}

size_t clb_gate_format_short(const clb_profile *profile, clb_gate gate, char *buffer, size_t size)
{
    clb_gate_printer printer = {profile->tables, profile, NULL, clb_writer_on(buffer, size)};
    if (clb_settle_gate(&printer, gate) != CLB_VERDICT_TRUE)
        clb_put_gate(&printer, gate, CLB_GATE_TRUE);
    return clb_private_finish(&printer.writer);
}

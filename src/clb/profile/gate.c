/* Writing gates for people. */
#include "../text.h"
#include "../view.h"

typedef enum { CLB_VERDICT_FALSE, CLB_VERDICT_TRUE, CLB_VERDICT_DEPENDS } clb_gate_verdict;

typedef struct {
    const clb_tables *tables;
    const clb_profile *profile; /* NULL to write the whole gate */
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

/* `outer` is the operator that the gate is a part of. */
static void clb_put_gate(clb_gate_printer *printer, clb_gate index, unsigned outer)
{
    const clb_gate_record gate = clb_view_gates(printer->tables)[index];
    clb_writer *writer = &printer->writer;
    if (gate.op == CLB_GATE_VERSION) {
        clb_private_put_version(writer, gate.left);
    } else if (gate.op == CLB_GATE_POINTER64) {
        clb_private_put(writer, "POINTER64");
    } else if (gate.op == CLB_GATE_ASKED || gate.op == CLB_GATE_FLAG) {
        clb_private_put(writer, clb_flag_name(printer->tables, gate.right));
    } else if (gate.op == CLB_GATE_NOT) {
        clb_private_put(writer, "not ");
        clb_put_gate(printer, gate.left, gate.op);
    } else if (gate.op != CLB_GATE_TRUE) {
        const bool is_left_idle = clb_is_idle(printer, index, gate.left);
        if (is_left_idle != clb_is_idle(printer, index, gate.right)) {
            clb_put_gate(printer, is_left_idle ? gate.right : gate.left, outer);
            return;
        }
        const bool nested = outer != CLB_GATE_TRUE && outer != gate.op;
        clb_private_put(writer, nested ? "(" : "");
        clb_put_gate(printer, gate.left, gate.op);
        clb_private_put(writer, gate.op == CLB_GATE_AND ? " and " : " or ");
        clb_put_gate(printer, gate.right, gate.op);
        clb_private_put(writer, nested ? ")" : "");
    }
}

size_t clb_gate_format(const clb_tables *tables, clb_gate gate, char *buffer, size_t size)
{
    clb_gate_printer printer = {tables, NULL, clb_writer_on(buffer, size)};
    clb_put_gate(&printer, gate, CLB_GATE_TRUE);
    return clb_private_finish(&printer.writer);
}

size_t clb_gate_format_short(const clb_profile *profile, clb_gate gate, char *buffer, size_t size)
{
    clb_gate_printer printer = {profile->tables, profile, clb_writer_on(buffer, size)};
    if (clb_settle_gate(&printer, gate) != CLB_VERDICT_TRUE)
        clb_put_gate(&printer, gate, CLB_GATE_TRUE);
    return clb_private_finish(&printer.writer);
}

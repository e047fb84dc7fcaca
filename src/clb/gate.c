/* Writing gates for people. */
#include "text.h"
#include "view.h"

typedef enum { GATE_FALSE, GATE_TRUE, GATE_DEPENDS } gate_verdict;

typedef struct {
    const clb_tables *tables;
    const clb_profile *profile; /* NULL to write the whole gate */
    clb_writer writer;
} gate_printer;

/* What the version and the target decide, whatever the flags are. */
static gate_verdict settle_gate(const gate_printer *printer, clb_gate index)
{
    const clb_gate_record gate = clb_view_gates(printer->tables)[index];
    if (gate.op == CLB_GATE_ASKED)
        return GATE_DEPENDS;
    if (gate.op == CLB_GATE_AND || gate.op == CLB_GATE_OR) {
        const gate_verdict decisive = gate.op == CLB_GATE_AND ? GATE_FALSE : GATE_TRUE;
        const gate_verdict left = settle_gate(printer, gate.left);
        const gate_verdict right = settle_gate(printer, gate.right);
        if (left == decisive || right == decisive)
            return decisive;
        return left == right ? left : GATE_DEPENDS;
    }
    if ((gate.op == CLB_GATE_FLAG || gate.op == CLB_GATE_NOT) &&
        settle_gate(printer, gate.left) == GATE_DEPENDS)
        return GATE_DEPENDS;
    return clb_is_open(printer->profile, index) ? GATE_TRUE : GATE_FALSE;
}

/* Whether one side of an `and` or an `or` tells the reader nothing. */
static bool is_idle(const gate_printer *printer, clb_gate whole, clb_gate side)
{
    if (!printer->profile)
        return false;
    if (clb_view_gates(printer->tables)[whole].op == CLB_GATE_OR)
        return settle_gate(printer, side) == GATE_FALSE;
    return clb_is_open(printer->profile, whole) ? settle_gate(printer, side) == GATE_TRUE
                                                : clb_is_open(printer->profile, side);
}

/* `outer` is the operator that the gate is a part of. */
static void put_gate(gate_printer *printer, clb_gate index, unsigned outer)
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
        put_gate(printer, gate.left, gate.op);
    } else if (gate.op != CLB_GATE_TRUE) {
        const bool is_left_idle = is_idle(printer, index, gate.left);
        if (is_left_idle != is_idle(printer, index, gate.right)) {
            put_gate(printer, is_left_idle ? gate.right : gate.left, outer);
            return;
        }
        const bool nested = outer != CLB_GATE_TRUE && outer != gate.op;
        clb_private_put(writer, nested ? "(" : "");
        put_gate(printer, gate.left, gate.op);
        clb_private_put(writer, gate.op == CLB_GATE_AND ? " and " : " or ");
        put_gate(printer, gate.right, gate.op);
        clb_private_put(writer, nested ? ")" : "");
    }
}

size_t clb_gate_format(const clb_tables *tables, clb_gate gate, char *buffer, size_t size)
{
    gate_printer printer = {tables, NULL, clb_writer_on(buffer, size)};
    put_gate(&printer, gate, CLB_GATE_TRUE);
    return clb_private_finish(&printer.writer);
}

size_t clb_gate_format_short(const clb_profile *profile, clb_gate gate, char *buffer, size_t size)
{
    gate_printer printer = {profile->tables, profile, clb_writer_on(buffer, size)};
    if (settle_gate(&printer, gate) != GATE_TRUE)
        put_gate(&printer, gate, CLB_GATE_TRUE);
    return clb_private_finish(&printer.writer);
}

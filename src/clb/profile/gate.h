/* Writing a gate in any notation: for people, or as a condition of C. */
#ifndef CLB_GATE_H
#define CLB_GATE_H

#include "../text.h"
#include "../view.h"

/* The words of a notation. In one, `%` stands for the name of the flag or the version, and `#` for
 * the number of the version. */
typedef enum {
    CLB_SPELL_ALWAYS,
    CLB_SPELL_VERSION,
    CLB_SPELL_EARLY_VERSION,
    CLB_SPELL_POINTER64,
    CLB_SPELL_ASKED,
    CLB_SPELL_FLAG,
    CLB_SPELL_NOT,
    CLB_SPELL_AND,
    CLB_SPELL_OR,
    CLB_SPELLINGS
} clb_gate_word;

typedef struct {
    const char *words[CLB_SPELLINGS];
    clb_version early; /* versions up to this one are spelled as early ones */
} clb_gate_notation;

/* `notation` is NULL for that of clb_gate_format. `outer` is the clb_gate_op that the text will be
 * an operand of, or CLB_GATE_TRUE. An operand with a space in it is bracketed where it must be. */
size_t clb_private_gate_format(const clb_tables *tables, const clb_gate_notation *notation,
                               clb_gate gate, unsigned outer, char *buffer, size_t size);

#endif

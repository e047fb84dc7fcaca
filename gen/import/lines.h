/* The prototypes of an overlay, cut into the slots in which the members of a family differ. */
#ifndef IMPORT_LINES_H
#define IMPORT_LINES_H

#include "base/base.h"

/* The keys of a group. Each is empty where it does not apply. */
typedef struct {
    clb_text gate, attribute, waives, variables;
} group_keys;

typedef enum {
    SLOT_FIXED,   /* punctuation, or text that has a hole already */
    SLOT_KEYWORD, /* an address space or an access qualifier */
    SLOT_ELEMENT, /* a type without its width */
    SLOT_WIDTH,   /* "" for a scalar */
    SLOT_NAME     /* the function's name, or a part of it */
} slot_kind;

typedef struct {
    clb_text text;
    slot_kind kind;
} slot;

typedef VECTOR(slot) slot_list;

typedef struct {
    group_keys keys;
    slot_list slots;
} line;

typedef VECTOR(line) line_list;

/* Text that cannot stand inside a hole becomes SLOT_FIXED. */
void add_slot(job *job, slot_list *slots, slot_kind kind, clb_text text);

clb_text join_slots(job *job, slot_list slots);

/* Cuts the slots further where one repeats another, as "convert_int4" and "atomic_int" do. */
slot_list refine_slots(job *job, slot_list slots);

/* Makes one line with holes of each family of lines. The lines still stand for the same overloads,
 * and keep the order of their first members. */
void fold_lines(job *job, line_list *lines);

#endif

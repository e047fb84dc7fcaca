/* How the layout of an object is written down, once.
 *
 * A record is a list of fields, `#define name_FIELDS(F) F(type, member) ...`, and then
 * `CLB_RECORD(name);`. An object is a list of arrays, `X(member, element type, purpose)`. The
 * structs, the packer's vectors and the generated C all follow from those lists. Fields are
 * unsigned integers or arrays of them, and the generator refuses to compile with a record that has
 * padding. */
#ifndef CLB_TABLES_RECORD_H
#define CLB_TABLES_RECORD_H

#include "../clbuiltins.h"

/* An array, `offset` bytes from the start of its header. */
typedef struct {
    uint32_t offset, count;
} clb_span;

#define CLB_FIELD_MEMBER(type, member) type member;
#define CLB_RECORD(name)                                                                           \
    typedef struct {                                                                               \
        name##_FIELDS(CLB_FIELD_MEMBER)                                                            \
    } name

/* Every object starts with this array. */
#define CLB_STAMP_ARRAY(X) X(stamp, uint32_t, "One number, which all objects of a load share.")

#define CLB_SPAN_MEMBER(member, type, purpose) clb_span member;

/* One of an object's arrays. */
#define CLB_ARRAY(object, type, member)                                                            \
    ((const type *)(const void *)((const char *)(object) + (object)->member.offset))

#endif

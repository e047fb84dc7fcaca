/* The layout of a group of facts about overloads. */
#ifndef CLB_TABLES_FACTS_H
#define CLB_TABLES_FACTS_H

#include "../facts.h"
#include "tables_record.h"

/* Value 0 is the absent one. */
#define clb_value_record_FIELDS(F)                                                                 \
    F(uint32_t, text)                                                                              \
    F(uint32_t, first_number)                                                                      \
    F(uint32_t, count)
CLB_RECORD(clb_value_record);

/* `rows` consecutive overloads of a name have the same facts, which are record `record` of the
 * cells. The last run of a name may be longer than what is left of it. */
#define clb_run_record_FIELDS(F)                                                                   \
    F(uint16_t, rows)                                                                              \
    F(uint16_t, record)
CLB_RECORD(clb_run_record);

/* The `base` in the lowering of a pipe, which is the same whatever its packets are. */
enum { CLB_ANY_PIPE = 0xffff };

/* The members that follow `access` are values. */
#define clb_lowering_record_FIELDS(F)                                                              \
    F(uint16_t, base)                                                                              \
    F(uint16_t, access)                                                                            \
    F(uint16_t, llvm)                                                                              \
    F(uint16_t, llvm_typed)                                                                        \
    F(uint16_t, sycl_target)                                                                       \
    F(uint16_t, sycl_modes)                                                                        \
    F(uint16_t, sycl_dimensions)
CLB_RECORD(clb_lowering_record);

#define clb_enumerator_record_FIELDS(F)                                                            \
    F(uint16_t, key)                                                                               \
    F(uint16_t, value)
CLB_RECORD(clb_enumerator_record);

/* The members are values, and those after the name are a clb_description's. Sorted by name. */
#define clb_description_record_FIELDS(F)                                                           \
    F(uint16_t, name)                                                                              \
    F(uint16_t, summary)                                                                           \
    F(uint16_t, link)                                                                              \
    F(uint16_t, keywords)                                                                          \
    F(uint16_t, deprecated)
CLB_RECORD(clb_description_record);

#define clb_heading_record_FIELDS(F)                                                               \
    F(uint16_t, group)                                                                             \
    F(uint16_t, fact_count)                                                                        \
    F(uint16_t, specification) /* the value that is the specification's URL */                     \
    F(uint16_t, registered)    /* the value that lists the registered extensions */
CLB_RECORD(clb_heading_record);

#define CLB_FACT_ARRAYS(X)                                                                         \
    CLB_STAMP_ARRAY(X)                                                                             \
    X(heading, clb_heading_record, "Which group this is.")                                         \
    X(text, char, "The texts of the values.")                                                      \
    X(numbers, uint32_t, "The numbers of the values.")                                             \
    X(values, clb_value_record, "Each different value, once.")                                     \
    X(cells, uint16_t, "Records, each with one value for each fact of the group.")                 \
    X(runs, clb_run_record, "Which overloads have which record.")                                  \
    X(first_runs, uint16_t, "The first run of each name.")                                         \
    X(enumerators, clb_enumerator_record, "The names that a fact can have.")                       \
    X(descriptions, clb_description_record, "Of what is no overload; only in the summaries.")      \
    X(lowerings, clb_lowering_record, "What types become in IR; only in the notes.")

struct clb_notes {
    CLB_FACT_ARRAYS(CLB_SPAN_MEMBER)
};

#endif

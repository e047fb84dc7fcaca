/* Constants to switch on: CLB_NAME_read_imagef is the clb_name of read_imagef, CLB_BASE_float is
 * the clb_type.base of float, and CLB_FLAG_cl_khr_fp16 is that flag's index.
 *
 * They hold for the tables that were generated from the same files as the list. With tables of your
 * own, define CLB_DEF_FILE as your `builtin-gen --emit=def` output. A list that was made with
 * --prefix has macros of its own, from which a program makes its enums as this file does. */
#ifndef CLB_IDS_H
#define CLB_IDS_H

#ifndef CLB_DEF_FILE
#define CLB_DEF_FILE "builtins.def"
#endif

enum clb_name_id {
#define CLB_BUILTIN(name) CLB_NAME_##name,
#include CLB_DEF_FILE
    CLB_NAMES_END
};

enum clb_base_id {
    CLB_BASES_START, /* CLB_BASE_OTHER */
#define CLB_BASE(name) CLB_BASE_##name,
#include CLB_DEF_FILE
    CLB_BASES_END
};

enum clb_flag_id {
#define CLB_FLAG(name) CLB_FLAG_##name,
#include CLB_DEF_FILE
    CLB_FLAGS_END
};

/* The numbers of the family and the traits: CLB_FAMILY_convert, CLB_OPERATOR_add, CLB_ROUNDING_RTE,
 * CLB_SCOPE_Subgroup and CLB_GROUP_OPERATION_Reduce. These are the same in all tables. */
enum clb_enumerator_id {
    CLB_FAMILY_NONE,
#define CLB_ENUMERATOR(name, number) name = (number),
#include CLB_DEF_FILE
};

#endif

/* Constants to switch on: CLB_NAME_read_imagef is the clb_name of read_imagef, CLB_BASE_float is
 * the clb_type.base of float, and CLB_FLAG_cl_khr_fp16 is that flag's index.
 *
 * They hold for the tables that were generated from the same files as the list. With tables of your
 * own, define CLB_DEF_FILE as your `builtin-gen --emit=def` output. */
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

#endif

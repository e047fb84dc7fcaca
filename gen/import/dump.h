/* The records of a TableGen dump. A missing key or a value of the wrong kind aborts the job. */
#ifndef IMPORT_DUMP_H
#define IMPORT_DUMP_H

#include "base/base.h"
#include "yaml/yaml_tree.h"

typedef struct {
    job *job;
    const node *root;
    map names; /* the index of each record in `root` */
} dump;

typedef VECTOR(const node *) record_list;

dump dump_open(job *job, source *file);

/* The records of a class, in the order in which clang-tblgen visits them. */
record_list dump_instances(const dump *dump, const char *class_name);

/* The record that a value such as {"def": "Int"} refers to. */
const node *dump_follow(const dump *dump, const node *reference);

uint16_t dump_number(const dump *dump, const node *value);

/* A record's fields. field_find gives NULL for an absent one. */
const node *field_find(const dump *dump, const node *record, const char *key);
const node *field_list(const dump *dump, const node *record, const char *key);
const node *field_record(const dump *dump, const node *record, const char *key);
clb_text field_text(const dump *dump, const node *record, const char *key);
uint16_t field_number(const dump *dump, const node *record, const char *key);

/* Where the .td defines a record, as "vendor.td:12". */
clb_text record_origin(const dump *dump, const node *record);

#endif

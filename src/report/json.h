/* The JSON of an overload, which builtin-query and --emit=json share. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "base/base.h"
#include "base/objects.h"

/* Adds `, "key": `. */
void json_key(job *job, buffer *out, const char *key);

/* Adds a member that follows another: a string, or null for an empty one. */
void json_member(job *job, buffer *out, const char *key, clb_text value);

/* Adds words separated by single spaces as a list of strings. */
void json_words(job *job, buffer *out, const char *words);

/* Adds an overload's members, less its symbol, with no braces around them. */
void json_overload_members(job *job, buffer *out, const object_set *library, clb_overload overload);

/* The same, with the type that one call of a generic function returns, unless that is empty. */
void json_called_members(job *job, buffer *out, const object_set *library, clb_overload overload,
                         clb_text returns);

/* Adds the members `llvm`, `llvm_typed` and `sycl` after another. */
void json_lowering_members(job *job, buffer *out, const clb_notes *notes, clb_type type);

#endif

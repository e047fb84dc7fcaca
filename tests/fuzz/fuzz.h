/* The fuzz targets. Each feeds one parser, and aborts if the outcome breaks a promise. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/base.h"
#include "load/load.h"

/* A target may also end by aborting the job, as its parser does on bad input. */
typedef void fuzz_target(job *job, clb_text input);

fuzz_target fuzz_template, fuzz_gate, fuzz_overlay, fuzz_tblgen;
fuzz_target fuzz_signature, fuzz_types;
fuzz_target fuzz_query, fuzz_symbol, fuzz_flags, fuzz_symbol_list, fuzz_device, fuzz_module;

/* tests/inputs/small.yaml: to load with each input, and loaded once. */
source *small_library(job *job);
extern const catalog *small_catalog;

_Noreturn void broken(const char *promise, const char *file, int line);
#define PROMISE(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))

#endif

#include "emit.h"

const output_format output_formats[] = {
    {"tables", emit_tables, "C tables with a perfect hash, for the runtime; needs gperf"},
    {"def", emit_def, "an X-macro of the names, types and flags"},
    {"sources", emit_sources, "the files themselves as C, for the loader library"},
    {NULL, NULL, NULL},
};

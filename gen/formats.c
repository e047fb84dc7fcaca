#include "emit/emit.h"

#define CALLS CLB_WITH(CLB_GROUP_CALLS)

const output_format output_formats[] = {
    {"tables",
     emit_tables,
     {.packed = CLB_WITH_ALL},
     "C tables with a perfect hash, for the runtime; needs gperf"},
    {"def",
     emit_def,
     {.packed = CLB_WITH(CLB_GROUP_FAMILIES)},
     "an X-macro of the names, types and flags"},
    {"header", emit_header, {0}, "a drop-in for Clang's opencl-c.h"},
    {"base-header", emit_base_header, {.packed = CALLS}, "a drop-in for Clang's opencl-c-base.h"},
    {"clang-inc", emit_clang_inc, {0}, "a drop-in for Clang's OpenCLBuiltins.inc"},
    {"image-types", emit_image_types, {0}, "a drop-in for Clang's OpenCLImageTypes.def"},
    {"tests", emit_tests, {.packed = CALLS}, "OpenCL C that calls every overload under its gate"},
    {"json", emit_json, {.packed = CLB_WITH_ALL}, "the whole library, with gates and symbols"},
    {"markdown", emit_markdown, {.packed = CLB_WITH_ALL}, "a reference by family"},
    {"html",
     emit_html,
     {.packed = CLB_WITH_ALL},
     "the same reference as one page that can be searched"},
    {"sources",
     emit_sources,
     {.checked = CLB_WITH_ALL},
     "the files themselves as C, for the loader library"},
    {NULL, NULL, {0}, NULL},
};

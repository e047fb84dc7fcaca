#include "emit/emit.h"

const output_format output_formats[] = {
    {"tables", emit_tables, "C tables with a perfect hash, for the runtime; needs gperf"},
    {"def", emit_def, "an X-macro of the names, types and flags"},
    {"header", emit_header, "a drop-in for Clang's opencl-c.h"},
    {"base-header", emit_base_header, "a drop-in for Clang's opencl-c-base.h"},
    {"clang-inc", emit_clang_inc, "a drop-in for Clang's OpenCLBuiltins.inc"},
    {"image-types", emit_image_types, "a drop-in for Clang's OpenCLImageTypes.def"},
    {"tests", emit_tests, "OpenCL C that calls every overload under its gate"},
    {"json", emit_json, "the whole library, with gates and symbols"},
    {"markdown", emit_markdown, "a reference by family"},
    {"html", emit_html, "the same reference as one page that can be searched"},
    {"sources", emit_sources, "the files themselves as C, for the loader library"},
    {NULL, NULL, NULL},
};

/* The record of compiled code, and the reading of text into it, line by line. */
#include "symbols.h"

void add_symbol(compiled_code *code, clb_text symbol, uint32_t bits)
{
    map_get(code->job, &code->symbols, 0, symbol, NULL)->value |= bits;
}

void add_need(compiled_code *code, const clb_need *need)
{
    const uint32_t numbers[] = {need->kind, need->number, need->type.base, need->type.access,
                                need->type.flags};
    bool is_new = false;
    const map_entry *entry =
        map_get(code->job, &code->seen, SEEN_NEED,
                need->kind == CLB_NEED_EXTENSION ? text_of(need->name) : BYTES(numbers), &is_new);
    if (!is_new)
        return;
    APPEND(code->job, code->needs, *need);
    if (need->kind == CLB_NEED_EXTENSION) /* whose name would not last */
        code->needs.items[code->needs.count - 1].name = entry->key;
}

static const char *remedy_for(clb_text line)
{
    if (text_starts_with(line, "Op") || text_find(line, "= Op"))
        return "assemble SPIR-V with `spirv-as FILE`";
    if (text_find(line, "(undefined)") || text_find(line, "(__"))
        return "run nm without -m";
    return "compile source with `clang --target=spir64 -S -emit-llvm FILE`, or list a compiled "
           "file with `llvm-nm FILE`";
}

compiled_code read_listed_code(const session *session, source *file)
{
    job *job = session->job;
    require_text(job, file, "the text that `llvm-nm FILE` or `llvm-dis -o - FILE` prints");
    compiled_code code = {.job = job, .file = file, .profile = session->profile};
    ir_reader ir = {.session = session, .code = &code};
    place at = {file, 1, 1};
    for (clb_text rest = file->text; rest.length > 0; at.line++) {
        const clb_text line = text_trim(text_without_bom(cut_line(&rest)));
        if (line.length > 0 && !read_ir_line(&ir, at, line) && !read_list_line(&code, line))
            report_fatal(job, CLB_CODE_FORM, at,
                         "this is no symbol list, LLVM IR or SPIR-V module" HINT "%s",
                         remedy_for(line));
    }
    at.line = 0;
    if (ir.depth > 0)
        report_fatal(job, CLB_CODE_SYNTAX, at, "the LLVM IR ends within a function or a bracket");
    if (code.symbols.entries.count == 0 && !code.is_ir)
        report_fatal(job, CLB_CODE_FORM, at,
                     "it lists no symbol, as when nm has failed" HINT
                     "`llvm-nm FILE`, with no -u, lists at least the file's own functions");
    return code;
}

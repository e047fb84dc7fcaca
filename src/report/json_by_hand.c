/* For callers that still place their own commas. */
#include "json.h"
#include "json_constants.h"
#include "report.h"

void json_key(job *job, buffer *out, const char *key)
{
    buffer_printf(job, out, ", \"%s\": ", key);
}

void json_member(job *job, buffer *out, const char *key, clb_text value)
{
    json_put_text(&(json_writer){job, out, .follows = true}, key, value);
}

void json_words(job *job, buffer *out, const char *words)
{
    json_put_words(&(json_writer){.job = job, .out = out}, NULL, words);
}

void json_called_members(job *job, buffer *out, const object_set *library, clb_overload overload,
                         clb_text returns)
{
    json_put_overload(&(json_writer){.job = job, .out = out}, library, overload, returns);
}

void json_lowering_members(job *job, buffer *out, const clb_notes *notes, clb_type type)
{
    clb_lowering lowering = {.llvm = "", .llvm_typed = "", .sycl_target = ""};
    clb_type_lowering(notes, type, &lowering);
    json_member(job, out, "llvm", text_of(lowering.llvm));
    json_member(job, out, "llvm_typed", text_of(lowering.llvm_typed));
    json_key(job, out, "sycl");
    if (*lowering.sycl_target == '\0') {
        buffer_put(job, out, "null");
        return;
    }
    buffer_printf(job, out, "{\"dimensions\": %u, \"modes\": ", lowering.sycl_dimensions);
    json_words(job, out, lowering.sycl_modes);
    json_member(job, out, "target", text_of(lowering.sycl_target));
    buffer_put(job, out, "}");
}

void json_definition(job *job, buffer *out, const clb_tables *tables, const clb_definition *defined)
{
    json_writer json = json_writer_of(job, out);
    json_open_object(&json, NULL);
    json_put_definition(&json, &(object_set){.tables = tables}, defined);
    json_close_object(&json);
}

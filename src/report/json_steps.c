/* The steps that write a call in SPIR-V, as the writer follows them. */
#include "clb/spirv/forms.h"
#include "report.h"

static void put_operand(json_writer *json, const clb_tables *tables, unsigned kind, uint32_t value)
{
    static const char *const stems[] = {[CLB_TOKEN_STEP] = "%",
                                        [CLB_TOKEN_ARGUMENT] = "arg",
                                        [CLB_TOKEN_NUMBER] = "",
                                        [CLB_TOKEN_LITERAL] = "literal",
                                        [CLB_TOKEN_RETURNED] = "returned",
                                        [CLB_TOKEN_REST] = "rest"};
    if (kind == CLB_TOKEN_TYPE) {
        JSON_FORMAT(json, NULL, clb_type_format, tables, clb_token_type(value));
        return;
    }
    const bool is_negative = value > INT32_MAX;
    json->scratch.count = 0;
    buffer_put(json->job, &json->scratch, stems[kind]);
    buffer_put(json->job, &json->scratch, is_negative ? "-" : "");
    if (kind < CLB_TOKEN_TYPE)
        buffer_put_number(json->job, &json->scratch, is_negative ? -value : value);
    json_put_string(json, NULL, buffer_text(&json->scratch));
}

static void put_tokens(json_writer *json, const char *key, const clb_objects *library, uint32_t at)
{
#define HELPER_WORD(id, word, operands, gives) #word,
    static const char *const helpers[] = {CLB_HELPERS(HELPER_WORD)};
    if (at == 0) {
        json_put_null(json, key);
        return;
    }
    const uint8_t *kinds = CLB_ARRAY(library->spirv, uint8_t, token_kinds);
    const uint32_t *values = CLB_ARRAY(library->spirv, uint32_t, token_values);
    json_open_list(json, key);
    while (kinds[at] != CLB_TOKEN_END) {
        json_open_object(json, NULL);
        if (kinds[at] == CLB_TOKEN_HELPER) {
            json_put_name(json, "op", helpers[values[at]]);
        } else {
            json_put_name(json, "op", clb_private_op_name(library->spirv, values[at]));
            json_put_number(json, "opcode", values[at]);
        }
        json_open_list(json, "operands");
        for (at++; kinds[at] >= CLB_TOKEN_STEP; at++)
            put_operand(json, library->tables, kinds[at], values[at]);
        json_close_list(json);
        json_close_object(json);
    }
    json_close_list(json);
}

void json_put_steps(json_writer *json, const clb_objects *library, clb_overload overload)
{
    const clb_spirv *spirv = library->spirv;
    put_tokens(json, "steps", library,
               spirv ? clb_first_token(spirv, clb_form_for(library->tables, spirv, overload)) : 0);
}

void json_put_constant_steps(json_writer *json, const clb_objects *library, clb_type type)
{
    put_tokens(json, "constant_steps", library,
               library->spirv ? clb_first_maker_token(library->spirv, type) : 0);
}

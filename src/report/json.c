/* The JSON writer. */
#include "report.h"

static void start_value(json_writer *json, const char *key)
{
    if (json->follows)
        buffer_put(json->job, json->out, json->starts_line ? "," : ", ");
    if (json->starts_line)
        buffer_put_char(json->job, json->out, '\n');
    if (key) {
        buffer_add_json(json->job, json->out, text_of(key));
        buffer_put(json->job, json->out, ": ");
    }
    json->follows = true;
    json->starts_line = false;
}

static void put_bracket(json_writer *json, char bracket)
{
    buffer_put_char(json->job, json->out, bracket);
    json->follows = bracket == '}' || bracket == ']';
}

void json_open_object(json_writer *json, const char *key)
{
    start_value(json, key);
    put_bracket(json, '{');
}

void json_close_object(json_writer *json)
{
    put_bracket(json, '}');
}

void json_open_list(json_writer *json, const char *key)
{
    start_value(json, key);
    put_bracket(json, '[');
}

void json_close_list(json_writer *json)
{
    put_bracket(json, ']');
}

void json_put_null(json_writer *json, const char *key)
{
    start_value(json, key);
    buffer_put(json->job, json->out, "null");
}

void json_put_bool(json_writer *json, const char *key, bool value)
{
    start_value(json, key);
    buffer_put(json->job, json->out, value ? "true" : "false");
}

void json_put_number(json_writer *json, const char *key, size_t value)
{
    start_value(json, key);
    buffer_put_number(json->job, json->out, value);
}

void json_put_string(json_writer *json, const char *key, clb_text value)
{
    start_value(json, key);
    buffer_add_json(json->job, json->out, value);
}

void json_put_text(json_writer *json, const char *key, clb_text value)
{
    if (value.length > 0)
        json_put_string(json, key, value);
    else
        json_put_null(json, key);
}

void json_put_name(json_writer *json, const char *key, const char *value)
{
    json_put_text(json, key, text_of(value ? value : ""));
}

void json_put_words(json_writer *json, const char *key, const char *words)
{
    json_open_list(json, key);
    while (*words != '\0')
        json_put_string(json, NULL, clb_take_word(&words));
    json_close_list(json);
}

void json_put_version(json_writer *json, const char *key, clb_version version)
{
    json->scratch.count = 0;
    if (version != 0)
        buffer_put_version(json->job, &json->scratch, version);
    json_put_text(json, key, buffer_text(&json->scratch));
}

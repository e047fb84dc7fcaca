#include "call_list.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TEXT = 512 };

static parsed_call parse_call(const clb_profile *profile, char *line)
{
    char *rest = NULL;
    const char *name = strtok_r(line, "(", &rest);
    parsed_call call = {.name = {name, strlen(name)}};
    for (const char *word; call.count < MAX_ARGS && (word = strtok_r(NULL, ",)", &rest));) {
        clb_arg *arg = &call.args[call.count++];
        word += strspn(word, " ");
        if (*word == '0' || *word == '1') {
            arg->constant = *word == '0' ? CLB_ZERO : CLB_NONZERO;
            word = "int";
        }
        if (clb_type_parse(profile->tables, word, strlen(word), &arg->type, NULL) != CLB_PARSED)
            fail("no such type", word);
    }
    if (clb_resolve(profile, name, strlen(name), call.args, call.count, &call.chosen) != CLB_OK)
        fail("the call does not resolve", name);
    return call;
}

const call_list *parse_calls(const char *lines)
{
    call_list *list = allocate(1, sizeof *list);
    list->profile = full_profile();
    for (char *line = strtok(text("%s", lines), "\n"); line && list->count < MAX_CALLS;
         line = strtok(NULL, "\n"))
        list->calls[list->count++] = parse_call(&list->profile, line);
    return list;
}

static void write_function(FILE *file, const parsed_call *call, size_t number, size_t repeats,
                           bool is_plain)
{
    char spelled[MAX_TEXT];
    clb_format(clb_builtins(), call->chosen, spelled, sizeof spelled);
    const char *params = strchr(spelled, '(');
    (void)fprintf(file, "%.*splain%zu%s;\nvoid f%zu(int unused",
                  (int)(params - spelled) - (int)call->name.length, spelled, number, params,
                  number);
    const char *arguments = "";
    for (size_t index = 0; index < call->count; index++) {
        const clb_arg *arg = &call->args[index];
        clb_type_format(clb_builtins(), arg->type, spelled, sizeof spelled);
        (void)fprintf(file, ", %s a%zu", spelled, index);
        const char *value = arg->constant == CLB_VARIABLE
                                ? text("a%zu", index)
                                : text("%d", arg->constant == CLB_NONZERO);
        arguments = text("%s%s%s", arguments, index > 0 ? ", " : "", value);
    }
    (void)fputs(")\n{\n", file);
    const char *callee = is_plain ? text("plain%zu", number) : call->name.data;
    for (size_t index = 0; index < repeats; index++)
        (void)fprintf(file, "    %s(%s);\n", callee, arguments);
    (void)fputs("}\n", file);
}

void write_kernel(const char *path, const call_list *list, size_t repeats, bool is_plain)
{
    FILE *file = fopen(path, "w");
    if (!file)
        fail("cannot write", path);
    for (size_t index = 0; index < list->count; index++)
        write_function(file, &list->calls[index], index, repeats, is_plain);
    if (fclose(file) != 0)
        fail("cannot write", path);
}

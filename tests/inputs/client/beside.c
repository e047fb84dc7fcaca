/* Prints which of two libraries in one program have each of two functions. */
#include <clbuiltins.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
    const clb_tables *dsp_builtins(void);

static void find(const char *text)
{
    clb_name name;
    printf("%s %d %d\n", text, clb_name_find(clb_builtins(), text, strlen(text), &name),
           clb_name_find(dsp_builtins(), text, strlen(text), &name));
}

int main(void)
{
    find("acme_gather");
#define DSP_BUILTIN(name) find(#name);
#include DSP_DEF_FILE
    return 0;
}

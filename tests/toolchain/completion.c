/* Completion as it is installed, typed into each shell on a terminal. */
#include "support/answers.h"

/* What is typed, and the words that the command then gets. */
static const exchange typings[] = {
    {"get_work_d\t", "<get_work_dim>"},
    {"sin cl_khr_subgroup_bal\tcos", "<sin><cl_khr_subgroup_ballot><cos>"},
    {"CLK_LOCAL_MEM_F\t", "<CLK_LOCAL_MEM_FENCE>"},
    {"read_im\t", "<read_image>"},
    {"sinp\tsinh\t", "<sinpi><sinh>"},
    {"--vers\t --jso\t", "<--vers><--json>"},
    {"-cl-s\tCLC++2\t", "<-cl-std=CLC++2021>"},
    {"-cl-ext=-all,+cl_khr_fp1\t", "<-cl-ext=-all,+cl_khr_fp16>"},
    {"--target amdg\t--target=nvptx6\t", "<--target><amdgcn><--target=nvptx64>"},
    {"--data get_\t--uses=get_\t", "<--data><get_file><--uses=get_file>"},
    {"'barrier(CLK_LOCAL_MEM_F\t", "<barrier(CLK_LOCAL_MEM_FENCE>"},
};

/* After each line is typed, Control-A goes to its start and makes it the arguments of `show`. */
static void check_shell(const char *shell, const char *setup)
{
    must("make -s -C \"$ROOT\" OUT=\"$OUT\" -o all install PREFIX=\"$PWD/prefix\" && : >get_file");
    const char *keys = text("%s\nshow() { shift; printf '<%%s>' \"$@\"; echo; } >>shown\n", setup);
    const char *expected = "";
    for (size_t index = 0; index < COUNT(typings); index++) {
        keys = text("%sbuiltin-query %s\001show \n", keys, typings[index].query);
        expected = text("%s%s\n", expected, typings[index].expected);
    }
    write_file("keys", text("%sexit\n", keys));
    must("HOME=\"$PWD\" INPUTRC=absent TERM=vt100 timeout 120 script -qc '%s' typescript <keys",
         shell);
    cr_assert_str_eq(read_file("shown"), expected);
}

Test(package, completion_works_in_bash)
{
    check_shell("bash --norc -i", ". prefix/share/bash-completion/completions/builtin-query");
}

Test(package, completion_works_in_zsh)
{
    check_shell("zsh -f -i", "bindkey -e; fpath=($PWD/prefix/share/zsh/site-functions $fpath); "
                             "autoload compinit; compinit -u -D");
}

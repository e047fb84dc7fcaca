/* The reader of any symbol, against the writer. */
#include "fuzz.h"

#include "clb/symbols/mangling.h"

static void try_signature(job *job, const clb_profile *profile, const clb_signature *signature,
                          clb_text symbol)
{
    buffer written = {0};
    FORMAT(job, &written, clb_symbol_write, profile, signature);
    PROMISE(written.count > 0);
    if (signature->form == CLB_SYMBOL_CLANG)
        PROMISE(clb_same_text(buffer_text(&written), symbol));
}

static void try_types(const clb_tables *tables, const clb_signature *signature)
{
    for (size_t index = 0; index < signature->count; index++)
        PROMISE(clb_full_type_format(tables, &signature->params[index], NULL, 0) > 0);
}

void fuzz_signature(job *job, clb_text input)
{
    static const char *const targets[] = {"spir", "nvptx64", "x86_64"};
    clb_signature *signature = NEW(job, clb_signature, 1);
    for (size_t index = 0; index < COUNT(targets); index++) {
        clb_profile profile;
        clb_target target = 0;
        PROMISE(clb_target_find(clb_builtins(), targets[index], strlen(targets[index]), &target));
        clb_profile_init(&profile, clb_builtins(), 300, target);
        if (clb_symbol_read(&profile, input.data, input.length, signature) == CLB_READ_OK)
            try_signature(job, &profile, signature, input);
        try_types(profile.tables, signature);
        clb_private_read_cpp(&profile, input.data, input.length, signature);
        try_types(profile.tables, signature);

        clb_identity identity;
        clb_overload found[2];
        const clb_status status =
            clb_identify(&profile, clb_builtin_calls(), text_of("_cl_"), input.data, input.length,
                         &identity, found, COUNT(found));
        PROMISE((identity.count > 0) == (status == CLB_OK || status == CLB_DISABLED));
    }
}

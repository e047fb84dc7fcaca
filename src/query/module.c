#include "module.h"

#include "base/base.h"
#include "cli/usage.h"

enum { BY_OVERLOAD, BY_LABEL };

typedef struct {
    const session *session;
    use_list uses;
    map seen;
    buffer label;
    bool has_ordinary;
} collector;

bool is_spirv_module(clb_text bytes)
{
    clb_module module;
    return clb_module_open(&module, bytes.data, bytes.length) != CLB_MODULE_NOT_SPIRV;
}

/* The overload that the same call has in the profile, if it differs only in its address spaces. */
static bool find_twin(const clb_profile *profile, clb_overload overload, clb_overload *twin)
{
    const clb_tables *tables = profile->tables;
    const size_t count = clb_describe(tables, overload).param_count;
    clb_arg args[CLB_MAX_PARAMS] = {0};
    for (size_t index = 0; index < count; index++)
        args[index].type = clb_param(tables, overload, index);
    const clb_text name = clb_name_text(tables, overload.name);
    bool is_twin = clb_resolve(profile, name.data, name.length, args, count, twin) == CLB_OK &&
                   twin->opaque != overload.opaque;
    for (size_t index = 0; is_twin && index < count; index++) {
        clb_type param = clb_param(tables, *twin, index);
        param.space = args[index].type.space;
        is_twin = memcmp(&param, &args[index].type, sizeof param) == 0;
    }
    return is_twin;
}

static overload_list overloads_with(const session *session, const clb_profile *profile,
                                    const clb_instruction *instruction)
{
    const clb_spirv *spirv = session->library.spirv;
    overload_list all = {0};
    const size_t count = clb_spirv_raise_all(profile, spirv, instruction, NULL, 0);
    if (count == 0)
        return all;
    all.items = job_grow(session->job, NULL, count + 1, &all.capacity, sizeof *all.items);
    all.count = clb_spirv_raise_all(profile, spirv, instruction, all.items, count);
    /* An instruction takes a global pointer even where OpenCL C has only the generic overload. */
    clb_overload twin;
    if (find_twin(profile, all.items[0], &twin))
        APPEND(session->job, all, twin);
    return all;
}

static bool find_under(const session *session, const clb_profile *profile, clb_text symbol,
                       builtin_use *use)
{
    clb_instruction instruction;
    const clb_status status = clb_spirv_demangle(profile, session->library.spirv, symbol.data,
                                                 symbol.length, &instruction);
    if (status != CLB_OK && status != CLB_AMBIGUOUS)
        return false;
    *use = (builtin_use){symbol, overloads_with(session, profile, &instruction)};
    return use->overloads.count > 0;
}

bool find_spirv_symbol(const session *session, clb_text symbol, builtin_use *use)
{
    return find_under(session, &session->profile, symbol, use);
}

static void write_label(const session *session, const clb_use *use, buffer *label)
{
    job *job = session->job;
    label->count = 0;
    if (use->instruction && *use->name == '\0')
        FORMAT(job, label, clb_spirv_format, session->library.tables, session->library.spirv,
               use->instruction);
    else if (use->instruction)
        buffer_printf(job, label, "OpExtInst %u of ", use->instruction->extended);
    buffer_add_printable(job, label, text_of(use->name));
}

/* A use is known by its overload, or failing that by its label. */
static bool is_new_use(collector *self, uint32_t kind, clb_text key)
{
    bool is_new = false;
    map_get(self->session->job, &self->seen, kind, key, &is_new);
    return is_new;
}

static void collect(void *context, const clb_use *use)
{
    collector *self = context;
    const session *session = self->session;
    const bool is_identified = use->status == CLB_OK || use->status == CLB_DISABLED;
    if (use->instruction && use->instruction->ordinary) {
        self->has_ordinary = true;
        return;
    }
    if (is_identified && !is_new_use(self, BY_OVERLOAD, BYTES(use->overload)))
        return;
    write_label(session, use, &self->label);
    if (!is_identified && !is_new_use(self, BY_LABEL, buffer_text(&self->label)))
        return;
    builtin_use added = {.label = job_copy(session->job, buffer_text(&self->label))};
    if (use->instruction && is_identified)
        added.overloads = overloads_with(session, use->profile, use->instruction);
    else if (!use->instruction && !find_under(session, use->profile, added.label, &added) &&
             is_identified)
        APPEND(session->job, added.overloads, use->overload);
    APPEND(session->job, self->uses, added);
}

use_list read_module_uses(const session *session, source *file, unsigned *pointer_bits)
{
    job *job = session->job;
    collector found = {.session = session};
    clb_module module;
    clb_module_open(&module, file->text.data, file->text.length);
    if (clb_module_read(&module, &session->profile, session->library.spirv,
                        job_alloc(job, module.workspace_size, 1), collect, &found) != CLB_MODULE_OK)
        report_fatal(job, module.status == CLB_MODULE_TOO_LARGE ? CLB_CODE_LIMIT : CLB_CODE_SYNTAX,
                     (place){file, 0, 0}, "cannot read this %sSPIR-V module: %s (at byte %zu)",
                     module.status == CLB_MODULE_TRUNCATED ? "truncated " : "", module.error,
                     module.error_offset);
    if (found.has_ordinary)
        print_warning(job, "scalar conversions, comparisons and as_type are not counted, since "
                           "SPIR-V does not tell them from the language's operators");
    *pointer_bits = module.pointer_bits;
    return found.uses;
}

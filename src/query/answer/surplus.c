/* What one profile has and another lacks. */
#include "answer.h"

typedef struct {
    const session *session;
    const clb_profile *has, *lacks;
    surplus_filter *wants;
    const void *context;
    surplus found;
} search;

static bool is_wanted(const search *self, clb_text name)
{
    return !self->wants || self->wants(self->context, name);
}

static clb_text signature_of(job *job, const clb_tables *tables, clb_overload overload,
                             buffer *scratch)
{
    scratch->count = 0;
    FORMAT(job, scratch, clb_format, tables, overload);
    return buffer_text(scratch);
}

overload_list without_signatures(job *job, const clb_tables *tables, overload_list all,
                                 overload_list others)
{
    if (all.count == 0 || others.count == 0)
        return all;
    map signatures = {0};
    buffer scratch = {0};
    for (size_t index = 0; index < others.count; index++)
        map_intern(job, &signatures, signature_of(job, tables, others.items[index], &scratch));
    overload_list kept = {0};
    for (size_t index = 0; index < all.count; index++) {
        if (!map_find(&signatures, 0, signature_of(job, tables, all.items[index], &scratch)))
            APPEND(job, kept, all.items[index]);
    }
    return kept;
}

overload_list overloads_only_in(job *job, const clb_profile *has, const clb_profile *lacks,
                                clb_name name)
{
    overload_list found = {0};
    clb_iter iter = clb_all_overloads(lacks->tables, name);
    for (clb_overload overload; clb_next(&iter, &overload);) {
        if (!has_overload(lacks, overload) && (!has || has_overload(has, overload)))
            APPEND(job, found, overload);
    }
    return found;
}

static void add_overloads(search *self, clb_name name)
{
    job *job = self->session->job;
    overload_list own = overloads_only_in(job, self->has, self->lacks, name);
    if (own.count > 0)
        own = without_signatures(job, self->has->tables, own,
                                 overloads_only_in(job, self->lacks, self->has, name));
    for (size_t index = 0; index < own.count; index++)
        APPEND(job, self->found.overloads, own.items[index]);
}

/* Returns whether only the first profile has the type. */
static bool add_type(search *self, clb_type type)
{
    if (clb_type_blocker(self->has, type) != CLB_ALWAYS ||
        clb_type_blocker(self->lacks, type) == CLB_ALWAYS)
        return false;
    buffer name = {0};
    FORMAT(self->session->job, &name, clb_type_format, self->has->tables, type);
    APPEND(self->session->job, self->found.types, buffer_text(&name));
    return true;
}

/* An image is named with its access qualifier only if the other profile has the image itself. */
static void add_types(search *self, uint16_t base)
{
    if (add_type(self, (clb_type){.base = base}) ||
        clb_base_kind(self->has->tables, base) != CLB_KIND_IMAGE)
        return;
    add_type(self, (clb_type){.base = base, .access = CLB_ACCESS_WRITE_ONLY});
    add_type(self, (clb_type){.base = base, .access = CLB_ACCESS_READ_WRITE});
}

/* A name may have several definitions, and a profile that has any of them does not lack it. */
static void add_constants(search *self)
{
    const clb_constants *constants = self->session->library.constants;
    clb_definition own;
    for (size_t index = 0; clb_definition_at(constants, index, &own); index++) {
        const clb_text name = text_of(own.name);
        clb_definition other;
        if (is_wanted(self, name) && clb_gate_holds(self->has, own.gate) &&
            !clb_gate_holds(self->lacks, own.gate) &&
            clb_definition_find(self->lacks, constants, name.data, name.length, &other) != CLB_OK)
            APPEND(self->session->job, self->found.constants, name);
    }
}

surplus find_surplus(const session *session, const clb_profile *has, const clb_profile *lacks,
                     surplus_filter *wants, const void *context)
{
    search self = {session, has, lacks, wants, context, {{0}, {0}, {0}}};
    const clb_tables *tables = has->tables;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        if (is_wanted(&self, clb_name_text(tables, name)))
            add_overloads(&self, name);
    }
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        if (clb_base_kind(tables, base) != CLB_KIND_PLACEHOLDER &&
            is_wanted(&self, text_of(clb_base_name(tables, base))))
            add_types(&self, base);
    }
    add_constants(&self);
    return self.found;
}

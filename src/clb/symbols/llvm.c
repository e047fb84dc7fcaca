/* An overload's declaration in LLVM IR. On SPIR and SPIR-V each type is passed as itself, but for a
 * struct, which goes by its address. */
#include "../facts/facts.h"
#include "mangling.h"

typedef struct {
    const clb_profile *profile;
    const clb_objects *objects;
    clb_writer writer;
    bool is_unknown; /* the data does not say what some type becomes */
} clb_declarer;

static bool clb_is_struct(const clb_declarer *self, clb_type type)
{
    clb_member first;
    return type.flags == 0 && clb_member_at(self->objects->constants, type.base, 0, &first);
}

/* The target mangles address space 1 as AS1, and may leave out 0. */
static void clb_put_ir_pointer(clb_declarer *self, unsigned space)
{
    clb_text number = clb_text_of(clb_space_mangling(self->profile, space));
    self->is_unknown |= number.length > 0 && !clb_skip_prefix(&number, "AS");
    clb_private_put(&self->writer, "ptr");
    if (number.length == 0 || clb_text_is(number, "0"))
        return;
    clb_private_put(&self->writer, " addrspace(");
    clb_private_put_text(&self->writer, number);
    clb_put_char(&self->writer, ')');
}

static void clb_put_ir_number(clb_declarer *self, const clb_base_record *base, unsigned width)
{
    static const char floats[][7] = {"half", "float", "double"};
    clb_writer *writer = &self->writer;
    if (width != 0) {
        clb_put_char(writer, '<');
        clb_private_put_number(writer, width);
        clb_private_put(writer, " x ");
    }
    /* Clang packs a vector of bool into an integer, and has several floats wider than double. */
    self->is_unknown |=
        base->kind == CLB_KIND_BOOL ? width != 0 : base->kind == CLB_KIND_FLOAT && base->bits > 64;
    if (base->kind == CLB_KIND_FLOAT && base->bits <= 64) {
        clb_private_put(writer, floats[base->bits / 32]);
    } else {
        clb_put_char(writer, 'i');
        clb_private_put_number(writer, base->kind == CLB_KIND_BOOL ? 1 : base->bits);
    }
    clb_private_put(writer, width != 0 ? ">" : "");
}

/* Returns false for one of SPIR-V's own types, which Clang does not mark `noundef`. */
static bool clb_put_ir_type(clb_declarer *self, clb_type type)
{
    const clb_base_record *base = &clb_view_bases(self->profile->tables)[type.base];
    clb_lowering lowering;
    if (clb_is_pointer(type)) {
        clb_put_ir_pointer(self, type.space);
    } else if (clb_is_arithmetic_kind(base->kind)) {
        clb_put_ir_number(self, base, type.width);
    } else if (base->kind == CLB_KIND_VOID) {
        clb_private_put(&self->writer, "void");
    } else {
        self->is_unknown |=
            !clb_type_lowering(self->objects->notes, type, &lowering) || *lowering.llvm == '\0';
        clb_private_put(&self->writer, self->is_unknown ? "" : lowering.llvm);
        return false;
    }
    return true;
}

/* How an integer that is narrower than int is widened, after a space. */
static const char *clb_ir_extension(const clb_tables *tables, clb_type type)
{
    const clb_base_record *base = &clb_view_bases(tables)[type.base];
    if (base->kind == CLB_KIND_ENUM)
        base = &clb_view_bases(tables)[base->element];
    if (type.flags != 0 || type.width != 0 || !clb_is_integer_kind(base->kind) || base->bits >= 32)
        return "";
    return base->kind == CLB_KIND_SIGNED ? " signext" : " zeroext";
}

static void clb_put_ir_struct(clb_declarer *self, const char *how, clb_type type)
{
    clb_private_put(&self->writer, how);
    clb_private_put(&self->writer, "(%struct.");
    clb_private_put(&self->writer, clb_base_name(self->profile->tables, type.base));
    clb_private_put(&self->writer, ") align ");
    clb_private_put_number(&self->writer,
                           clb_type_alignment(self->profile, self->objects->constants, type));
}

/* Returns whether a struct is passed or returned. */
static bool clb_put_ir_params(clb_declarer *self, clb_overload overload, const clb_info *info)
{
    clb_writer *writer = &self->writer;
    const bool returns_struct = clb_is_struct(self, info->returns);
    bool has_struct = returns_struct;
    if (returns_struct)
        clb_put_ir_struct(self, "ptr dead_on_unwind writable sret", info->returns);
    for (size_t index = 0; index < info->param_count; index++) {
        const clb_type type = clb_canonical_param(self->profile, overload.opaque, index);
        clb_private_put(writer, index > 0 || returns_struct ? ", " : "");
        has_struct |= clb_is_struct(self, type);
        if (clb_is_struct(self, type))
            clb_put_ir_struct(self, "ptr noundef byval", type);
        else if (clb_put_ir_type(self, type))
            clb_private_put(writer, " noundef");
        clb_private_put(writer, clb_ir_extension(self->profile->tables, type));
    }
    clb_private_put(writer, info->variadic ? ", ..." : "");
    return has_struct;
}

/* Clang takes every function of OpenCL C for convergent, and adds what was declared. */
static void clb_put_ir_attributes(clb_declarer *self, clb_overload overload, bool has_struct)
{
    const unsigned traits = clb_traits_of(self->profile->tables, overload.opaque).bits;
    const unsigned declared = traits & CLB_TRAIT_ATTRIBUTE;
    const bool never_returns = (traits & CLB_TRAIT_NORETURN) != 0;
    clb_writer *writer = &self->writer;
    clb_private_put(writer,
                    never_returns ? " convergent noreturn nounwind" : " convergent nounwind");
    if (declared == CLB_ATTR_CONST)
        clb_private_put(writer, has_struct ? " willreturn memory(argmem: readwrite)"
                                           : " willreturn memory(none)");
    else if (declared == CLB_ATTR_PURE)
        clb_private_put(writer, has_struct ? " willreturn memory(read, argmem: readwrite)"
                                           : " willreturn memory(read)");
}

size_t clb_llvm_declaration(const clb_profile *profile, const clb_objects *objects,
                            clb_overload overload, char *buffer, size_t size)
{
    const clb_tables *tables = profile->tables;
    clb_declarer self = {profile, objects, clb_writer_on(buffer, size), false};
    clb_writer *writer = &self.writer;
    clb_text triple = clb_text_of(clb_target_triple(tables, profile->target));
    clb_info info = clb_describe(tables, overload);
    if (info.generic || !clb_skip_prefix(&triple, "spir") || !objects ||
        !CLB_BELONGS(objects->constants, tables) ||
        !clb_has_facts(tables, objects->notes, CLB_GROUP_NOTES))
        return clb_private_finish(writer);

    info.returns = clb_type_canonical(profile, info.returns);
    clb_private_put(writer, "declare spir_func");
    clb_private_put(writer, clb_ir_extension(tables, info.returns));
    clb_put_char(writer, ' ');
    if (clb_is_struct(&self, info.returns))
        clb_private_put(writer, "void");
    else
        clb_put_ir_type(&self, info.returns);
    clb_private_put(writer, " @");
    writer->length += clb_mangle(profile, overload, clb_tail(writer), clb_room(writer));
    clb_put_char(writer, '(');
    const bool has_struct = clb_put_ir_params(&self, overload, &info);
    clb_put_char(writer, ')');
    clb_put_ir_attributes(&self, overload, has_struct);
    if (self.is_unknown)
        writer->length = 0;
    return clb_private_finish(writer);
}

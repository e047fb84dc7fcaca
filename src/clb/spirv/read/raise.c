/* From a SPIR-V instruction to the overloads that have it. A hash of the instruction and its first
 * types gives a few candidates, in the order of preference, and each is then compared in full. An
 * instruction whose types are not all known is compared with every overload. */
#include "read.h"

typedef struct {
    const clb_profile *profile;
    clb_spirv_view view;
    const clb_instruction *instruction;
    uint32_t op, variant;
    size_t count;                         /* of the operands that are compared */
    uint32_t codes[1 + CLB_MAX_OPERANDS]; /* of the result and the operands */
    bool wants_all;                       /* rather than the first that the profile has */
    clb_overload *found;
    size_t capacity, found_count;
} clb_raising;

static inline uint32_t clb_code_under(const clb_raising *search, clb_type type)
{
    if (clb_is_pointer(type) && type.space == CLB_SPACE_DEFAULT)
        type = clb_type_canonical(search->profile, type);
    return clb_type_code(&search->view, type);
}

/* A type that SPIR-V has no name for, such as gentype, stands for any with the same qualifiers. */
static inline bool clb_code_fits(uint32_t wanted, uint32_t given)
{
    return wanted == given || wanted == 0 || wanted == (given & CLB_CODE_QUALIFIERS);
}

static bool clb_value_fits(const clb_raising *search, const clb_operand_record *wanted,
                           const clb_spirv_operand *given)
{
    const uint32_t value =
        wanted->kind == CLB_OPERAND_SEMANTICS ? given->value & CLB_ORDER_BITS : given->value;
    if (!clb_has_known_value(given->kind))
        return given->kind == CLB_OPERAND_OTHER &&
               (wanted->kind == CLB_OPERAND_LITERAL || search->instruction->partial);
    if (given->kind == CLB_OPERAND_SEMANTICS && wanted->kind != CLB_OPERAND_SEMANTICS)
        return false;
    return value == wanted->value || value == wanted->alternative;
}

static bool clb_decorations_fit(const clb_form_record *form, const clb_instruction *given)
{
    const unsigned flags =
        (given->has_rounding ? CLB_FORM_ROUNDED : 0) |
        (given->has_component ? CLB_FORM_COMPONENT : 0) |
        (given->saturated && !clb_always_saturates(form->op) ? CLB_FORM_SATURATED : 0);
    const unsigned compared = CLB_FORM_ROUNDED | CLB_FORM_SATURATED |
                              (given->partial && !given->has_component ? 0 : CLB_FORM_COMPONENT);
    return flags == (form->flags & compared) &&
           (!given->has_rounding || given->rounding == form->rounding) &&
           (!given->has_component || given->component == form->component);
}

/* A core instruction may leave out a last literal of 0, such as an empty mask of image operands. */
static bool clb_count_fits(const clb_raising *search, const clb_form_record *form)
{
    const clb_operand_record *last = clb_result_of(search->view.spirv, form) + form->count;
    if (search->count >= form->count)
        return search->count == form->count || (form->flags & CLB_FORM_VARIADIC);
    return search->count + 1 == form->count && form->op != CLB_OP_EXT_INST &&
           last->kind == CLB_OPERAND_LITERAL && last->value == 0;
}

/* Tools may leave out a pointer's address space, and pass the argument itself where the instruction
 * wants a bool or a float's bits. A symbol does not tell a bool result from an integer. */
static bool clb_partial_type_fits(const clb_raising *search, clb_overload overload,
                                  const clb_operand_record *wanted, clb_type type, size_t index)
{
    const clb_instruction *instruction = search->instruction;
    clb_type given =
        *clb_checked(search->view.tables,
                     index == 0 ? &instruction->result : &instruction->operands[index - 1].type);
    if (search->codes[index] == 0 || (index == 0 && wanted->kind == CLB_OPERAND_NONZERO))
        return true;
    if (clb_is_pointer(given) && clb_spirv_class(&search->view, given.base) == CLB_BASE_OTHER) {
        given.base = type.base;
        given.width = type.width;
    }
    given.space = given.space == CLB_SPACE_DEFAULT ? type.space : given.space;
    const uint32_t code = clb_code_under(search, given);
    if (clb_code_fits(clb_code_under(search, type), code))
        return true;
    if (wanted->argument >= CLB_NO_ARGUMENT)
        return false;
    type.base = clb_param_of(search->view.tables, overload.opaque, wanted->argument).base;
    return clb_code_under(search, type) == code;
}

static inline bool clb_type_fits(const clb_raising *search, clb_overload overload,
                                 const clb_form_record *form, size_t index)
{
    const clb_operand_record *wanted = clb_result_of(search->view.spirv, form) + index;
    const clb_type type = clb_operand_type(&search->view, overload, form, wanted);
    if (search->instruction->partial)
        return clb_partial_type_fits(search, overload, wanted, type, index);
    return clb_code_fits(clb_code_under(search, type), search->codes[index]);
}

/* The result is passed over where it is not given, and where the call takes only a part of it. */
static bool clb_operands_fit(const clb_raising *search, clb_overload overload,
                             const clb_form_record *form)
{
    const clb_operand_record *result = clb_result_of(search->view.spirv, form);
    for (size_t index = search->count < form->count ? search->count : form->count; index > 0;
         index--) {
        if (clb_has_known_value(result[index].kind)
                ? !clb_value_fits(search, &result[index], &search->instruction->operands[index - 1])
                : !clb_type_fits(search, overload, form, index))
            return false;
    }
    return (search->codes[0] == 0 && clb_implies_result(form->op)) ||
           result->kind == CLB_OPERAND_OTHER || clb_type_fits(search, overload, form, 0);
}

/* Returns true once the search is over. */
static inline bool clb_try_overload(clb_raising *search, clb_name name, uint32_t place,
                                    const clb_form_record *form)
{
    const clb_tables *tables = search->view.tables;
    const bool is_cut = search->instruction->partial && search->instruction->variadic;
    if (form->op != search->op || form->variant != search->variant ||
        (!is_cut &&
         !(clb_decorations_fit(form, search->instruction) && clb_count_fits(search, form))))
        return false;
    const clb_overload overload = clb_overload_at(name, clb_set_of(tables, name)->first + place);
    if (!clb_operands_fit(search, overload, form))
        return false;
    if (!search->wants_all &&
        clb_is_open(search->profile, clb_traits_of(tables, overload.opaque).gate)) {
        *search->found = overload;
        return true;
    }
    if (search->found_count++ < search->capacity)
        search->found[search->found_count - 1] = overload;
    return false;
}

static bool clb_search_every_overload(clb_raising *search)
{
    const clb_spirv *spirv = search->view.spirv;
    for (clb_name name = 0; name < spirv->first_overloads.count; name++) {
        const uint32_t count = clb_set_of(search->view.tables, name)->count;
        for (uint32_t place = 0; place < count; place++) {
            const clb_form_record *form = clb_form_of(spirv, name, place);
            if (form->op == search->op && form->op != 0 &&
                clb_try_overload(search, name, place, form))
                return true;
        }
    }
    return false;
}

static bool clb_search_bucket(clb_raising *search, uint32_t hash)
{
    const clb_spirv *spirv = search->view.spirv;
    const uint32_t *bucket =
        CLB_ARRAY(spirv, uint32_t, buckets) + (hash & (spirv->buckets.count - 2));
    for (uint32_t at = bucket[0]; at < bucket[1]; at++) {
        const clb_entry_record entry = CLB_ARRAY(spirv, clb_entry_record, entries)[at];
        if (clb_try_overload(search, entry.name, entry.place,
                             clb_form_of(spirv, entry.name, entry.place)))
            return true;
    }
    return false;
}

/* Two of the three keys can fall in one bucket, which must not be searched twice. */
static bool clb_search_index(clb_raising *search)
{
    if (search->instruction->partial)
        return clb_search_every_overload(search);
    const uint32_t *codes = search->codes;
    const uint32_t op = search->op;
    const uint32_t mask = search->view.spirv->buckets.count - 2;
    const uint32_t whole = clb_spirv_hash(
        op, search->variant, clb_implies_result(op) ? 0 : codes[0], codes[1], codes[2]);
    if (clb_search_bucket(search, whole))
        return true;
    const uint32_t led = clb_spirv_hash(op, search->variant, 0, codes[1], 0);
    if (((led ^ whole) & mask) != 0 && clb_search_bucket(search, led))
        return true;
    const uint32_t bare = clb_spirv_hash(op, search->variant, 0, 0, 0);
    return ((bare ^ whole) & mask) != 0 && ((bare ^ led) & mask) != 0 &&
           clb_search_bucket(search, bare);
}

/* The caller has set what to find and where to store it. */
static bool clb_search_overloads(clb_raising *search, const clb_profile *profile,
                                 const clb_spirv *spirv, const clb_instruction *instruction)
{
    search->found_count = 0;
    if (!CLB_BELONGS(spirv, profile->tables))
        return false;
    search->profile = profile;
    search->view = clb_spirv_view_of(profile->tables, spirv, profile->opaque.pointer_bits);
    search->instruction = instruction;
    search->op = instruction->op;
    search->variant = clb_variant_of(instruction);
    search->count =
        instruction->count < CLB_MAX_OPERANDS ? instruction->count : (size_t)CLB_MAX_OPERANDS;
    if (instruction->op == CLB_OP_LOAD) /* the variable says it all */
        search->count = 0;
    search->codes[0] = clb_code_under(search, *clb_checked(profile->tables, &instruction->result));
    search->codes[1] = search->codes[2] = 0;
    for (size_t index = 0; index < search->count; index++)
        search->codes[1 + index] = clb_code_under(
            search, *clb_checked(profile->tables, &instruction->operands[index].type));
    if (clb_search_index(search))
        return true;
    if (search->found_count > 0 || !clb_private_take_synonym(spirv, &search->op, &search->variant))
        return false;
    /* A synonym may have further operands, as a size query has its level. */
    while (!clb_search_index(search)) {
        if (search->found_count > 0 || search->count <= 1)
            return false;
        search->codes[search->count--] = 0;
    }
    return true;
}

clb_status clb_spirv_raise(const clb_profile *profile, const clb_spirv *spirv,
                           const clb_instruction *instruction, clb_overload *overload)
{
    clb_raising search;
    search.wants_all = false;
    search.found = overload;
    search.capacity = 1;
    if (clb_search_overloads(&search, profile, spirv, instruction))
        return CLB_OK;
    return search.found_count > 0 ? CLB_DISABLED : CLB_NO_MATCH;
}

size_t clb_spirv_raise_all(const clb_profile *profile, const clb_spirv *spirv,
                           const clb_instruction *instruction, clb_overload *overloads,
                           size_t capacity)
{
    clb_raising search;
    search.wants_all = true;
    search.found = overloads;
    search.capacity = capacity;
    clb_search_overloads(&search, profile, spirv, instruction);
    return search.found_count;
}

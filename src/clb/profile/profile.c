/* A profile, and the gates that it opens. */
#include "../types/type.h"

clb_version clb_version_at(const clb_tables *tables, size_t index)
{
    return index < tables->versions.count ? clb_view_versions(tables)[index] : 0;
}

clb_version clb_version_find(const clb_tables *tables, const char *text, size_t length)
{
    const clb_version version = clb_read_version(clb_slice(text, length));
    for (size_t index = 0; index < tables->versions.count; index++) {
        if (clb_view_versions(tables)[index] == version)
            return version;
    }
    return 0;
}

static bool clb_evaluate_gate(const clb_profile *profile, const clb_gate_record *gate)
{
    if (gate->op == CLB_GATE_AND)
        return clb_is_open(profile, gate->left) && clb_is_open(profile, gate->right);
    if (gate->op == CLB_GATE_ASKED)
        return clb_bit(profile->opaque.asked, gate->right);
    if (gate->op == CLB_GATE_FLAG)
        return clb_is_open(profile, gate->left);
    if (gate->op == CLB_GATE_OR)
        return clb_is_open(profile, gate->left) || clb_is_open(profile, gate->right);
    if (gate->op == CLB_GATE_NOT)
        return !clb_is_open(profile, gate->left);
    return clb_platform_meets(profile, *gate);
}

void clb_private_evaluate_rules(clb_profile *profile)
{
    const clb_type generic = {CLB_BASE_OTHER, 0, CLB_SPACE_GENERIC, 0, CLB_POINTER, 0};
    const clb_pattern_record *rules = clb_view_rules(profile->tables);
    profile->opaque.closed_rules = 0;
    profile->opaque.default_space = CLB_SPACE_GENERIC;
    for (uint32_t index = 0; index < profile->tables->rules.count; index++) {
        if (clb_is_open(profile, rules[index].gate))
            continue;
        profile->opaque.closed_rules |= UINT64_C(1) << index;
        if (clb_pattern_matches(&rules[index], generic, CLB_KIND_OTHER))
            profile->opaque.default_space = CLB_SPACE_PRIVATE;
    }
}

void clb_private_evaluate(clb_profile *profile)
{
    const clb_tables *tables = profile->tables;
    const clb_gate_record *gates = clb_view_gates(tables);
    const uint32_t gate_count = tables->gates.count;
    uint8_t *open = profile->opaque.open;
    for (uint32_t index = 0; index < gate_count; index += 8)
        open[index / 8] = 0;
    for (uint32_t index = 0; index < gate_count; index++) {
        if (clb_evaluate_gate(profile, &gates[index]))
            open[index / 8] |= (uint8_t)(1U << index % 8);
    }
    clb_private_evaluate_rules(profile);
}

void clb_profile_move(clb_profile *profile, clb_version version, clb_target target)
{
    profile->version = version;
    profile->target = target;
    profile->opaque.pointer_bits = clb_target_pointer_bits(profile->tables, target);
    clb_private_evaluate(profile);
}

void clb_profile_init(clb_profile *profile, const clb_tables *tables, clb_version version,
                      clb_target target)
{
    unsigned char *bytes = (unsigned char *)profile;
    for (size_t at = 0; at < sizeof *profile; at++)
        bytes[at] = 0;
    profile->tables = tables;
    const clb_flag_record *flags = clb_view_flags(tables);
    for (uint32_t index = 0; index < tables->flags.count; index++)
        clb_put_bit(profile->opaque.asked, index,
                    flags[index].preset == CLB_PRESET_NONE || flags[index].preset == CLB_PRESET_ON);
    clb_profile_move(profile, version, target);
}

bool clb_gate_holds(const clb_profile *profile, clb_gate gate)
{
    return clb_is_open(profile, gate);
}

# The enumerators of cl_img_memory_management. Its text gives them no numbers, so these count from 0
# in the order of its tables, and Imagination's own compiler may differ.
format: 1
constants:
- type: cache_target_img
  values: {cache_target_L1_img: 0, cache_target_L2_img: 1, cache_target_external_img: 2}
- type: cache_persistence_level_img
  values: {cache_persistence_level_default_img: 0, cache_persistence_level_min_img: 1,
    cache_persistence_level_low_img: 2, cache_persistence_level_high_img: 3, cache_persistence_level_max_img: 4}
- {type: cache_coherence_img, values: {cache_coherence_L1_img: 0, cache_coherence_L2_img: 1}}
- {type: L2_cache_policy_img, values: {L2_cache_policy_new_alloc_img: 0, L2_cache_policy_bypass_img: 1}}

# What a front end must know of the calls of Intel's motion estimation.
format: 1
annotate:
- {convergent: yes, match: [intel_sub_group_avc_*, intel_sub_group_ime_ref_window_size]}
- {constant_params: 0, match: intel_sub_group_avc_ime_get_border_reached}
- {constant_params: 1, match: [intel_sub_group_avc_ime_set_single_reference, "intel_sub_group_avc_ime_get_streamout_*(_, _)"]}
- {constant_params: 2, match: intel_sub_group_avc_ime_set_dual_reference}
- {constant_params: [1, 2], match: "intel_sub_group_avc_ime_get_streamout_*(_, _, _)"}

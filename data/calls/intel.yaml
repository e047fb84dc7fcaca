# What a front end must know of the calls of Intel's sub-group and barrier extensions.
format: 1
annotate:
- convergent: yes
  match:
  - intel_sub_group_<shuffle|broadcast|reduce|scan|block|media_block|2d_block>*
  - intel_work_group_barrier_<arrive|wait>
- {constant_params: [1, 2], match: intel_sub_group_media_block_*}

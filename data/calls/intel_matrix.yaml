# What a front end must know of the calls of Intel's matrix extensions.
format: 1
annotate:
- {convergent: yes, match: intel_sub_group_*_matrix_mad_*}

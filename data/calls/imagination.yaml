# What a front end must know of the calls of Imagination's extensions.
format: 1
annotate:
- {convergent: yes, match: img_swap_<x|y>}
- {check: one_type, match: img_<load|store>}

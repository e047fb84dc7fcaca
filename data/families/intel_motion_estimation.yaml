# The families of Intel's motion estimation builtins: one for each phase.
format: 1
enumerations:
  family: {intel_avc_mce: 440, intel_avc_ime: 441, intel_avc_ref: 442, intel_avc_sic: 443}
annotate:
- traits: {scope: Subgroup}
  match:
  - {family: intel_avc_<avc_phase>, match: <avc>_<avc_phase>_*}
  - {family: intel_avc_ime, match: intel_sub_group_ime_ref_window_size}
  - {family: intel_avc_ref, match: <avc>_<fme|bme>_initialize}

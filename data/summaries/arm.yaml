# What Arm's functions do.
format: 1
annotate:
- topic: Arm Functions
  match:
  - {match: arm_dot, summary: "Gives the dot product of two vectors of four 8-bit integers, each widened to 32 bits first."}
  - match: arm_dot_acc
    summary: Adds to acc the dot product of four 8-bit or two 16-bit pairs, widened to 32 bits; it does not saturate.
  - match: arm_dot_acc_sat
    summary: Adds to acc the dot product of four pairs of 8-bit integers, saturating in that last addition.
  - match: arm_get_core_id
    summary: Gives the ID of the compute unit that runs this work-group; a device's IDs may have gaps.
  - match: arm_terminate_kernel
    summary: Ends the whole kernel early, as a success or a failure; other work-items may run on for some time.

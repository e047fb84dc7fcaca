# The constants of Arm's extensions.
format: 1
constants:
- {type: arm_termination_reason, values: {ARM_TERMINATION_SUCCESS: 0, ARM_TERMINATION_FAILURE: 1}}

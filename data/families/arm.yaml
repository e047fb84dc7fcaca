# The families of Arm's builtins.
format: 1
enumerations:
  family: {arm_terminate: 200}
annotate:
- family: integer_dot_product
  match: [arm_dot<|_acc>, {traits: {saturated: yes}, match: arm_dot_acc_sat}]
- {family: work_item, match: arm_get_core_id}
- {family: arm_terminate, match: arm_terminate_kernel}

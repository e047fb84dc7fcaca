# A seed with instructions and steps, on top of small.yaml.
format: 1
enumerations:
  instruction.op: {OpTypeInt: 21, OpTypeFloat: 22, OpTypePointer: 32, OpIAdd: 128, OpFNegate: 127, OpStore: 62, OpINotEqual: 171}
spirv:
  types: {uint: "OpTypeInt 32, 0", float: OpTypeFloat 32, global void *: OpTypePointer 5}
  operands: {Four: 4}
  steps:
    twice(x): OpIAdd(type(x), x, x)
    negated(x): OpFNegate(type(x), x)
builtins:
- declare: int<n> x_odd(int<n> x, global int *p)
  steps: sum = twice(fit(returned, pick(count(arg0), 1, Four, 2))); unless(known(arg0), OpStore(arg1, 7)); sum
- declare: float<n> x_minus(float<n> x)
  instruction: {op: OpFNegate, operands: negated0}

# Prints what is wrong with a list of instructions, by the grammar in $core, and then "checked".

def kind($name): INDEX($core[0].operand_kinds[] | select(.kind == $name).enumerants[]; .enumerant);

INDEX($core[0].instructions[]; .opname) as $ops
| kind("Capability") as $capabilities
| kind("BuiltIn") as $variables
| kind("GroupOperation") as $operations

# An older grammar gives a capability's extensions under its other name.
| ([$capabilities[] | select(.version)] | group_by(.value)
   | map({key: .[].enumerant, value: [.[].extensions[]?]}) | from_entries) as $extensions

| def implied: ., ($capabilities[.].capabilities[]? | implied);

# The grammar lists alternatives, of which one is enough.
def lacks_capability:
  [.capabilities[] | implied] as $has
  | ($ops[.op], $variables[.builtin // ""], $operations[.group_operation // ""]).capabilities
  | values | select(. - $has == .) | "lacks one of \(.)";

def lacks_extension:
  .extensions as $has
  | $extensions[.capabilities[]] | values | select(. != [] and . - $has == .) | "lacks \(.)";

def has_needless_extension:
  select(all(.capabilities[]; $capabilities[.]))
  | .extensions - [$extensions[.capabilities[]][]?] - ($ops[.op].extensions // [])
  | "needs no \(.[])";

# Image operands bring further operands of their own.
def has_wrong_count:
  select($ops[.op] and .extended == null and .operands != [])
  | (.operands - ["rest"] | length) as $count
  | [$ops[.op].operands[] | select(.kind | startswith("IdResult") | not)]
  | select($count < (map(select(.quantifier == null)) | length) or
           ($count > length and .[-1].kind != "ImageOperands"))
  | "has \($count) operands";

if length < 1000 then "too few instructions" else
  ([.[] | "\(.op) \(lacks_capability, lacks_extension, has_needless_extension, has_wrong_count)"]
   | unique[]), "checked"
end

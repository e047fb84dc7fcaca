# Prose, names and values that would be markup or script, if an output did not keep them text.
format: 1
flags: [cl_hostile]
constants:
- [name,          type, value,       requires]
- [HOSTILE_SHIFT, int,  1 << 2 & 12, cl_hostile]
builtins:
- requires: cl_hostile
  section: https://example.com/a.html?x=1&amp=2#__proto__
  declare:
  - int hostile(int x)
  - int location(int x)
  - int __proto__(int x)
  - float3 max(float3 x, int y)
annotate:
- match: hostile
  summary: "1. </script> <!-- <img src=x onerror=alert(1)> \"'&lt; @ {{script}} [a](javascript:alert(1)) *b* `c` # é"
  topic: "- \" onclick=\"alert(1) </h2> {{style}}"
  example: "```\n  </pre><img src=x> *b*\n"

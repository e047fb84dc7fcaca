# The targets, as Clang 22 mangles for them.
format: 1

# How each target mangles an address space; "" is no qualifier.
targets:
- [name,          pointer, private,   global,   constant,   local,   generic,   triple,              added]
- [spir,          32,      "",        AS1,      AS2,        AS3,     AS4,       ~,                   ~]
- [spir64,        64,      "",        AS1,      AS2,        AS3,     AS4,       ~,                   ~]
- [spirv32,       32,      "",        AS1,      AS2,        AS3,     AS4,       ~,                   ~]
- [spirv64,       64,      "",        AS1,      AS2,        AS3,     AS4,       ~,                   ~]
- [amdgcn,        64,      AS5,       AS1,      AS4,        AS3,     "",        ~,                   ~]
- [nvptx64,       64,      "",        AS1,      AS4,        AS3,     "",        ~,                   ~]
- [x86_64,        64,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   ~]
- [aarch64,       64,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   ~]
- [spirv32_intel, 32,      AS0,       AS1,      AS2,        AS3,     AS4,       spirv32-intel,       yes]
- [spirv64_intel, 64,      AS0,       AS1,      AS2,        AS3,     AS4,       spirv64-intel,       yes]
- [spirv64_amd,   64,      AS0,       AS1,      AS2,        AS3,     AS4,       spirv64-amd-amdhsa,  yes]
- [r600,          32,      AS5,       AS1,      AS4,        AS3,     AS0,       ~,                   yes]
- [nvptx,         32,      "",        AS1,      AS4,        AS3,     "",        ~,                   yes]
- [i386,          32,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   yes]
- [x32,           32,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, x86_64-linux-gnux32, yes]
- [arm,           32,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   yes]
- [riscv32,       32,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   yes]
- [riscv64,       64,      CLprivate, CLglobal, CLconstant, CLlocal, CLgeneric, ~,                   yes]

# A triple has the target that its architecture names, unless a row says otherwise. The first row
# that matches counts: `with` and `without` look at the parts after the architecture.
triples:
- [architecture,                  with,             without,               target,        refusal]
- ["*",                           msvc* uefi*,      ~,                     ~,             Clang uses Microsoft's mangling there]
- ["*",                           windows* win32*,  gnu* itanium* cygnus*, ~,             Clang uses Microsoft's mangling there]
- [x86_64 x86_64h amd64,          gnux32* muslx32*, ~,                     x32,           ~]
- [spirv64 spirv64v1.*,           amdhsa*,          ~,                     spirv64_amd,   ~]
- [spirv64 spirv64v1.*,           intel,            ~,                     spirv64_intel, ~]
- [spirv32 spirv32v1.*,           intel,            ~,                     spirv32_intel, ~]
- [spirv64v1.*,                   ~,                ~,                     spirv64,       ~]
- [spirv32v1.*,                   ~,                ~,                     spirv32,       ~]
- [x86_64h amd64,                 ~,                ~,                     x86_64,        ~]
- [i486 i586 i686 i786 i886 i986, ~,                ~,                     i386,          ~]
- [arm64 arm64e aarch64_be,       ~,                ~,                     aarch64,       ~]
- [armv* armeb* thumb*,           ~,                ~,                     arm,           ~]
- [arm64_32 aarch64_32,           ~,                ~,                     arm,           ~]

# What the sizes of types take besides their bits. A vector is aligned to its size, with four
# elements for three, and an opaque type is as large as the widest pointer.
format: 1
layouts:
  targets:
  - [name,    narrow_spaces, vector_alignment]
  - [amdgcn,  private local, ~]
  - [aarch64, ~,             16]
  - [arm,     ~,             8]

  # The specification leaves ndrange_t open. This is Clang's.
  structs:
    ndrange_t:
    - [name,             type,   count]
    - [workDimension,    uint,   ~]
    - [globalWorkOffset, size_t, 3]
    - [globalWorkSize,   size_t, 3]
    - [localWorkSize,    size_t, 3]

  # Like an image, these can be neither returned nor pointed to.
  arguments_only: [sampler_t]

# What each Khronos function does, in one sentence, and the chapter that it belongs to.
# The sentences are our own. A `topic` is the title that the specification gives the chapter.
format: 1
include:
- khronos_images.yaml
- khronos_math.yaml
- khronos_values.yaml
- khronos_memory.yaml
- khronos_groups.yaml
- khronos_execution.yaml

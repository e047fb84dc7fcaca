/* The YAML of the built-in library, which overlays are loaded on top of.
 * `builtin-gen --emit=sources` defines it. */
#ifndef LOAD_EMBEDDED_H
#define LOAD_EMBEDDED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *path;
    const char *text;
    size_t length;
    const char *functions; /* as in a source */
    size_t original;       /* the earlier file that this one repeats, plus 1; or 0 */
    bool is_included;      /* by the next file that is not */
} embedded_file;

extern const embedded_file embedded_files[];
extern const size_t embedded_file_count;

#endif

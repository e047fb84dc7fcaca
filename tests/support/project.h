/* For the suites that run make on the project. */
#ifndef TESTS_PROJECT_H
#define TESTS_PROJECT_H

#include "shell.h"

#define RESOLVE_C "\"$ROOT/examples/resolve.c\""
#define RESOLVE_PRINTS "_Z11read_imagei14ocl_image2d_ro11ocl_samplerDv2_i\n"

/* Starts a command that builds into ./out with the generator under test, which saves building one.
 * The link gives make a path with no space in it. */
#define MAKE_WITH_GENERATOR                                                                        \
    "ln -sf \"$OUT/bin/builtin-gen\" . && "                                                        \
    "make -s -j2 -C \"$ROOT\" OUT=\"$PWD/out\" BUILTIN_GEN=\"$PWD/builtin-gen\" "

/* Packs the working tree, and unpacks it as ./source. */
#define UNPACK_SOURCE                                                                              \
    "make -s -C \"$ROOT\" OUT=\"$PWD/packed\" dist && mkdir source && "                            \
    "tar -xzf packed/*.tar.gz -C source --strip-components=1"

#endif

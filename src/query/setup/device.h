/* A device, as clinfo describes it. */
#ifndef QUERY_DEVICE_DEVICE_H
#define QUERY_DEVICE_DEVICE_H

#include "yaml/yaml_tree.h"

/* The version that made most of the language optional features. */
enum { FIRST_WITH_FEATURES = 300 };

typedef VECTOR(clb_version) version_list;

typedef struct device {
    version_list versions;   /* those of OpenCL C that it builds, oldest first */
    clb_version newest;      /* the last of them */
    clb_version unasked;     /* the one that a program with no -cl-std gets */
    clb_version api_version; /* as __OPENCL_VERSION__ spells it, or 0 if the file does not say */
    version_list spirv_versions; /* 120 is SPIR-V 1.2 */
    bool tells_spirv_versions;   /* if not, that list is empty for want of knowledge */
    clb_target target;
    clb_text flags; /* for clb_profile_apply */
    bool has_images, has_compiler, builds_cpp;
    const node *properties;
} device;

/* Aborts if a property that decides the profile cannot be read,
 * and warns of one that can be guessed. */
device device_read(job *job, const clb_tables *tables, const node *properties);

/* Finds the first target whose pointers have that many bits. */
bool find_target_of_width(const clb_tables *tables, unsigned bits, clb_target *target);

/* Replaces the specification's minimums with the device's own figures. */
void device_set_limits(job *job, const device *device, const clb_profile *profile,
                       clb_limit *limits, size_t count);

#endif

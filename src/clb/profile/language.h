/* Telling C++ for OpenCL from OpenCL C. */
#ifndef CLB_LANGUAGE_H
#define CLB_LANGUAGE_H

#include "../view.h"

static inline bool clb_is_cpp(const clb_profile *profile)
{
    const clb_tables *tables = profile->tables;
    return tables->languages.count > 0 &&
           clb_bit(profile->opaque.asked, clb_view_languages(tables)->flag);
}

#endif

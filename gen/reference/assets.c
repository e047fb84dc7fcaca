/* The page's source files as strings. mk/reference.mk writes their bytes out as numbers. */
#include "reference.h"

const unsigned char page_markup[] = {
#include "markup.inc"
    0};

const unsigned char page_style[] = {
#include "style.inc"
    0};

const unsigned char page_script[] = {
#include "script.inc"
    0};

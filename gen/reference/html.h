/* The parts of --emit=html. */
#ifndef REFERENCE_HTML_H
#define REFERENCE_HTML_H

#include "outline.h"

/* Adds markup in which each `@` stands for the next of the texts. The texts are escaped, so they
 * are safe between tags and in an attribute's quotes. */
#define MARKUP(job, out, markup, ...)                                                              \
    put_markup(job, out, markup, (const clb_text[]){__VA_ARGS__},                                  \
               COUNT(((const clb_text[]){__VA_ARGS__})))
void put_markup(job *job, buffer *out, const char *markup, const clb_text *texts, size_t count);

void put_html_entry(const catalog *catalog, buffer *out, const entry *written);

/* Adds, as JSON, what profile.js needs to tell which gates a profile meets. */
void put_platform(const catalog *catalog, buffer *out);

/* The files page.html, page.css and the scripts, which mk/reference.mk compiles in. */
extern const unsigned char page_markup[], page_style[], page_script[];

#endif

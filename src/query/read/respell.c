#include "read.h"

#include "query/lines.h"
#include "query/symbols/spir12.h"

typedef struct {
    job *job;
    const clb_profile *profile;
    clb_text rest;
    buffer out;
    size_t start;   /* of the current parameter in `out` */
    clb_text width; /* of the vector that the current parameter is to be, or empty */
    bool is_atomic;
    bool is_kernel;
    int depth;    /* of parentheses */
    bool in_head; /* outside the parentheses of a call or a kernel */
    respelled result;
} respeller;

static const char *const space_words[] = {[CLB_SPACE_PRIVATE] = "private",
                                          [CLB_SPACE_GLOBAL] = "global",
                                          [CLB_SPACE_CONSTANT] = "constant",
                                          [CLB_SPACE_LOCAL] = "local",
                                          [CLB_SPACE_GENERIC] = "generic"};

/* Attributes of a parameter that give it a type which OpenCL C lacks, and those that leave it
 * alone. */
static const char foreign[] =
    "address_space matrix_type mode neon_polyvector_type neon_vector_type "
    "opencl_global_device opencl_global_host vector_size";
static const char harmless[] =
    "aligned align_value annotate deprecated endian maybe_unused noalias "
    "nodebug noescape nonnull nosvm packed unused";

PRINTF_LIKE(2, 3) static void refuse(respeller *self, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    if (!self->result.error)
        self->result.error = vformat_text(self->job, format, values).data;
    va_end(values);
}

static clb_text current_parameter(const respeller *self)
{
    return text_trim(text_after(buffer_text(&self->out), self->start));
}

/* A demangled type is short, and the bound keeps the work linear. */
static bool has_type_so_far(const respeller *self, clb_type *type)
{
    const clb_text text = current_parameter(self);
    return text.length <= (size_t)2 * CLB_MAX_NAME &&
           clb_type_parse(self->profile->tables, text.data, text.length, type, NULL) == CLB_PARSED;
}

static uint16_t atomic_of(const clb_tables *tables, uint16_t element)
{
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        if (clb_base_kind(tables, base) == CLB_KIND_ATOMIC &&
            clb_base_element(tables, base) == element)
            return base;
    }
    return CLB_BASE_OTHER;
}

/* The width is written after the element's own name, so that the type parser judges it. */
static void finish_parameter(respeller *self)
{
    const clb_tables *tables = self->profile->tables;
    if (self->width.length == 0 && !self->is_atomic)
        return;
    const clb_text text = job_copy(self->job, current_parameter(self));
    clb_type type;
    clb_text name;
    const bool is_scalar =
        clb_type_parse(tables, text.data, text.length, &type, &name) == CLB_PARSED &&
        type.width == 0;
    type.base = self->is_atomic ? atomic_of(tables, type.base) : type.base;
    if (!is_scalar || type.base == CLB_BASE_OTHER) {
        refuse(self, "OpenCL C has no %s of '%.*s'", self->is_atomic ? "atomic" : "vector",
               QUOTED(text));
        return;
    }
    self->out.count = self->start;
    FORMAT(self->job, &self->out, clb_type_format, tables, type);
    const bool is_pointer = type.flags & CLB_POINTER;
    self->out.count -= is_pointer ? strlen(" *") : 0;
    buffer_printf(self->job, &self->out, "%.*s%s %.*s", WHOLE(self->width), is_pointer ? " *" : "",
                  WHOLE(name));
}

static void start_parameter(respeller *self)
{
    self->start = self->out.count;
    self->width = text_of("");
    self->is_atomic = false;
}

static void take_width(respeller *self, clb_text width)
{
    const clb_text text = current_parameter(self);
    if (width.length == 0 || !clb_is_digit(*width.data) || self->width.length > 0 ||
        text_has(text, '*'))
        refuse(self, "expected one number as the width of a vector, before any '*'");
    self->width = width;
}

static void take_attribute(respeller *self, clb_text item)
{
    clb_text name = cut_word(&item);
    if (name.length > 4 && text_starts_with(name, "__"))
        name = clb_slice(name.data + 2, name.length - 4);
    if (clb_text_is(name, "ext_vector_type")) {
        take_width(self, cut_word(&item));
        if (cut_word(&item).length > 0)
            refuse(self, "expected a plain number as the width of a vector");
        return;
    }
    for (size_t space = CLB_SPACE_PRIVATE; space < COUNT(space_words); space++) {
        if (clb_same_text(name, format_text(self->job, "opencl_%s", space_words[space]))) {
            buffer_printf(self->job, &self->out, " %s ", space_words[space]);
            return;
        }
    }
    const char *word = job_copy(self->job, name).data;
    if (has_word(text_of(foreign), word))
        refuse(self, "the attribute '%s' changes the type; write the type as OpenCL C does", word);
    else if (name.length > 0 && !has_word(text_of(harmless), word))
        self->result.unknown_attribute = word;
}

/* Cuts off what stands in parentheses, if they come next and are closed. */
static bool take_parenthesised(respeller *self, clb_text *inside)
{
    const clb_text next = text_trim(self->rest);
    if (!text_starts_with(next, "("))
        return false;
    if (inside_parentheses(next).length + 2 > next.length) {
        refuse(self, "a closing ')' is missing");
        return false;
    }
    *inside = text_trim(inside_parentheses(next));
    self->rest = text_after(next, inside_parentheses(next).length + 2);
    return true;
}

/* Attributes of the function itself, such as a kernel's, do not bear on the answer. */
static bool take_attributes(respeller *self)
{
    clb_text list;
    if (!take_parenthesised(self, &list))
        return false;
    buffer_put(self->job, &self->out, " ");
    list = text_starts_with(list, "(") ? inside_parentheses(list) : list;
    while (list.data && !self->in_head)
        take_attribute(self, cut_argument(&list));
    return true;
}

/* `float vector[4]` could also be an array with that name, but not with an address space. */
static bool take_vector(respeller *self, clb_text token)
{
    clb_text width = text_of("");
    if (clb_text_is(token, "__vector")) {
        if (!take_parenthesised(self, &width))
            return false;
    } else {
        clb_type type;
        clb_text after = self->rest;
        if (!clb_text_is(token, "vector") || self->is_kernel || !text_starts_with(after, "[") ||
            !has_type_so_far(self, &type) || type.space != CLB_SPACE_DEFAULT)
            return false;
        width = cut_word(&after);
        if (!text_starts_with(after, "]"))
            return false;
        self->rest = text_after(after, 1);
    }
    take_width(self, width);
    return true;
}

clb_text mangled_space(job *job, const clb_profile *profile, clb_space space)
{
    const clb_type pointer = {.base = clb_base_find(profile->tables, "void", strlen("void")),
                              .space = (uint8_t)space,
                              .flags = CLB_POINTER};
    buffer mangled = {0};
    FORMAT(job, &mangled, clb_type_mangle, profile, pointer);
    const size_t start =
        strspn(mangled.items, "PU") == 1 ? 1 : 2 + strspn(mangled.items + 2, "0123456789");
    return clb_slice(mangled.items + start, mangled.count - start - 1);
}

static const char *space_word(job *job, const clb_profile *profile, clb_text mangled)
{
    for (size_t space = CLB_SPACE_PRIVATE; space < COUNT(space_words); space++) {
        if (clb_same_text(mangled, mangled_space(job, profile, (clb_space)space)))
            return space_words[space];
    }
    return NULL;
}

/* Clang writes a number, as in AS1, or else a name, as in CLglobal. */
static bool is_clangs_space(clb_text word)
{
    for (size_t space = CLB_SPACE_PRIVATE; space < COUNT(space_words); space++) {
        if (text_starts_with(word, "CL") && clb_text_is(text_after(word, 2), space_words[space]))
            return true;
    }
    return word.length > 2 && clb_text_is(text_without_number(word), "AS");
}

/* A demangler puts the space after the type, as in `float const AS1*`. */
static bool take_space(respeller *self, clb_text token)
{
    const clb_text next = text_trim(self->rest);
    if (*token.data < 'A' || *token.data > 'Z' || self->is_kernel ||
        self->out.count == self->start ||
        !(text_starts_with(next, "*") || text_starts_with(next, "const") ||
          text_starts_with(next, "volatile")))
        return false;
    const char *word = space_word(self->job, self->profile, token);
    if (word) {
        buffer_printf(self->job, &self->out, " %s ", word);
        return true;
    }
    if (!is_clangs_space(token))
        return false;
    refuse(self, "%.*s is no address space on %s", QUOTED(token),
           clb_target_name(self->profile->tables, self->profile->target));
    self->result.has_foreign_space = true;
    return true;
}

/* Clang names images and opaque types in symbols as it does nowhere else: ocl_image2d_ro. */
static bool take_handle(respeller *self, clb_text token)
{
    const clb_tables *tables = self->profile->tables;
    if (!text_starts_with(token, "ocl_") || self->is_kernel ||
        clb_base_find(tables, token.data, token.length) != CLB_BASE_OTHER)
        return false;
    const clb_text wanted = format_text(self->job, "%zu%.*s", token.length, WHOLE(token));
    buffer mangled = {0};
    for (clb_type type = {0}; clb_base_name(tables, type.base); type.base++) {
        const clb_kind kind = clb_base_kind(tables, type.base);
        const int last = kind == CLB_KIND_IMAGE ? CLB_ACCESS_READ_WRITE : CLB_ACCESS_DEFAULT;
        for (int access = last; access >= 0 && (last != 0 || kind == CLB_KIND_OPAQUE); access--) {
            type.access = (uint8_t)access;
            mangled.count = 0;
            FORMAT(self->job, &mangled, clb_type_mangle, self->profile, type);
            const bool is_old = kind == CLB_KIND_IMAGE && access == CLB_ACCESS_DEFAULT;
            if (!clb_same_text(wanted, is_old
                                           ? spir12_symbol(self->job, buffer_text(&mangled), true)
                                           : buffer_text(&mangled)))
                continue;
            FORMAT(self->job, &self->out, clb_type_format, tables, type);
            self->result.lacks_access |= is_old;
            return true;
        }
    }
    return false;
}

static bool take_demangled(respeller *self, clb_text token)
{
    clb_type type;
    const bool is_atomic = clb_text_is(token, "_Atomic") && has_type_so_far(self, &type);
    self->is_atomic |= is_atomic;
    return is_atomic || take_vector(self, token) || take_space(self, token) ||
           take_handle(self, token);
}

static void take_token(respeller *self, clb_text token)
{
    if (clb_text_is(token, "__attribute__") && take_attributes(self))
        return;
    if (clb_is_word(*token.data) && !self->in_head && take_demangled(self, token)) {
        self->result.is_demangled = true;
        return;
    }
    const bool is_separator = token.length == 1 && strchr("(,)", *token.data);
    if (is_separator)
        finish_parameter(self);
    const bool is_comment = text_starts_with(token, "/*") || text_starts_with(token, "//");
    buffer_add(self->job, &self->out, is_comment ? text_of(" ") : token);
    if (is_separator) {
        self->depth += *token.data == '(' ? 1 : *token.data == ')' ? -1 : 0;
        self->in_head = self->depth <= 0;
        start_parameter(self);
    }
}

/* Whether the text is a call or a kernel, and not one type whose parentheses are its own. */
static bool has_parameters(clb_text text)
{
    while (text.length > 0) {
        const clb_text token = cut_token(&text);
        if (clb_text_is(token, "("))
            return true;
        const clb_text next = text_trim(text);
        if ((clb_text_is(token, "__attribute__") || clb_text_is(token, "__vector")) &&
            text_starts_with(next, "(") && inside_parentheses(next).length + 2 <= next.length)
            text = text_after(next, inside_parentheses(next).length + 2);
    }
    return false;
}

/* Most queries have none of the spellings, and are spared the pass. */
static bool may_need_respelling(const char *text)
{
    return strstr(text, "__attribute__") || strstr(text, "vector") || strstr(text, "ocl_") ||
           strstr(text, "_Atomic") ||
           (strchr(text, '*') && strpbrk(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

respelled respell_types(job *job, const clb_profile *profile, clb_text text)
{
    if (!may_need_respelling(job_copy(job, text).data))
        return (respelled){.text = text};
    respeller self = {.job = job, .profile = profile, .rest = text, .width = text_of("")};
    self.in_head = has_parameters(text);
    while (self.rest.length > 0 && !self.result.error) {
        const clb_text token = cut_token(&self.rest);
        self.is_kernel |=
            self.in_head && (clb_text_is(token, "kernel") || clb_text_is(token, "__kernel"));
        take_token(&self, token);
    }
    finish_parameter(&self);
    self.result.text = buffer_text(&self.out);
    return self.result;
}
static clb_text skip_bytes(clb_text text, size_t count)
{
    return clb_slice(text.data + count, text.length - count);
}

/* A word, a quoted literal, a comment or one other byte. The text must not be empty. */
static size_t token_length(clb_text text)
{
    const char first = *text.data;
    size_t length = 1;
    if (first == '"' || first == '\'') {
        while (length < text.length && text.data[length] != first)
            length += text.data[length] == '\\' ? 2 : 1;
        length++;
    } else if (text_starts_with(text, "/*")) {
        for (length = 2; length < text.length && !text_starts_with(skip_bytes(text, length), "*/");)
            length++;
        length += 2;
    } else if (text_starts_with(text, "//")) {
        while (length < text.length && text.data[length] != '\n')
            length++;
    } else if (text_starts_with(text, "\u00a0")) {
        length = 2;
    }
    while (clb_is_word(first) && length < text.length && clb_is_word(text.data[length]))
        length++;
    return length < text.length ? length : text.length;
}

/* Where the first `wanted` outside any parentheses and braces is, or the text's length. */
static size_t find_outermost(clb_text text, char wanted)
{
    size_t depth = 0;
    size_t at = 0;
    for (; at < text.length && (depth > 0 || text.data[at] != wanted);
         at += token_length(skip_bytes(text, at))) {
        if (text.data[at] == '(' || text.data[at] == '{')
            depth++;
        else if ((text.data[at] == ')' || text.data[at] == '}') && depth > 0)
            depth--;
    }
    return at;
}

clb_text inside_parentheses(clb_text text)
{
    text = skip_bytes(text, 1);
    return clb_slice(text.data, find_outermost(text, ')'));
}

clb_text cut_outermost(clb_text *rest, char separator)
{
    const clb_text item = clb_slice(rest->data, find_outermost(*rest, separator));
    *rest = item.length < rest->length ? skip_bytes(*rest, item.length + 1) : clb_slice(NULL, 0);
    return text_trim(item);
}

clb_text cut_token(clb_text *rest)
{
    const clb_text token = clb_slice(rest->data, rest->length > 0 ? token_length(*rest) : 0);
    *rest = skip_bytes(*rest, token.length);
    return token;
}

bool has_word(clb_text text, const char *word)
{
    while (text.length > 0) {
        if (clb_text_is(cut_token(&text), word))
            return true;
    }
    return false;
}

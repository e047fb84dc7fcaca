/* A type as OpenCL C, an attribute or a demangler spells it. clb_type_parse judges OpenCL C's own
 * words, so the other spellings are only translated into those. */
#include "parser.h"

#include "clb/types/type.h"
#include "clbuiltins/signatures.h"

typedef struct {
    buffer words;   /* for clb_type_parse */
    clb_text width; /* from `vector[4]` or the like, or empty */
    bool is_atomic;
} declaration;

/* Attributes of a parameter that give it a type which OpenCL C lacks, and those that leave it
 * alone. */
static const char foreign[] =
    "address_space matrix_type mode neon_polyvector_type neon_vector_type "
    "opencl_global_device opencl_global_host vector_size";
static const char harmless[] =
    "aligned align_value annotate deprecated endian maybe_unused noalias "
    "nodebug noescape nonnull nosvm packed unused";

static void add_word(parser *self, declaration *declared, clb_text word)
{
    buffer_add(self->session->job, &declared->words, word);
    buffer_put_char(self->session->job, &declared->words, ' ');
}

static bool set_width(parser *self, declaration *declared, span width)
{
    if (width.end - width.at != 1 || !clb_is_digit(*width.at->text.data) ||
        declared->width.length > 0 || text_has(buffer_text(&declared->words), '*'))
        return refuse(self, "expected one number as the width of a vector, before any '*'");
    declared->width = width.at->text;
    return true;
}

static bool read_attribute(parser *self, declaration *declared, span item)
{
    if (is_empty(item))
        return true;
    clb_text name = item.at++->text;
    if (name.length > 4 && text_starts_with(name, "__"))
        name = clb_slice(name.data + 2, name.length - 4);
    span width = {item.at, item.at};
    take_brackets(&item, "(", &width);
    if (!is_empty(item))
        return refuse(self, "unexpected '%.*s' in an attribute", QUOTED(span_text(item)));
    if (clb_text_is(name, "ext_vector_type"))
        return set_width(self, declared, width);
    if (clb_lists_word(foreign, name))
        return refuse(self,
                      "the attribute '%.*s' changes the type; write the type as OpenCL C does",
                      WHOLE(name));
    if (text_starts_with(name, "opencl_") &&
        clb_find_keyword(text_skip(name, strlen("opencl_")), clb_private_space_name))
        add_word(self, declared, text_skip(name, strlen("opencl_")));
    else if (!clb_lists_word(harmless, name))
        self->read.unknown_attribute = name;
    return true;
}

/* A demangler's words come from a symbol, so the reader of symbols says what they stand for. */
static bool read_mangled(const session *session, clb_text mangled, clb_type *type)
{
    const clb_text symbol = format_text(session->job, "_Z1f%.*s", WHOLE(mangled));
    clb_signature read;
    if (clb_symbol_read(&session->profile, symbol.data, symbol.length, &read) != CLB_READ_OK ||
        read.count != 1 || read.params[0].type.base == CLB_BASE_OTHER)
        return false;
    *type = read.params[0].type;
    return true;
}

clb_space space_spelled(const session *session, clb_text word)
{
    clb_type pointer = {0};
    read_mangled(session,
                 word.length > 0 ? format_text(session->job, "PU%zu%.*sv", word.length, WHOLE(word))
                                 : text_of("Pv"),
                 &pointer);
    return (clb_space)pointer.space;
}

/* A demangler puts the space after the type, as in `float const AS1*`. */
static bool take_space(parser *self, declaration *declared, span *rest)
{
    const clb_text word = rest->at->text;
    const span next = {rest->at + 1, rest->end};
    if (*word.data < 'A' || *word.data > 'Z' || declared->words.count == 0 ||
        !(starts_with(next, "*") || starts_with(next, "const") || starts_with(next, "volatile")))
        return false;
    const clb_space space = space_spelled(self->session, word);
    const bool is_clangs = /* a number, as in AS1, or a name, as in CLglobal */
        (word.length > 2 && clb_text_is(text_without_number(word), "AS")) ||
        (text_starts_with(word, "CL") &&
         clb_find_keyword(text_skip(word, 2), clb_private_space_name));
    if (space == CLB_SPACE_DEFAULT && !is_clangs)
        return false;
    if (space == CLB_SPACE_DEFAULT) {
        const clb_profile *profile = &self->session->profile;
        refuse(self, "%.*s is no address space on %s", QUOTED(word),
               clb_target_name(profile->tables, profile->target));
        self->has_foreign_space = true;
    }
    add_word(self, declared, text_of(clb_private_space_name(space)));
    *rest = next;
    return true;
}

/* `float vector[4]` could also be an array with that name, but not in an address space. */
static bool take_vector(parser *self, declaration *declared, span *rest)
{
    enum { MAX_ELEMENT = 2 * CLB_MAX_NAME }; /* which keeps the work linear */
    const clb_text words = buffer_text(&declared->words);
    span after = {rest->at + 1, rest->end};
    span width;
    clb_type type;
    const bool is_vector = starts_with(*rest, "__vector")
                               ? take_brackets(&after, "(", &width)
                               : starts_with(*rest, "vector") &&
                                     take_brackets(&after, "[", &width) &&
                                     words.length <= MAX_ELEMENT &&
                                     clb_type_parse(self->session->profile.tables, words.data,
                                                    words.length, &type, NULL) == CLB_PARSED &&
                                     type.space == CLB_SPACE_DEFAULT;
    if (is_vector) {
        set_width(self, declared, width);
        *rest = after;
    }
    return is_vector;
}

/* Clang names images and opaque types in symbols as it does nowhere else: ocl_image2d_ro. */
static bool take_handle(parser *self, declaration *declared, span *rest)
{
    const clb_tables *tables = self->session->profile.tables;
    const clb_text word = rest->at->text;
    clb_type type;
    if (!text_starts_with(word, "ocl_") ||
        clb_base_find(tables, word.data, word.length) != CLB_BASE_OTHER ||
        !read_mangled(self->session,
                      format_text(self->session->job, "%zu%.*s", word.length, WHOLE(word)), &type))
        return false;
    add_word(self, declared, text_of(clb_private_access_name(type.access)));
    add_word(self, declared, text_of(clb_base_name(tables, type.base)));
    self->read.lacks_access |=
        clb_base_kind(tables, type.base) == CLB_KIND_IMAGE && type.access == CLB_ACCESS_DEFAULT;
    rest->at++;
    return true;
}

static bool take_demangled(parser *self, declaration *declared, span *rest)
{
    if (self->read.kind == QUERY_KERNEL)
        return false;
    if (declared->words.count > 0 && take(rest, "_Atomic"))
        return declared->is_atomic = true;
    return take_vector(self, declared, rest) || take_space(self, declared, rest) ||
           take_handle(self, declared, rest);
}

static bool translate(parser *self, declaration *declared, span rest)
{
    while (!is_empty(rest) && !self->read.error) {
        span list;
        if (take_attribute(&rest, &list)) {
            while (list.at && read_attribute(self, declared, cut_item(&list, ","))) {
            }
        } else if (take_demangled(self, declared, &rest)) {
            self->is_demangled = true;
        } else {
            add_word(self, declared, rest.at++->text);
        }
    }
    return !self->read.error;
}

/* Makes the element an atomic or a vector. */
static bool wrap_element(parser *self, const declaration *declared)
{
    job *job = self->session->job;
    clb_type *type = &self->arg.type;
    clb_type element = {.base = type->base, .width = type->width};
    buffer mangled = {0};
    buffer_put(job, &mangled, declared->is_atomic ? "U7_Atomic" : "");
    if (declared->width.length > 0)
        buffer_printf(job, &mangled, "Dv%.*s_", WHOLE(declared->width));
    FORMAT(job, &mangled, clb_type_mangle, &self->session->profile, element);
    if (!read_mangled(self->session, buffer_text(&mangled), &element))
        return refuse(self, "OpenCL C has no such %s of '%.*s'",
                      declared->is_atomic ? "atomic" : "vector",
                      QUOTED(text_trim(buffer_text(&declared->words))));
    type->base = element.base;
    type->width = element.width;
    return true;
}

/* A lone word may be a slip for a constant as well as for a type. */
static bool refuse_type(parser *self, clb_parse_status status, clb_text text, clb_text word)
{
    job *job = self->session->job;
    const clb_tables *tables = self->session->profile.tables;
    type_error error = describe_type_error(job, tables, status, text, word);
    self->has_bad_word = status == CLB_PARSE_NO_TYPE || status == CLB_PARSE_BAD_WIDTH;
    if (status == CLB_PARSE_UNKNOWN_TYPE && text_is_identifier(text)) {
        spelling near = spelling_of(text);
        if (self->read.kind != QUERY_KERNEL)
            offer_constants(self->session, &near);
        if (near.distance < nearest_type_word(job, tables, text).distance)
            return refuse(self, "'%.*s' is no type or constant; %s", QUOTED(text),
                          spelling_hint(job, &near));
        if (*error.hint == '\0')
            error.hint = "give the type of a variable or a macro, not its name";
    }
    return refuse(self, "%s%s%s", error.cause, AFTER_MESSAGE(error.hint));
}

/* A kernel's parameter may be of the user's own type. But in `readonly image2d_t in`, the first
 * word is a slip or a macro. */
static bool is_kernels_own(const parser *self, clb_parse_status status, span tokens)
{
    bool is_own = status == CLB_PARSE_UNKNOWN_TYPE;
    for (const token *at = tokens.at; at < tokens.end; at++) {
        if (names_handle(self->session->profile.tables, at->text))
            return false;
        is_own |= status == CLB_PARSE_UNEXPECTED && clb_text_is(at->text, "[");
    }
    const clb_type type = self->arg.type;
    return is_own && (type.access == CLB_ACCESS_DEFAULT || (type.flags & CLB_PIPE));
}

/* The user's own type less its qualifiers: an inner pointer, a tagged name or else `word`. */
static clb_text own_spelling(job *job, span tokens, clb_text word)
{
    const token *last_star = NULL;
    bool has_inner_pointer = false;
    for (span rest = tokens; !is_empty(rest); rest.at++) {
        if (starts_with(rest, "*")) {
            has_inner_pointer = last_star;
            last_star = rest.at;
        } else if (rest.at + 1 < rest.end && clb_lists_word("struct union enum", rest.at->text)) {
            word = format_text(job, "%.*s %.*s", WHOLE(rest.at->text), WHOLE(rest.at[1].text));
        }
    }
    return has_inner_pointer ? span_text((span){tokens.at, last_star}) : word;
}

bool read_type(parser *self, span tokens)
{
    const clb_tables *tables = self->session->profile.tables;
    declaration declared = {.width = text_of("")};
    RESERVE(self->session->job, declared.words, CLB_MAX_NAME);
    if (!translate(self, &declared, tokens))
        return false;
    const clb_text words = buffer_text(&declared.words);
    clb_text word;
    self->arg = (clb_arg){0};
    self->source.has_value = false;
    const clb_parse_status status =
        clb_type_parse(tables, words.data, words.length, &self->arg.type, &word);
    const bool is_own = self->read.kind == QUERY_KERNEL
                            ? is_kernels_own(self, status, tokens)
                            : self->is_generic && status == CLB_PARSE_UNKNOWN_TYPE;
    if (status != CLB_PARSED && !is_own)
        return refuse_type(self, status, span_text(tokens), word);
    *(status == CLB_PARSED ? &self->source.name : &self->source.own_type) = word;
    /* A placeholder, as in a pasted prototype, is one more name that stands for any type. */
    const uint16_t base = self->arg.type.base;
    if (base == CLB_BASE_OTHER)
        self->source.own_spelling = own_spelling(self->session->job, tokens, self->source.own_type);
    else if (clb_base_kind(tables, base) == CLB_KIND_PLACEHOLDER &&
             !clb_clang_type_of(self->session->library.clang, base).is_block)
        self->source.own_spelling = text_of(clb_base_name(tables, base));
    return (declared.width.length == 0 && !declared.is_atomic) || wrap_element(self, &declared);
}

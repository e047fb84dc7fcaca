/* The facts of overloads in words: one table, for builtin-query and for the reference. */
#include "report.h"

#include "clbuiltins/clang.h"

typedef struct {
    job *job;
    const clb_objects *library;
    clb_overload overload;
    buffer words;
} subject;

static clb_value fact(const subject *self, clb_fact_key key)
{
    return clb_fact_of(self->library, self->overload, key);
}

static void say(subject *self, const char *words)
{
    buffer_put(self->job, &self->words, words);
}

static void say_if_stated(subject *self, const char *lead, clb_fact_key key)
{
    const char *text = fact(self, key).text;
    if (*text != '\0')
        buffer_printf(self->job, &self->words, "%s%s", lead, text);
}

/* `convergent` has a line of its own. */
static void say_attribute(subject *self)
{
    const clb_attribute attribute = clb_describe(self->library->tables, self->overload).attribute;
    if (attribute == CLB_ATTR_CONST || attribute == CLB_ATTR_PURE)
        say(self, clb_attribute_name(attribute));
}

/* The placeholder is a variable too, but one whose values cannot be listed. */
static void say_placeholder(subject *self)
{
    const clb_tables *tables = self->library->tables;
    const clb_info info = clb_describe(tables, self->overload);
    for (size_t index = 0; info.generic && index < info.param_count; index++) {
        const uint16_t base = clb_param(tables, self->overload, index).base;
        if (clb_base_kind(tables, base) == CLB_KIND_PLACEHOLDER &&
            !clb_clang_type_of(self->library->clang, base).is_block) {
            say(self, clb_base_name(tables, base));
            say(self, " is a type that the call chooses");
            return;
        }
    }
}

static void say_convergence(subject *self)
{
    if (fact(self, CLB_FACT_CONVERGENT).number ||
        clb_describe(self->library->tables, self->overload).attribute == CLB_ATTR_CONVERGENT)
        say(self, "it matters which work-items make the call");
}

static void say_constant_params(subject *self)
{
    const clb_value constant = fact(self, CLB_FACT_CONSTANT_PARAMS);
    for (size_t index = 0; index < constant.count; index++) {
        const char *names = fact(self, CLB_FACT_PARAM_NAMES).text;
        clb_text name = clb_take_word(&names);
        for (uint32_t skipped = 0; skipped < constant.numbers[index]; skipped++)
            name = clb_take_word(&names);
        say(self, index > 0 ? " and " : "");
        if (text_is_identifier(name))
            buffer_add(self->job, &self->words, name);
        else
            buffer_printf(self->job, &self->words, "argument %u", constant.numbers[index] + 1);
    }
    say(self, constant.count > 0 ? " must be known at compile time" : "");
}

static void say_deprecation(subject *self)
{
    say_if_stated(self, "since ", CLB_FACT_DEPRECATED);
}

static void say_noreturn(subject *self)
{
    say(self, fact(self, CLB_FACT_NORETURN).number ? "the call never returns" : "");
}

static void say_parameters(subject *self)
{
    const char *names = fact(self, CLB_FACT_PARAM_NAMES).text;
    clb_text rest = text_of(fact(self, CLB_FACT_PARAMETERS).text);
    for (size_t number = 1; rest.length > 0; number++) {
        const clb_text name = clb_take_word(&names);
        const clb_text line = take_line(&rest);
        if (text_is_identifier(name))
            buffer_printf(self->job, &self->words, "%.*s: %.*s\n", WHOLE(name), WHOLE(line));
        else
            buffer_printf(self->job, &self->words, "argument %zu: %.*s\n", number, WHOLE(line));
    }
}

static void say_formats(subject *self)
{
    say_if_stated(self, "", CLB_FACT_FORMATS);
}

/* One line for each field of the sampler. */
static void say_sampler(subject *self)
{
    say_if_stated(self, "", CLB_FACT_SAMPLER_COORDINATES);
    say_if_stated(self, "\n", CLB_FACT_SAMPLER_ADDRESSING);
    say_if_stated(self, "\n", CLB_FACT_SAMPLER_FILTER);
}

static void say_accuracy(subject *self)
{
    say_if_stated(self, "", CLB_FACT_ACCURACY);
}

static void say_elementwise(subject *self)
{
    const clb_value is_elementwise = fact(self, CLB_FACT_ELEMENTWISE);
    if (*is_elementwise.text != '\0')
        say(self,
            is_elementwise.number ? "yes" : "no: a lane is not what the scalar overload gives");
}

static void say_example(subject *self)
{
    say_if_stated(self, "", CLB_FACT_EXAMPLE);
}

#define KEYWORDS_LABEL "also called"

static void put_keywords(job *job, buffer *out, const char *lines)
{
    for (clb_text rest = text_of(lines); rest.length > 0;) {
        buffer_add(job, out, take_line(&rest));
        buffer_put(job, out, rest.length > 0 ? ", " : "");
    }
}

static void say_keywords(subject *self)
{
    put_keywords(self->job, &self->words, fact(self, CLB_FACT_KEYWORDS).text);
}

/* The instruction, with the extended instruction or the variable that it names. */
static void say_instruction(subject *self)
{
    say_if_stated(self, "", *fact(self, CLB_FACT_OP).text ? CLB_FACT_OP : CLB_FACT_IMAGE_OP);
    say_if_stated(self, " ", CLB_FACT_EXTENDED);
    say_if_stated(self, " ", CLB_FACT_OP_BUILTIN);
}

static void say_whole_instruction(subject *self)
{
    say_instruction(self);
    say_if_stated(self, " with ", CLB_FACT_IMAGE_OPERANDS);
    say_if_stated(self, "; texel ", CLB_FACT_IMAGE_TEXEL);
    say_if_stated(self, "; scope ", CLB_FACT_OP_SCOPE);
    say_if_stated(self, "; group operation ", CLB_FACT_OP_GROUP_OPERATION);
    say_if_stated(self, "; rounding ", CLB_FACT_OP_ROUNDING);
    say(self, fact(self, CLB_FACT_OP_SATURATED).number ? "; saturated" : "");
    say_if_stated(self, "; component ", CLB_FACT_OP_COMPONENT);
    say_if_stated(self, "; capabilities ", CLB_FACT_CAPABILITIES);
    say_if_stated(self, "; extensions ", CLB_FACT_EXTENSIONS);
}

static void say_family(subject *self)
{
    say_if_stated(self, "", CLB_FACT_FAMILY);
}

static void say_summary(subject *self)
{
    say_if_stated(self, "", CLB_FACT_SUMMARY);
}

static void say_link(subject *self)
{
    FORMAT(self->job, &self->words, clb_overload_link, self->library->tables, self->library->notes,
           self->overload);
}

/* What to do where overloads differ in a fact. */
typedef enum {
    LINE_EACH,
    LINE_EACH_FOR_WHOM, /* each line says which overloads it is true of */
    ALL_LINES,          /* an overload says several lines, and each is given once */
    ONE_LIST
} variety;

typedef struct {
    const char *label;
    void (*say)(subject *self); /* says nothing if the fact does not apply */
    fact_form form;
    variety variety;
    unsigned occasions;
} wording;

enum { EVERYWHERE = FACTS_OF_CALL | FACTS_OF_LISTING | FACTS_OF_ENTRY };

static const wording wordings[] = {
    {"generic", say_placeholder, FACT_PROSE, LINE_EACH, FACTS_OF_LISTING | FACTS_OF_ENTRY},
    {"attribute", say_attribute, FACT_PROSE, LINE_EACH_FOR_WHOM, FACTS_OF_CALL | FACTS_OF_ENTRY},
    {"convergent", say_convergence, FACT_PROSE, LINE_EACH_FOR_WHOM, EVERYWHERE | FACTS_OF_CAUTION},
    {"constant", say_constant_params, FACT_PROSE, LINE_EACH_FOR_WHOM,
     EVERYWHERE | FACTS_OF_CAUTION},
    {"deprecated", say_deprecation, FACT_PROSE, LINE_EACH_FOR_WHOM, EVERYWHERE | FACTS_OF_CAUTION},
    {"noreturn", say_noreturn, FACT_PROSE, LINE_EACH_FOR_WHOM, EVERYWHERE | FACTS_OF_CAUTION},
    {"parameters", say_parameters, FACT_PROSE, ALL_LINES, FACTS_OF_CALL | FACTS_OF_ENTRY},
    {"sampler", say_sampler, FACT_NAMES, ALL_LINES, FACTS_OF_CALL | FACTS_OF_ENTRY},
    {"formats", say_formats, FACT_NAMES, LINE_EACH_FOR_WHOM, FACTS_OF_CALL | FACTS_OF_ENTRY},
    {"accuracy", say_accuracy, FACT_PROSE, LINE_EACH_FOR_WHOM, EVERYWHERE},
    {"elementwise", say_elementwise, FACT_PROSE, LINE_EACH_FOR_WHOM,
     FACTS_OF_CALL | FACTS_OF_ENTRY},
    {"example", say_example, FACT_SOURCE, LINE_EACH, FACTS_OF_ENTRY},
    {KEYWORDS_LABEL, say_keywords, FACT_PROSE, LINE_EACH, FACTS_OF_ENTRY},
    {"SPIR-V", say_whole_instruction, FACT_CODE, LINE_EACH, FACTS_OF_CALL},
    {"SPIR-V", say_instruction, FACT_CODE, ONE_LIST, FACTS_OF_LISTING | FACTS_OF_ENTRY},
    {"family", say_family, FACT_PROSE, ONE_LIST, FACTS_OF_ENTRY},
    {"summary", say_summary, FACT_PROSE, LINE_EACH, FACTS_OF_CALL},
    {"see", say_link, FACT_LINK, LINE_EACH, EVERYWHERE},
};

typedef struct {
    const clb_tables *tables;
    const clb_overload *overloads;
    size_t count;
    map texts;         /* the different things that are said of them, "" included */
    uint32_t *text_of; /* for each overload, its place in `texts` */
} survey;

typedef VECTOR(clb_text) type_names;

/* The element types of the first parameters of the overloads that have a text, if no other overload
 * has those types. Otherwise there are none. */
static type_names types_that_have(job *job, const survey *all, uint32_t text)
{
    map types = {0}; /* 1 for those that have the text, 2 for those that have another, or both */
    for (size_t index = 0; index < all->count; index++) {
        const size_t param_count = clb_describe(all->tables, all->overloads[index]).param_count;
        if (param_count == 0 ||
            param_count != clb_describe(all->tables, all->overloads[0]).param_count)
            return (type_names){0};
        const uint16_t base = clb_param(all->tables, all->overloads[index], 0).base;
        map_get(job, &types, 0, text_of(clb_base_name(all->tables, base)), NULL)->value |=
            all->text_of[index] == text ? 1U : 2U;
    }
    type_names names = {0};
    for (size_t index = 0; index < types.entries.count; index++) {
        if (types.entries.items[index].value == 3)
            return (type_names){0};
        if (types.entries.items[index].value == 1)
            APPEND(job, names, map_key(&types, index));
    }
    return names;
}

static void put_for_whom(job *job, buffer *out, const survey *all, uint32_t text)
{
    const type_names types = types_that_have(job, all, text);
    buffer_put(job, out, ", for ");
    put_series(job, out, types.items, types.count, "and");
    size_t having = 0;
    for (size_t index = 0; index < all->count; index++)
        having += all->text_of[index] == text;
    if (types.count == 0)
        buffer_printf(job, out, "%zu of the overloads", having);
}

static void add_all_lines(job *job, worded_facts *facts, const wording *row, const survey *all)
{
    map lines = {0};
    for (size_t text = 0; text < all->texts.entries.count; text++) {
        for (clb_text rest = map_key(&all->texts, text); rest.length > 0;)
            map_intern(job, &lines, take_line(&rest));
    }
    for (size_t index = 0; index < lines.entries.count; index++)
        APPEND(job, *facts, (worded_fact){row->label, map_key(&lines, index), row->form});
}

static void add_lines(job *job, worded_facts *facts, const wording *row, const survey *all)
{
    buffer line = {0};
    for (uint32_t text = 0; text < all->texts.entries.count; text++) {
        if (map_key(&all->texts, text).length == 0)
            continue;
        if (row->variety == ONE_LIST && line.count > 0) {
            facts->count--;
            buffer_put(job, &line, ", ");
        } else {
            line = (buffer){0};
        }
        buffer_add(job, &line, map_key(&all->texts, text));
        if (row->variety == LINE_EACH_FOR_WHOM && all->texts.entries.count > 1)
            put_for_whom(job, &line, all, text);
        APPEND(job, *facts, (worded_fact){row->label, buffer_text(&line), row->form});
    }
}

worded_facts facts_in_words(job *job, const clb_objects *library, const clb_overload *overloads,
                            size_t count, fact_occasion occasion)
{
    worded_facts facts = {0};
    subject self = {.job = job, .library = library};
    uint32_t *places = NEW(job, uint32_t, count);
    for (const wording *row = wordings; row < wordings + COUNT(wordings); row++) {
        if (!(row->occasions & occasion))
            continue;
        survey all = {library->tables, overloads, count, .text_of = places};
        for (size_t index = 0; index < count; index++) {
            self.overload = overloads[index];
            self.words.count = 0;
            row->say(&self);
            places[index] = map_intern(job, &all.texts, buffer_text(&self.words));
        }
        (row->variety == ALL_LINES ? add_all_lines : add_lines)(job, &facts, row, &all);
    }
    return facts;
}

void put_series(job *job, buffer *out, const clb_text *items, size_t count, const char *conjunction)
{
    for (size_t index = 0; index < count; index++) {
        if (index > 0)
            buffer_printf(job, out, index + 1 < count ? ", " : " %s ", conjunction);
        buffer_add(job, out, items[index]);
    }
}

clb_text take_line(clb_text *rest)
{
    const char *end = memchr(rest->data, '\n', rest->length);
    const clb_text line = end ? text_between(rest->data, end) : *rest;
    *rest = text_skip(*rest, line.length + (end != NULL));
    return line;
}

clb_description describe_name(job *job, const clb_objects *library, clb_text name)
{
    clb_type type = {0};
    if (clb_type_parse(library->tables, name.data, name.length, &type, NULL) == CLB_PARSED)
        name = text_of(clb_base_name(library->tables, type.base));
    else
        type.width = 0;
    clb_description said;
    if (!clb_description_find(library->summaries, name.data, name.length, &said))
        said = (clb_description){.summary = "", .link = "", .keywords = ""};
    if (type.width > 1) {
        said.summary =
            format_text(job, "A vector of %u values of type %s.", type.width, name.data).data;
        said.keywords = "";
    }
    return said;
}

worded_facts description_in_words(job *job, const clb_description *said)
{
    worded_facts facts = {0};
    buffer words = {0};
    if (said->deprecated != 0) {
        buffer_put(job, &words, "since ");
        buffer_put_version(job, &words, said->deprecated);
        APPEND(job, facts, (worded_fact){"deprecated", buffer_text(&words), FACT_PROSE});
    }
    words = (buffer){0};
    put_keywords(job, &words, said->keywords);
    if (words.count > 0)
        APPEND(job, facts, (worded_fact){KEYWORDS_LABEL, buffer_text(&words), FACT_PROSE});
    if (*said->link != '\0')
        APPEND(job, facts, (worded_fact){"see", text_of(said->link), FACT_LINK});
    return facts;
}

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
    say(self, *text != '\0' ? lead : "");
    say(self, text);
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

/* The name of a parameter, or else "argument 2". */
static clb_text parameter_name(const subject *self, size_t index)
{
    const char *names = fact(self, CLB_FACT_PARAM_NAMES).text;
    clb_text name = clb_take_word(&names);
    for (size_t skipped = 0; skipped < index; skipped++)
        name = clb_take_word(&names);
    return text_is_identifier(name) ? name : format_text(self->job, "argument %zu", index + 1);
}

static void say_constant_params(subject *self)
{
    const clb_value constant = fact(self, CLB_FACT_CONSTANT_PARAMS);
    for (size_t index = 0; index < constant.count; index++) {
        say(self, index > 0 ? " and " : "");
        buffer_add(self->job, &self->words, parameter_name(self, constant.numbers[index]));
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

/* Says "A, B or C": those of `words` that are among `others`, or else those that are not. */
static void say_choices(subject *self, const char *lead, const char *words, const char *others,
                        bool are_among)
{
    VECTOR(clb_text) choices = {0};
    while (*words != '\0') {
        const clb_text word = clb_take_word(&words);
        if (clb_lists_word(others, word) == are_among)
            APPEND(self->job, choices, word);
    }
    say(self, choices.count > 0 ? lead : "");
    put_series(self->job, &self->words, choices.items, choices.count, "or");
}

static void say_formats(subject *self)
{
    say_choices(self, "", fact(self, CLB_FACT_FORMATS).text, "", false);
}

static void say_samplers(subject *self)
{
    const char *coordinates = fact(self, CLB_FACT_SAMPLER_COORDINATES).text;
    const char *addressing = fact(self, CLB_FACT_SAMPLER_ADDRESSING).text;
    const char *unnormalized = fact(self, CLB_FACT_SAMPLER_UNNORMALIZED).text;
    const char *always = strchr(coordinates, ' ') ? unnormalized : addressing;
    say_choices(self, "", coordinates, "", false);
    say_choices(self, "; ", fact(self, CLB_FACT_SAMPLER_FILTER).text, "", false);
    say_choices(self, "; ", addressing, always, true);
    say_choices(self, ", and with normalised coordinates also ", addressing, always, false);
}

static void say_elementwise(subject *self)
{
    const clb_value is_elementwise = fact(self, CLB_FACT_ELEMENTWISE);
    if (*is_elementwise.text != '\0')
        say(self, is_elementwise.number ? "elementwise" : "not elementwise");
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

static void say_link(subject *self)
{
    FORMAT(self->job, &self->words, clb_overload_link, self->library->tables, self->library->notes,
           self->overload);
}

/* How to word a fact on which the overloads differ. */
typedef enum {
    LINE_EACH,  /* a line for each value */
    WHOM_LAST,  /* each line ends with which overloads it is true of */
    WHOM_FIRST, /* or starts with it, since the line is long */
    ONE_LIST    /* all of the values on one line */
} variety;

typedef struct {
    const char *label;
    fact_form form;
    variety variety;
    unsigned occasions;
    clb_fact_key key;           /* whose text is the line, unless there is a `say` */
    void (*say)(subject *self); /* says nothing if the fact does not apply */
} wording;

enum {
    CALL = FACTS_OF_CALL,
    LISTING = FACTS_OF_LISTING,
    MEANING = FACTS_OF_MEANING,
    ENTRY = FACTS_OF_ENTRY,
    CAUTION = CALL | LISTING | MEANING | FACTS_OF_CAUTION
};

static const wording wordings[] = {
    {"attribute", FACT_PROSE, WHOM_LAST, CALL | ENTRY, .say = say_attribute},
    {"summary", FACT_PROSE, LINE_EACH, CALL, .key = CLB_FACT_SUMMARY},
    {"generic", FACT_PROSE, LINE_EACH, LISTING | MEANING, .say = say_placeholder},
    {"convergent", FACT_PROSE, WHOM_LAST, CAUTION, .say = say_convergence},
    {"constant", FACT_PROSE, WHOM_LAST, CAUTION, .say = say_constant_params},
    {"deprecated", FACT_PROSE, WHOM_LAST, CAUTION, .say = say_deprecation},
    {"noreturn", FACT_PROSE, WHOM_LAST, CAUTION, .say = say_noreturn},
    {"accuracy", FACT_PROSE, WHOM_LAST, CALL | LISTING | MEANING, .key = CLB_FACT_ACCURACY},
    {"lanes", FACT_PROSE, WHOM_LAST, CALL | MEANING, .say = say_elementwise},
    {"parameters", FACT_TERM, WHOM_FIRST, CALL | ENTRY, .key = CLB_FACT_PARAMETERS},
    {"samplers", FACT_PROSE, WHOM_FIRST, CALL | MEANING, .say = say_samplers},
    {"formats", FACT_PROSE, WHOM_FIRST, CALL | ENTRY, .say = say_formats},
    {"example", FACT_SOURCE, LINE_EACH, CALL | ENTRY, .key = CLB_FACT_EXAMPLE},
    {"keywords", FACT_PROSE, ONE_LIST, CALL | ENTRY, .key = CLB_FACT_KEYWORDS},
    {"SPIR-V", FACT_CODE, LINE_EACH, CALL, .say = say_whole_instruction},
    {"SPIR-V", FACT_CODE, ONE_LIST, LISTING | MEANING, .say = say_instruction},
    {"family", FACT_PROSE, ONE_LIST, ENTRY, .key = CLB_FACT_FAMILY},
    {"see", FACT_LINK, LINE_EACH, CALL | LISTING | ENTRY, .say = say_link},
};

/* What some overloads say of one fact. */
typedef struct {
    map texts; /* the different things that they say, "" included */
    VECTOR(struct saying {
        clb_overload overload;
        uint32_t text;
    })
    sayings;
} survey;

static void record(survey *all, const subject *self, clb_text words)
{
    APPEND(self->job, all->sayings,
           (struct saying){self->overload, map_intern(self->job, &all->texts, words)});
}

/* If one parameter's type is enough to tell the overloads that say `text` from the others, adds
 * those types and returns true. */
static bool put_telling_types(subject *self, const survey *all, uint32_t text, size_t parameter)
{
    enum { WITH_TEXT = 1, WITH_ANOTHER = 2 };
    const clb_tables *tables = self->library->tables;
    map types = {0};
    for (size_t index = 0; index < all->sayings.count; index++) {
        const struct saying *each = &all->sayings.items[index];
        if (parameter >= clb_describe(tables, each->overload).param_count)
            return false;
        const uint16_t base = clb_param(tables, each->overload, parameter).base;
        if (!is_element(tables, base) && clb_base_kind(tables, base) != CLB_KIND_IMAGE)
            return false;
        map_entry *type = map_get(self->job, &types, 0, text_of(clb_base_name(tables, base)), NULL);
        type->value |= each->text == text ? WITH_TEXT : WITH_ANOTHER;
        if (type->value == (WITH_TEXT | WITH_ANOTHER))
            return false;
        self->overload = each->text == text ? each->overload : self->overload;
    }
    VECTOR(clb_text) names = {0};
    for (size_t index = 0; index < types.entries.count; index++) {
        if (types.entries.items[index].value == WITH_TEXT)
            APPEND(self->job, names, map_key(&types, index));
    }
    put_series(self->job, &self->words, names.items, names.count, "and");
    if (parameter > 0)
        buffer_printf(self->job, &self->words, " as %.*s", WHOLE(parameter_name(self, parameter)));
    return true;
}

/* "float and double", "int as coord", or else "4 of the overloads". */
static const char *whom(subject *self, const survey *all, uint32_t text)
{
    self->words.count = 0;
    for (size_t parameter = 0; parameter < CLB_MAX_PARAMS; parameter++) {
        if (put_telling_types(self, all, text, parameter))
            return self->words.items;
    }
    size_t having = 0;
    for (size_t index = 0; index < all->sayings.count; index++)
        having += all->sayings.items[index].text == text;
    return format_text(self->job, "%zu of the overloads", having).data;
}

clb_text join_lines(job *job, clb_text lines)
{
    map seen = {0};
    buffer list = {0};
    while (lines.length > 0) {
        const clb_text line = take_line(&lines);
        bool is_new = false;
        map_get(job, &seen, 0, line, &is_new);
        if (is_new && line.length > 0)
            buffer_printf(job, &list, "%s%.*s", list.count > 0 ? ", " : "", WHOLE(line));
    }
    return buffer_text(&list);
}

/* `term` is the name of the parameter that the lines explain, or "". */
static void add_lines(subject *self, worded_facts *facts, const wording *row, const survey *all,
                      const char *term)
{
    job *job = self->job;
    const bool differ = all->texts.entries.count > 1;
    if (row->variety == ONE_LIST) {
        buffer lines = {0};
        for (uint32_t text = 0; text < all->texts.entries.count; text++)
            buffer_printf(job, &lines, "%s\n", map_key(&all->texts, text).data);
        add_worded_fact(job, facts, row->label, join_lines(job, buffer_text(&lines)), row->form);
        return;
    }
    for (uint32_t text = 0; text < all->texts.entries.count; text++) {
        clb_text line = map_key(&all->texts, text);
        if (line.length == 0)
            continue;
        if (row->variety == WHOM_LAST && differ)
            line = format_text(job, "%s, for %s", line.data, whom(self, all, text));
        else if (row->variety == WHOM_FIRST && differ)
            line = format_text(job, "for %s: %s", whom(self, all, text), line.data);
        if (*term != '\0')
            line = format_text(job, "%s%s %s", term, differ ? "," : ":", line.data);
        APPEND(job, *facts, (worded_fact){row->label, line, row->form});
    }
}

/* Each name of a parameter is a fact of its own, among the overloads that have it. */
static void add_parameters(subject *self, worded_facts *facts, const wording *row,
                           const clb_overload *overloads, size_t count)
{
    map names = {0};
    VECTOR(survey) surveys = {0};
    for (size_t index = 0; index < count; index++) {
        self->overload = overloads[index];
        clb_text rest = text_of(fact(self, CLB_FACT_PARAMETERS).text);
        for (size_t parameter = 0; rest.length > 0; parameter++) {
            const uint32_t place = map_intern(self->job, &names, parameter_name(self, parameter));
            if (place >= surveys.count)
                APPEND(self->job, surveys, (survey){0});
            record(&surveys.items[place], self, take_line(&rest));
        }
    }
    for (size_t place = 0; place < surveys.count; place++)
        add_lines(self, facts, row, &surveys.items[place], map_key(&names, place).data);
}

worded_facts facts_in_words(job *job, const clb_objects *library, const clb_overload *overloads,
                            size_t count, fact_occasion occasion)
{
    worded_facts facts = {0};
    subject self = {.job = job, .library = library};
    survey all = {0};
    for (const wording *row = wordings; row < wordings + COUNT(wordings); row++) {
        if (!(row->occasions & occasion))
            continue;
        if (row->key == CLB_FACT_PARAMETERS) {
            add_parameters(&self, &facts, row, overloads, count);
            continue;
        }
        all.texts = (map){0};
        all.sayings.count = 0;
        for (size_t index = 0; index < count; index++) {
            self.overload = overloads[index];
            self.words.count = 0;
            if (row->say)
                row->say(&self);
            else
                say_if_stated(&self, "", row->key);
            record(&all, &self, buffer_text(&self.words));
        }
        add_lines(&self, &facts, row, &all, "");
    }
    return facts;
}

void put_series(job *job, buffer *out, const clb_text *items, size_t count, const char *conjunction)
{
    for (size_t index = 0; index < count; index++) {
        if (index > 0 && index + 1 < count)
            buffer_put(job, out, ", ");
        else if (index > 0)
            buffer_printf(job, out, " %s ", conjunction);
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

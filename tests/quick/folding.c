/* A folded listing stands for exactly the profile's overloads. The text is expanded here as a
 * reader would expand it, and compared with what the library's own functions give. */
#include "support/shell.h"

#include "clbuiltins.h"
#include "clbuiltins/load.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_LINES = 4096, MAX_VARIABLES = 512, MAX_TEXT = 1024 };

/* "(T, U) is (char, uchar) or (int, uint)" has two names and four values. */
typedef struct {
    const char **names, **values, **needs;
    size_t arity, count;
    bool is_used;
} variable;

typedef struct {
    const clb_tables *tables;
    FILE *expanded;
    const char *gates[MAX_LINES], *prototypes[MAX_LINES], *meanings[MAX_VARIABLES];
    variable variables[MAX_VARIABLES];
    size_t line_count, variable_count;
} listing;

static bool starts_with(const char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0;
}

/* write_file goes to the test's scratch folder first. */
static FILE *create(const char *path)
{
    write_file(path, "");
    return fopen(path, "w");
}

/* Where a word first stands outside parentheses, or NULL. */
static const char *find_outermost(const char *gate, const char *word)
{
    for (int depth = 0; *gate != '\0'; gate++) {
        if (depth == 0 && starts_with(gate, word))
            return gate;
        depth += (*gate == '(') - (*gate == ')');
    }
    return NULL;
}

/* A gate's conditions, each with a semicolon after it. */
static const char *conditions_of(const char *gate)
{
    if (find_outermost(gate, " or "))
        return text("(%s);", gate);
    const char *end = find_outermost(gate, " and ");
    return end ? text("%.*s;%s", (int)(end - gate), gate, conditions_of(end + strlen(" and ")))
               : text("%s;", gate);
}

static int compare_strings(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Writes a line that is the same for any order of the conditions. */
static void write_overload(FILE *file, const char *conditions, const char *prototype)
{
    char copy[MAX_TEXT];
    const char *each[MAX_TEXT / 2];
    size_t count = 0;
    (void)snprintf(copy, sizeof copy, "%s", conditions);
    for (char *word = strtok(copy, ";"); word; word = strtok(NULL, ";"))
        each[count++] = word;
    qsort((void *)each, count, sizeof *each, compare_strings);
    for (size_t index = 0; index < count; index++) {
        if (index == 0 || strcmp(each[index], each[index - 1]) != 0)
            (void)fprintf(file, "%s; ", each[index]);
    }
    (void)fprintf(file, "%s\n", prototype);
}

/* Reads "T is int or uint; half with cl_khr_fp16". */
static variable read_variable(const char *meaning)
{
    const char **words = (const char **)scratch_memory(2 * strlen(meaning) * sizeof *words);
    variable read = {.names = words, .needs = words + strlen(meaning)};
    size_t count = 0;
    for (char *run = text("%s", meaning); *run != '\0';) {
        char *values = text("%.*s", (int)strcspn(run, ";"), run);
        run += strlen(values) + (run[strlen(values)] == ';');
        char *with = strstr(values, " with ");
        const char *needs = conditions_of(with ? with + strlen(" with ") : "");
        if (with)
            *with = '\0';
        for (char *word = strtok(values, " ,()"); word; word = strtok(NULL, " ,()")) {
            read.needs[count - read.arity] = needs;
            if (strcmp(word, "is") == 0)
                read.arity = count;
            else if (strcmp(word, "or") != 0)
                words[count++] = strcmp(word, "nothing") == 0 ? "" : word;
        }
    }
    read.values = words + read.arity;
    read.count = count - read.arity;
    cr_assert(read.arity > 0 && read.count > read.arity && read.count % read.arity == 0, "%s",
              meaning);
    return read;
}

static bool is_variable(const listing *self, const char *name)
{
    for (size_t index = 0; index < self->variable_count; index++) {
        for (size_t at = 0; at < self->variables[index].arity; at++) {
            if (strcmp(self->variables[index].names[at], name) == 0)
                return true;
        }
    }
    return false;
}

/* "Tn" gives "<T><n>", and "floatn" gives "float<n>". A word must have only one reading. */
static const char *mark_type(const listing *self, const char *word)
{
    clb_type type;
    size_t readings = clb_type_parse(self->tables, word, strlen(word), &type, NULL) == CLB_PARSED;
    const char *marked = word;
    if (readings == 0 && starts_with(word, "atomic_"))
        return text("atomic_%s", mark_type(self, word + strlen("atomic_")));
    for (size_t cut = 1; cut <= strlen(word); cut++) {
        const char *element = text("%.*s", (int)cut, word);
        const char *width = word + cut;
        const bool is_literal = clb_base_find(self->tables, word, cut) != CLB_BASE_OTHER;
        const bool has_element = is_variable(self, element) && *element <= 'Z';
        const bool has_width = is_variable(self, width) && *width >= 'a';
        if (has_width && (is_literal || has_element))
            marked = text(has_element ? "<%s><%s>" : "%s<%s>", element, width);
        else if (has_element && width[strspn(width, "0123456789")] == '\0')
            marked = text("<%s>%s", element, width);
        else
            continue;
        readings++;
    }
    cr_assert(readings <= 1, "'%s' can be read in two ways", word);
    return marked;
}

/* Puts each variable in angle brackets, and takes out the spaces that align the columns. */
static const char *mark_prototype(const listing *self, const char *rest)
{
    static const char qualifiers[] = " global local constant private generic const volatile "
                                     "read_only write_only read_write pipe ";
    const char *marked = "";
    for (bool wants_type = true; *rest != '\0';) {
        const size_t length = strcspn(rest, " *(),");
        const char *word = text("%.*s", (int)length, rest);
        if (wants_type && starts_with(word, "space") && is_variable(self, word)) {
            word = text("<%s>", word);
        } else if (wants_type && length > 0 && !strstr(qualifiers, text(" %s ", word))) {
            word = mark_type(self, word);
            wants_type = false;
        }
        rest += length;
        wants_type |= *rest == '(' || *rest == ',';
        marked = text("%s%s%.1s", marked, word, rest);
        rest += *rest == ' ' ? strspn(rest, " ") : *rest != '\0';
    }
    return marked;
}

/* Returns whether the text had the variable. */
static bool substitute(char *prototype, const char *name, const char *value)
{
    char marked[MAX_TEXT];
    const size_t length = (size_t)snprintf(marked, sizeof marked, "<%s>", name);
    bool has = false;
    for (char *at; (at = strstr(prototype, marked)); has = true) {
        memmove(at + strlen(value), at + length, strlen(at + length) + 1);
        memcpy(at, value, strlen(value)); /* NOLINT(bugprone-not-null-terminated-result) */
    }
    return has;
}

static void expand(listing *self, const char *gate, const char *prototype, size_t next)
{
    if (next == self->variable_count) {
        write_overload(self->expanded, gate, prototype);
        return;
    }
    variable *each = &self->variables[next];
    bool has = true;
    for (size_t first = 0; first < each->count && has; first += each->arity) {
        char filled[MAX_TEXT];
        (void)snprintf(filled, sizeof filled, "%s", prototype);
        has = false;
        for (size_t at = 0; at < each->arity; at++)
            has |= substitute(filled, each->names[at], each->values[first + at]);
        each->is_used |= has;
        char more[MAX_TEXT];
        (void)snprintf(more, sizeof more, "%s%s", gate, has ? each->needs[first] : "");
        expand(self, more, filled, next + 1);
    }
}

static void finish_listing(listing *self)
{
    for (size_t index = 0; index < self->variable_count; index++)
        self->variables[index] = read_variable(self->meanings[index]);
    for (size_t index = 0; index < self->line_count; index++)
        expand(self, self->gates[index], mark_prototype(self, self->prototypes[index]), 0);
    for (size_t index = 0; index < self->variable_count; index++)
        cr_assert(self->variables[index].is_used, "nothing uses %s", self->meanings[index]);
    self->line_count = self->variable_count = 0;
}

/* The conditions of the prototypes that follow a line, given those before it. */
static const char *gate_after(const char *line, const char *shared, const char *before)
{
    if (starts_with(line, "  with ") && line[strlen(line) - 1] == ':')
        return text("%s%s", shared,
                    conditions_of(text("%.*s", (int)(strlen(line) - strlen("  with :")),
                                       line + strlen("  with "))));
    return *line != ' ' || strcmp(line, "  always:") == 0 ? shared : before;
}

/* A prototype is indented by four spaces, and the rest of a variable or of a fact by more. */
static void expand_text(const clb_tables *tables, char *rest, const char *path)
{
    listing *self = scratch_memory(sizeof *self);
    self->tables = tables;
    self->expanded = create(path);
    const char *shared = "";
    const char *gate = "";
    const char **meaning = NULL;
    for (const char *line; (line = next_line(&rest));) {
        cr_assert(self->line_count < MAX_LINES && self->variable_count < MAX_VARIABLES);
        const size_t indent = strspn(line, " ");
        if (indent == 4) {
            self->gates[self->line_count] = gate;
            self->prototypes[self->line_count++] = line + indent;
        } else if (indent > 4 && meaning) {
            *meaning = text("%s %s", *meaning, line + indent);
        } else if (indent < 4) {
            if (indent == 0 && *line != '-' && *line != '\0') {
                finish_listing(self);
                const char *all = strstr(line, ", all with ");
                shared = conditions_of(all ? all + strlen(", all with ") : "");
            }
            gate = gate_after(line, shared, gate);
            const bool is_meaning = starts_with(line, "  where ") && self->line_count > 0;
            meaning = is_meaning ? &self->meanings[self->variable_count++] : NULL;
            if (meaning)
                *meaning = line + strlen("  where ");
        }
    }
    finish_listing(self);
    cr_assert_eq(fclose(self->expanded), 0);
}

/* Writes the profile's overloads to ./wanted, and the names that have any to ./names. */
static void write_overloads(const clb_profile *profile, const clb_notes *notes)
{
    FILE *wanted = create("wanted");
    FILE *names = create("names");
    for (clb_name name = 0; name < clb_name_count(profile->tables); name++) {
        const clb_text spelled = clb_name_text(profile->tables, name);
        clb_iter iter;
        clb_lookup(profile, spelled.data, spelled.length, &iter);
        size_t count = 0;
        for (clb_overload overload; clb_next(&iter, &overload); count++) {
            char gate[MAX_TEXT];
            char prototype[MAX_TEXT];
            clb_gate_format_short(profile, clb_describe(profile->tables, overload).gate, gate,
                                  sizeof gate);
            clb_format_named(profile->tables, notes, overload, prototype, sizeof prototype);
            write_overload(wanted, conditions_of(gate), prototype);
        }
        if (count > 0)
            (void)fprintf(names, "%.*s\n", (int)spelled.length, spelled.data);
    }
    cr_assert(fclose(wanted) == 0 && fclose(names) == 0);
}

static void check_profile(const char *overlay, const char *language, const char *flags,
                          const char *target)
{
    clb_library *library = overlay ? clb_load_overlays(&overlay, 1) : NULL;
    const clb_tables *tables = overlay ? clb_library_tables(library) : clb_builtins();
    cr_assert(tables, "%s", clb_library_errors(library));
    clb_language chosen;
    clb_target number = 0;
    cr_assert(clb_language_find(tables, language, strlen(language), &chosen) &&
              clb_target_find(tables, target, strlen(target), &number));
    clb_profile profile;
    clb_profile_init(&profile, tables, chosen.version, number);
    clb_profile_set_language(&profile, chosen);
    clb_profile_apply(&profile, flags, strlen(flags), NULL, NULL);
    write_overloads(&profile, overlay ? clb_library_notes(library) : clb_builtin_notes());
    must("sort -o wanted wanted && [ $(wc -l <wanted) -gt 4000 ]");

    static const char *const ways[] = {"- <names", "--all", "--all --expand"};
    for (size_t way = 0; way < COUNT(ways); way++) {
        must("builtin-query %s -cl-std=%s -cl-ext=%s --target=%s %s >listed",
             overlay ? text("--data %s", overlay) : "", language, flags, target, ways[way]);
        expand_text(tables, read_file("listed"), "expanded");
        cr_assert_str_eq(must("sort expanded | diff wanted - | head -n 20"), "", "%s gave:\n%s",
                         ways[way], must("sort expanded | diff wanted - | head -n 20"));
    }
    clb_library_free(library);
}

Test(folding, the_default_profile_expands_to_its_overloads)
{
    check_profile(NULL, "CL3.0", "+all", "spir64");
}

Test(folding, an_old_profile_with_few_extensions_expands_to_its_overloads)
{
    check_profile(NULL, "CL1.2", "-all,+cl_khr_fp16,+cl_khr_subgroups", "amdgcn");
}

Test(folding, an_embedded_profile_without_long_expands_to_its_overloads)
{
    check_profile(NULL, "CL1.0", "-all,+__EMBEDDED_PROFILE__", "spir");
}

Test(folding, a_cpp_profile_expands_to_its_overloads)
{
    check_profile(NULL, "CLC++1.0", "-cl_khr_fp64", "spir");
}

/* Each name gets a random part of all pairs of some types, so that few parts are products. */
static void write_ragged_overlay(const char *path)
{
    static const char *const types[] = {"char", "char2", "int", "int2", "int4", "float", "float4"};
    FILE *file = create(path);
    (void)fputs("format: 1\ntypes: {opaque: [T, intn]}\n"
                "builtins:\n- declare:\n  - void ragged(T, intn)\n",
                file);
    uint32_t state = 1;
    for (unsigned name = 0; name < 40; name++) {
        for (size_t pair = 0; pair < COUNT(types) * COUNT(types); pair++) {
            state = state * 1103515245U + 12345U;
            const char *first = types[pair / COUNT(types)];
            if ((state >> 16) % 40 <= name)
                (void)fprintf(file, "  - %s ragged_%c%c(%s n, global %s *m)\n",
                              name % 2 ? first : "int2", 'a' + name / 8, 'a' + name % 8, first,
                              types[pair % COUNT(types)]);
        }
    }
    cr_assert_eq(fclose(file), 0);
}

Test(folding, an_overlay_with_ragged_sets_and_types_named_like_variables_expands_to_its_overloads)
{
    write_ragged_overlay("ragged.yaml");
    check_profile("ragged.yaml", "CL1.1", "-all", "spir64");
}

/* clinfo's plain and --raw output, read into the tree that its JSON would give. */
#include "setup.h"

/* A list may take several lines. A driver's remark may interrupt one, and then it resumes. But
 * platforms have lists of extensions too, so any other line ends a device's. */
typedef enum { ONE_LINE, LIST, RESUMING_LIST } property_form;

typedef struct {
    const char *label;
    const char *key; /* after CL_DEVICE_ */
    property_form form;
} labelled_property;

/* The first match counts. The labels that end in a colon are those of AMD's own clinfo. */
static const labelled_property labels[] = {
    {"Device Name", "NAME", ONE_LINE},
    {"Device Version", "VERSION", ONE_LINE},
    {"Device Profile", "PROFILE", ONE_LINE},
    {"Device OpenCL C Version", "OPENCL_C_VERSION", ONE_LINE},
    {"Device OpenCL C all versions", "OPENCL_C_ALL_VERSIONS", RESUMING_LIST},
    {"Device OpenCL C features", "OPENCL_C_FEATURES", RESUMING_LIST},
    {"Device Extensions with Version", "EXTENSIONS_WITH_VERSION", LIST},
    {"Device Extensions", "EXTENSIONS", LIST},
    {"IL version", "IL_VERSION", LIST},
    {"Address bits", "ADDRESS_BITS", ONE_LINE},
    {"Image support", "IMAGE_SUPPORT", ONE_LINE},
    {"Max 3D image size", "IMAGE3D_MAX_WIDTH", ONE_LINE},
    {"Max number of samplers per kernel", "MAX_SAMPLERS", ONE_LINE},
    {"Max number of read image args", "MAX_READ_IMAGE_ARGS", ONE_LINE},
    {"Max number of write image args", "MAX_WRITE_IMAGE_ARGS", ONE_LINE},
    {"Max number of read/write image args", "MAX_READ_WRITE_IMAGE_ARGS", ONE_LINE},
    {"Max number of constant args", "MAX_CONSTANT_ARGS", ONE_LINE},
    {"Max number of pipe args", "MAX_PIPE_ARGS", ONE_LINE},
    {"Name:", "NAME", ONE_LINE},
    {"Version:", "VERSION", ONE_LINE},
    {"Profile:", "PROFILE", ONE_LINE},
    {"Extensions:", "EXTENSIONS", LIST},
    {"Max image 3D width:", "IMAGE3D_MAX_WIDTH", ONE_LINE},
    {"Max samplers within kernel:", "MAX_SAMPLERS", ONE_LINE},
    {"Max number of images read arguments:", "MAX_READ_IMAGE_ARGS", ONE_LINE},
    {"Max number of images write arguments:", "MAX_WRITE_IMAGE_ARGS", ONE_LINE},
    {"Max pipe arguments:", "MAX_PIPE_ARGS", ONE_LINE},
};

static const char key_start[] = "CL_DEVICE_";

typedef struct {
    clb_text key; /* after CL_DEVICE_; empty if the line holds no property */
    clb_text value;
    property_form form;
    bool starts_device;
} property_line;

typedef struct {
    job *job;
    device_list devices;
    VECTOR(const node *) pairs; /* of the device being read */
    map keys;                   /* tagged with the number of their device */
    uint32_t number;
    size_t property_count;
    node *list; /* the value that the next line may continue, or NULL */
    property_form form;
    buffer spaced, joined; /* the list's lines, if they were broken between words and within them */
} text_reader;

/* A paste may bring no-break spaces, and a quoted message's marks. */
static clb_text skip_blanks(clb_text text, const char *also)
{
    while (text.length > 0) {
        const size_t length = text_starts_with(text, "\u00a0")
                                  ? strlen("\u00a0")
                                  : clb_is_space(*text.data) || strchr(also, *text.data);
        if (length == 0)
            break;
        text = text_skip(text, length);
    }
    return text;
}

/* Letter case and the amount of space do not count. Cuts the label off if the line has it. */
static bool take_label(clb_text *line, const char *label)
{
    clb_text rest = *line;
    for (; *label != '\0'; label++) {
        if (*label == ' ' && skip_blanks(rest, "").length < rest.length)
            rest = skip_blanks(rest, "");
        else if (rest.length > 0 && clb_lower(*rest.data) == clb_lower(*label))
            rest = text_skip(rest, 1);
        else
            return false;
    }
    if (clb_is_word(label[-1]) && rest.length > 0 && clb_is_word(*rest.data))
        return false;
    *line = skip_blanks(rest, ":");
    return true;
}

/* A raw line starts with a tag such as [POCL/0]. */
static clb_text without_tag(clb_text line)
{
    if (!text_starts_with(line, "[") || !text_has(line, ']'))
        return line;
    text_cut(&line, ']');
    return skip_blanks(line, "");
}

static property_line read_property(clb_text line)
{
    if (text_starts_with(line, key_start)) {
        const clb_text key = text_skip(cut_word(&line), strlen(key_start));
        property_line raw = {key, skip_blanks(line, ":"), ONE_LINE, clb_text_is(key, "NAME")};
        for (size_t index = 0; index < COUNT(labels); index++) {
            if (clb_text_is(key, labels[index].key))
                raw.form = labels[index].form;
        }
        return raw;
    }
    for (size_t index = 0; index < COUNT(labels); index++) {
        if (take_label(&line, labels[index].label))
            return (property_line){text_of(labels[index].key), line, labels[index].form,
                                   index == 0};
    }
    return (property_line){0};
}

static node *text_node(job *job, clb_text text, place at)
{
    node *made = NEW(job, node, 1);
    *made = (node){.kind = NODE_TEXT, .last_line = at.line, .at = at, .text = text};
    return made;
}

/* The closing section of the plain text names devices again, and says no more of them. */
static void finish_device(text_reader *reader)
{
    if (reader->pairs.count > 2) {
        node *device = NEW(reader->job, node, 1);
        *device = (node){.kind = NODE_MAP,
                         .at = reader->pairs.items[0]->at,
                         .items = reader->pairs.items,
                         .count = reader->pairs.count / 2};
        APPEND(reader->job, reader->devices, device);
    }
    memset(&reader->pairs, 0, sizeof reader->pairs);
    reader->number++;
}

/* Spells a value as the JSON does. */
static clb_text json_spelling(job *job, const property_line *line)
{
    clb_text value = line->value;
    if (clb_text_is(line->key, "ADDRESS_BITS") && !text_starts_with(value, "<"))
        return job_copy(job, text_cut(&value, ',')); /* "64, Little-Endian" */
    if (!clb_text_is(line->key, "IMAGE_SUPPORT"))
        return job_copy(job, value);
    static const char *const truths[] = {"No",    "Yes",  "CL_FALSE", "CL_TRUE",
                                         "false", "true", "0",        "1"};
    for (size_t index = 0; index < COUNT(truths); index++) {
        if (take_label(&value, truths[index]))
            return text_of(index % 2 == 1 ? "true" : "false");
    }
    return job_copy(job, value);
}

/* A terminal breaks a long line within a word, and a mail program between words. Only the names
 * that we know count, so a list of names keeps both readings. Numbers are never separate lines. */
static void end_list(text_reader *reader)
{
    if (reader->list && reader->joined.count > reader->list->text.length) {
        const clb_text joined = buffer_text(&reader->joined);
        const bool has_names = text_has(joined, '_');
        reader->list->text = format_text(reader->job, "%.*s %s", WHOLE(joined),
                                         has_names ? reader->spaced.items : "");
    }
    reader->list = NULL;
}

static void add_property(text_reader *reader, const property_line *line, place key_at,
                         place value_at)
{
    job *job = reader->job;
    check_limit(job, key_at, ++reader->property_count, MAX_DEVICE_PROPERTIES,
                "properties of devices");
    end_list(reader);
    if (line->starts_device || map_find(&reader->keys, reader->number, line->key))
        finish_device(reader);
    map_get(job, &reader->keys, reader->number, line->key, NULL);
    const clb_text key = format_text(job, "%s%.*s", key_start, WHOLE(line->key));
    node *value = text_node(job, json_spelling(job, line), value_at);
    APPEND(job, reader->pairs, text_node(job, key, key_at));
    APPEND(job, reader->pairs, value);
    if (line->form == ONE_LINE)
        return;
    reader->list = value;
    reader->form = line->form;
    reader->spaced = reader->joined = (buffer){0};
    buffer_add(job, &reader->spaced, value->text);
    buffer_add(job, &reader->joined, value->text);
}

/* A list holds names and versions, where a label or a remark has plain words. The first and the
 * last word of a line tell nothing, since they may be pieces. */
static bool continues_list(clb_text line)
{
    if (text_starts_with(line, "CL_"))
        return false;
    cut_word(&line);
    for (clb_text word = cut_word(&line); line.length > 0; word = cut_word(&line)) {
        if (!text_has(word, '_') && !clb_is_digit(*word.data) && !clb_text_is(word, "OpenCL") &&
            !clb_text_is(word, "C") && !clb_text_is(word, "SPIR"))
            return false;
    }
    return true;
}

static void continue_list(text_reader *reader, clb_text line, bool is_indented)
{
    if (!continues_list(line)) {
        if (reader->form == LIST)
            end_list(reader);
        return;
    }
    /* Some names start with another, as cl_khr_mipmap_image_writes does. */
    const bool is_piece = text_starts_with(line, "_") && !text_starts_with(line, "__");
    buffer_printf(reader->job, &reader->spaced, "%s%.*s", is_piece ? "" : " ", WHOLE(line));
    buffer_printf(reader->job, &reader->joined, "%s%.*s", is_indented ? " " : "", WHOLE(line));
}

/* A paste may start with the last lines of another device. */
static device_list without_fragments(job *job, device_list all)
{
    device_list named = {0};
    for (size_t index = 0; index < all.count; index++) {
        if (node_get(all.items[index], "CL_DEVICE_NAME"))
            APPEND(job, named, all.items[index]);
    }
    return named.count > 0 ? named : all;
}

device_list read_clinfo_text(job *job, source *file)
{
    text_reader reader = {.job = job};
    place start = {file, 1, 1};
    ptrdiff_t margin = PTRDIFF_MAX; /* a paste may be indented or quoted as a whole */
    for (clb_text rest = text_without_bom(file->text); rest.length > 0; start.line++) {
        const clb_text whole = cut_line(&rest);
        const clb_text line = without_tag(skip_blanks(text_trim(whole), ">"));
        if (line.length == 0)
            continue;
        const ptrdiff_t indent = line.data - whole.data;
        margin = indent < margin ? indent : margin;
        const property_line read = read_property(line);
        if (read.key.length > 0)
            add_property(&reader, &read, place_in_line(start, whole, line),
                         place_in_line(start, whole, read.value));
        else if (reader.list)
            continue_list(&reader, line, indent > margin);
    }
    end_list(&reader);
    finish_device(&reader);
    return without_fragments(job, reader.devices);
}

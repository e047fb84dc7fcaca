#include "clinfo_text.h"

#include "base/base.h"
#include "query/lines.h"

typedef struct {
    const char *label;
    const char *key;        /* after CL_DEVICE_ */
    const char *item_start; /* how each further line of a list starts, or NULL */
} labelled_property;

/* The first match counts. The labels that end in a colon are those of AMD's program of that name.
 */
static const labelled_property labels[] = {
    {"Device Name", "NAME", NULL},
    {"Device Version", "VERSION", NULL},
    {"Device Profile", "PROFILE", NULL},
    {"Device OpenCL C Version", "OPENCL_C_VERSION", NULL},
    {"Device OpenCL C all versions", "OPENCL_C_ALL_VERSIONS", "OpenCL C "},
    {"Device OpenCL C features", "OPENCL_C_FEATURES", "__"},
    {"Device Extensions with Version", "EXTENSIONS_WITH_VERSION", "cl"},
    {"Device Extensions", "EXTENSIONS", "cl"},
    {"Address bits", "ADDRESS_BITS", NULL},
    {"Image support", "IMAGE_SUPPORT", NULL},
    {"Max number of samplers per kernel", "MAX_SAMPLERS", NULL},
    {"Max number of read image args", "MAX_READ_IMAGE_ARGS", NULL},
    {"Max number of write image args", "MAX_WRITE_IMAGE_ARGS", NULL},
    {"Max number of read/write image args", "MAX_READ_WRITE_IMAGE_ARGS", NULL},
    {"Max number of constant args", "MAX_CONSTANT_ARGS", NULL},
    {"Max number of pipe args", "MAX_PIPE_ARGS", NULL},
    {"Name:", "NAME", NULL},
    {"Version:", "VERSION", NULL},
    {"Profile:", "PROFILE", NULL},
    {"Extensions:", "EXTENSIONS", "cl"},
    {"Max samplers within kernel:", "MAX_SAMPLERS", NULL},
    {"Max number of images read arguments:", "MAX_READ_IMAGE_ARGS", NULL},
    {"Max number of images write arguments:", "MAX_WRITE_IMAGE_ARGS", NULL},
    {"Max pipe arguments:", "MAX_PIPE_ARGS", NULL},
};

static const char key_start[] = "CL_DEVICE_";

typedef struct {
    clb_text key; /* after CL_DEVICE_; empty if the line holds no property */
    clb_text value;
    const char *item_start;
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
    buffer list_text;
    const char *item_start;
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
        text = text_after(text, length);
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
            rest = text_after(rest, 1);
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
        const clb_text key = text_after(cut_word(&line), strlen(key_start));
        property_line raw = {key, skip_blanks(line, ":"), NULL, clb_text_is(key, "NAME")};
        for (size_t index = 0; index < COUNT(labels); index++) {
            if (clb_text_is(key, labels[index].key))
                raw.item_start = labels[index].item_start;
        }
        return raw;
    }
    for (size_t index = 0; index < COUNT(labels); index++) {
        if (take_label(&line, labels[index].label))
            return (property_line){text_of(labels[index].key), line, labels[index].item_start,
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
    if (take_label(&value, "Yes") || take_label(&value, "CL_TRUE"))
        return text_of("true");
    return take_label(&value, "No") || take_label(&value, "CL_FALSE") ? text_of("false")
                                                                      : job_copy(job, value);
}

static void add_property(text_reader *reader, const property_line *line, place key_at,
                         place value_at)
{
    job *job = reader->job;
    check_limit(job, key_at, ++reader->property_count, MAX_DEVICE_PROPERTIES,
                "properties of devices");
    if (line->starts_device || map_find(&reader->keys, reader->number, line->key))
        finish_device(reader);
    map_get(job, &reader->keys, reader->number, line->key, NULL);
    const clb_text key = format_text(job, "%s%.*s", key_start, WHOLE(line->key));
    node *value = text_node(job, json_spelling(job, line), value_at);
    APPEND(job, reader->pairs, text_node(job, key, key_at));
    APPEND(job, reader->pairs, value);
    reader->list = line->item_start ? value : NULL;
    reader->list_text = (buffer){0};
    reader->item_start = line->item_start;
}

static void continue_list(text_reader *reader, clb_text line)
{
    clb_text item = line;
    const bool is_item =
        text_starts_with(line, reader->item_start) || take_label(&item, reader->item_start);
    /* A driver's remark may interrupt a list. But platforms list extensions too, so it ends theirs.
     */
    if (!is_item && strcmp(reader->item_start, "cl") == 0)
        reader->list = NULL;
    if (!is_item)
        return;
    if (reader->list_text.count == 0)
        buffer_add(reader->job, &reader->list_text, reader->list->text);
    buffer_printf(reader->job, &reader->list_text, " %.*s", WHOLE(line));
    reader->list->text = buffer_text(&reader->list_text);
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
    for (clb_text rest = text_without_bom(file->text); rest.length > 0; start.line++) {
        const clb_text whole = cut_line(&rest);
        const clb_text line = without_tag(skip_blanks(text_trim(whole), ">"));
        if (line.length == 0)
            continue;
        const property_line read = read_property(line);
        if (read.key.length > 0)
            add_property(&reader, &read, place_in_line(start, whole, line),
                         place_in_line(start, whole, read.value));
        else if (reader.list)
            continue_list(&reader, line);
    }
    finish_device(&reader);
    return without_fragments(job, reader.devices);
}

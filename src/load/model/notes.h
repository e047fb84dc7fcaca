/* The strings and records of the notes. */
#ifndef LOAD_MODEL_NOTES_H
#define LOAD_MODEL_NOTES_H

#include "model.h"

/* The index of a string of the notes. */
uint16_t note_string(model *model, clb_text text, place at);

uint16_t note_index(model *model, clb_note_record note, place at);

/* Checks that a node is an anchor or a URL, with nothing that could end a link. */
bool expect_link(job *job, const node *link);

/* Checks that an expansion of a node is identifiers, and parts them by single spaces. */
uint16_t note_words(model *model, const node *origin, clb_text words);

#endif

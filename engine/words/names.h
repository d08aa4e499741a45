/* Says what the players are called in sentences. */
#ifndef WORDS_NAMES_H
#define WORDS_NAMES_H

#include "game/record.h"

typedef struct {
    Name of[PLAYERS]; /* They are by colour, and never empty. */
} Names;

#define COLOUR_NAMES ((Names){{"Orange", "Blue"}})

/* Writes a person's name, or a bot's as "Easy" or "Level 3". Without either, writes `otherwise`. */
void sitter_write_name(Name name, const Sitter *sitter, const char *otherwise);

/* The colours stand in for names that are missing, or that are alike. */
Names names_of(const Sitter *orange, const Sitter *blue);

static inline Names record_names(const Record *record) {
    return names_of(record_sitter(record, ORANGE), record_sitter(record, BLUE));
}

#endif

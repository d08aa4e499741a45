/* Reads what a log's sections say besides the rules: its [game], and the comments among them. */
#ifndef RECORD_GAME_SECTION_H
#define RECORD_GAME_SECTION_H

#include "config/sections.h"
#include "game/record.h"

typedef struct {
    uint64_t seed;
    int plies;
} LogNumbers;

/* Reports the values that are not sound, but for the result, whose wording is import/'s. */
LogNumbers log_check_facts(const Sections *sections, Diagnostics *diagnostics);

/* Gives the record the players, by colour, and the date and comments. False if memory ran out. */
bool log_take_facts(Record *record, const Sections *sections, const Source *source);

#endif

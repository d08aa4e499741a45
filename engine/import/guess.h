/* Judges what a line of a record is for by its words alone, before any rules are known. */
#ifndef IMPORT_GUESS_H
#define IMPORT_GUESS_H

#include "notation/tokens.h"

/* Whether it was meant as moves, rightly written or not, and not as a title or a command. */
bool looks_like_moves(Slice line);

/* Whether it is moves and nothing else, so that it is doubtful as a note. */
bool is_only_moves(Slice line);

/* Whether it is empty, or only a code fence or a rule of dashes. */
bool is_blank_line(Slice line);

/* Whether it has ordinary words and nothing like play, as "Room B12" does. */
bool mentions_a_space(Slice line);

/* Whether a "(" begins a variation and not a note, given the rest of its line. */
bool opens_variation(Slice after);

/* Returns the part before the ")" that closes the current variation, or else the whole line. */
Slice bracket_contents(Slice line);

/* Whether it is a sentence, in which no word could be a move gone wrong. */
bool is_sentence(Slice line);

/* Whether it is only a dash, dots or question marks, which may stand for a lost move. */
bool is_placeholder_line(Slice line);

/* Returns the first word that is one slip away from a move's, or else a TOKEN_END. */
Token first_misspelling(Slice line);

/* Whether it is a closing greeting, or begins a signature or a quoted message. */
bool ends_a_letter(Slice line);

/* The boards and the proofs that the program prints may come back in a record. */
typedef enum {
    PRINTED_NOTHING,
    PRINTED_BOARD,      /* from its top down to its row of letters */
    PRINTED_BOARD_FOOT, /* that row, or the rest of the panel beside it */
    PRINTED_PROOF,      /* what `solve` says besides the line of play */
    PRINTED_PROOF_LINE,
} Printed;

/* `solve` puts this before its line of play. */
#define PROOF_LINE_LABEL "line     "

/* Says what the line is part of, given what the line before was part of. */
Printed printed_matter(Slice line, Printed before);

#endif

/* Recognises the boards and the proofs that the program prints, when they come back in a record. */
#ifndef IMPORT_PRINTED_H
#define IMPORT_PRINTED_H

#include "base/slice.h"

typedef enum {
    PRINTED_NOTHING,
    PRINTED_BOARD,      /* It goes on down to its row of letters. */
    PRINTED_BOARD_FOOT, /* This is that row, or what is left of the panel beside it. */
    PRINTED_PROOF,      /* This is what `solve` says besides the line of play. */
    PRINTED_PROOF_LINE,
} Printed;

/* `solve` puts this before its line of play. */
#define PROOF_LINE_LABEL "line     "

/* Says what the line is part of, given what the line before was part of. */
Printed printed_matter(Slice line, Printed before);

#endif

#include "import/printed.h"

#include "variant/settings.h"

#define PROOF_INDENT "         "

/* A board begins with its top row, or with the top of the lattice that 1.x drew round it. */
static bool begins_board(Slice line) {
    static const char *const grounds[] = {"<>", ".", "◇", "·", "###", "▒▒▒", "x", "╳", NULL};
    Slice rest = line;
    if (!slice_starts(line, " ") && !slice_to_int(slice_word(&rest, " "), 1, MAX_SIDE, &(int){0})) {
        return false;
    }
    int count = 0;
    for (Slice word = slice_word(&rest, " "); word.length > 0; word = slice_word(&rest, " ")) {
        if (slice_starts(word, "+---+---") || slice_starts(word, "┌───┬") ||
            slice_starts(word, "######")) {
            return true;
        }
        if (slice_among(word, grounds) >= 0) {
            count++;
        }
    }
    return count >= 2;
}

static bool is_row_of_letters(Slice line) {
    for (const char *letter = "abcde"; *letter; letter++) {
        if (!slice_equal(slice_word(&line, " "), (Slice){letter, 1})) {
            return false;
        }
    }
    return true;
}

static bool begins_proof(Slice line) {
    static const char *const openings[] = {
        "win      Orange wins in ", "win      Blue wins in ",        "loss     Orange loses in ",
        "loss     Blue loses in ",  "draw     no end can be forced", "unknown  ",
    };
    for (int i = 0; i < COUNT_OF(openings); i++) {
        if (slice_starts(line, openings[i])) {
            return true;
        }
    }
    return false;
}

Printed printed_matter(Slice line, Printed before) {
    const bool in_proof = before == PRINTED_PROOF || before == PRINTED_PROOF_LINE;
    if (before == PRINTED_BOARD) {
        return is_row_of_letters(line) ? PRINTED_BOARD_FOOT : PRINTED_BOARD;
    }
    if (slice_starts(line, PROOF_INDENT) && before != PRINTED_NOTHING) {
        return before;
    }
    if (begins_proof(line) ||
        (in_proof && (slice_starts(line, "best     ") || slice_starts(line, "nodes    ")))) {
        return PRINTED_PROOF;
    }
    if (slice_starts(line, PROOF_LINE_LABEL)) {
        return PRINTED_PROOF_LINE;
    }
    return begins_board(line) ? PRINTED_BOARD : PRINTED_NOTHING;
}

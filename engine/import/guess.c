#include "import/guess.h"

#include "base/lookalike.h"
#include "import/label.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

/* Whether it is one slip from a step: "nq", "nenw", "3f", "h3g2", "f1O" or a look-alike letter. */
static bool is_misspelt_step(Slice word) {
    const Lookalike lookalike = lookalike_find(word);
    if (lookalike.at) {
        return token_is_move_word(token_peek(slice_of(lookalike.meant)));
    }
    int digits = 0;
    int compass = 0;
    for (int i = 0; i < word.length; i++) {
        if (is_digit(word.at[i])) {
            digits++;
        } else if (strchr("nesw", lower(word.at[i]))) {
            compass++;
        }
    }
    const bool capitalised =
        word.length > 1 && lower(word.at[0]) != word.at[0] && lower(word.at[1]) == word.at[1];
    const bool is_compass =
        compass == word.length || (word.length <= 3 && compass == word.length - 1);
    static const char *const in_full[] = {"northeast", "southeast", "southwest", "northwest", NULL};
    return (word.length == 1 && !slice_is(word, "v")) ||
           (digits > 0 && 2 * digits + 1 >= word.length) ||
           (!capitalised && compass > 0 && is_compass) ||
           (word.length > 6 && guess_among(word, in_full));
}

bool looks_like_moves(Slice line) {
    const Label label = label_take_all(&line);
    const bool named = label_take_new_name(&line).length > 0;
    const Token first = token_peek(line);
    Slice after = line;
    token_take(&after);
    const bool is_tag = token_peek(after).after_colon && first.kind == TOKEN_KEYWORD;
    if (token_is_move_word(first) && !first.in_full && !is_tag && !named) {
        return true;
    }
    if (first.opener == ';' && label.number.length > 0) {
        return is_only_moves(first.text);
    }
    int words = 0;
    int steps = 0;
    int misspelt = 0;
    for (Token token = token_take(&line); token.kind != TOKEN_END; token = token_take(&line)) {
        if (token.kind != TOKEN_NOTE) {
            words++;
        }
        if (token_is_step(token) && !token.in_full) {
            steps++;
        } else if (token.in_full || (token.kind == TOKEN_KEYWORD && !is_tag) ||
                   (token.kind == TOKEN_WORD && is_misspelt_step(token.text))) {
            misspelt++;
        }
    }
    /* "Ada: h3 g2 f1" is a move, but "Site: Room B2" and "Spring draw" are not. */
    if (named) {
        return words > 0 && steps + misspelt == words && (first.after_colon || steps > 0);
    }
    const bool numbered_1 =
        slice_is(label.number, "1") && first.kind == TOKEN_WORD && first.gap != GAP_BLANK;
    return numbered_1 || (steps > 0 && 2 * steps >= words) ||
           (words > 0 && steps + misspelt == words);
}

bool is_only_moves(Slice line) {
    bool has_step = false;
    for (;;) {
        if (label_take(&(Label){0}, NULL, &line)) {
            continue;
        }
        const Token token = token_take(&line);
        if (!token_is_move_word(token) && token.kind != TOKEN_NOTE) {
            return token.kind == TOKEN_END && has_step;
        }
        /* Alone, words such as "left" and "draw" are ordinary English. */
        has_step |=
            token_is_step(token) && (!token.in_full || token.place.column * token.place.row != 0 ||
                                     token_is_step(token_peek(line)));
        if (token.opener == ';') {
            line = token.text;
        }
    }
}

bool is_blank_line(Slice line) {
    line = slice_trim(line);
    while (slice_take_prefix(&line, ">")) {
        line = slice_trim(line);
    }
    const bool fence = slice_starts(line, "```") || slice_starts(line, "~~~");
    const bool for_excel = slice_starts(line, "sep=") && line.length <= (int)strlen("sep=;");
    return for_excel || token_peek(line).kind == TOKEN_END || (fence && !looks_like_moves(line));
}

bool mentions_a_space(Slice line) {
    bool has_word = false;
    bool like_play = false;
    Token before = {0};
    for (Token token = token_take(&line); token.kind != TOKEN_END; token = token_take(&line)) {
        const bool beside = token.kind == TOKEN_SPACE && before.kind == TOKEN_SPACE &&
                            abs(token.place.column - before.place.column) <= 1 &&
                            abs(token.place.row - before.place.row) <= 1;
        const bool word = token.kind == TOKEN_WORD && !is_misspelt_step(token.text) &&
                          !keyword_guess(token.text) && player_parse(token.text) == NOBODY;
        has_word |= word;
        like_play |= beside || token.kind == TOKEN_DIRECTION || token.kind == TOKEN_KEYWORD ||
                     (token.kind == TOKEN_WORD && !word);
        before = token;
    }
    return has_word && !like_play;
}

bool opens_variation(Slice after) {
    Slice inside = bracket_contents(after);
    const bool closed = inside.length < after.length;
    while (token_peek(inside).opener == '{' && token_peek(inside).closed) {
        token_take(&inside);
    }
    const Slice moves = slice_before(inside, "({#;:");
    return is_only_moves(moves) || (slice_trim(moves).length == 0 && !closed);
}

/* Whether the ")" at that index follows a move's number, as in "3) ne ne". */
static bool ends_number(Slice line, int at) {
    int start = at;
    while (start > 0 && is_digit(line.at[start - 1])) {
        start--;
    }
    return start < at && (start == 0 || line.at[start - 1] == ' ' || line.at[start - 1] == '\t');
}

Slice bracket_contents(Slice line) {
    int open = 0;
    for (int at = 0; at < line.length && (open > 0 || !(line.at[at] == '#' || line.at[at] == ';'));
         at++) {
        if (line.at[at] == '{') {
            at += slice_find(slice_skip(line, at), "}");
        } else if (line.at[at] == '(') {
            open++;
        } else if (line.at[at] == ')' && open > 0) {
            open--;
        } else if (line.at[at] == ')' && !ends_number(line, at)) {
            return (Slice){line.at, at};
        }
    }
    return line;
}

Token first_misspelling(Slice line) {
    Token token = token_take(&line);
    while (token.kind != TOKEN_END &&
           !(token.kind == TOKEN_WORD && !token_peek(line).after_colon &&
             player_parse(token.text) == NOBODY &&
             (is_misspelt_step(token.text) || keyword_guess(token.text)))) {
        token = token_take(&line);
    }
    return token;
}

bool ends_a_letter(Slice line) {
    static const char *const openings[] = {"thanks", "thank", "cheers", "regards", "best",
                                           "kind",   "yours", "sent",   NULL};
    const Token first = token_peek(line);
    line = slice_trim(line);
    return slice_is(line, "--") ||
           (first.kind == TOKEN_WORD && slice_among(first.text, openings) >= 0) ||
           slice_is(slice_skip(line, max_int(line.length - (int)strlen("wrote:"), 0)), "wrote:");
}

bool is_sentence(Slice line) {
    enum { FEWEST_WORDS = 3 };
    int words = 0;
    for (Token token = token_take(&line); token.kind != TOKEN_END; token = token_take(&line)) {
        if (token_is_step(token)) {
            return false;
        }
        if (token.kind == TOKEN_WORD && !is_misspelt_step(token.text)) {
            words++;
        }
    }
    return words >= FEWEST_WORDS;
}

bool is_placeholder_line(Slice line) {
    static const char *const signs[] = {"-", "–", "?", "??", "...", "…", NULL};
    const Slice first = slice_word(&line, " \t>");
    return slice_trim(line).length == 0 && slice_among(first, signs) >= 0;
}

#define PROOF_INDENT "         "

/* A board begins with its top row or, in an older printout, with the top of its frame. */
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

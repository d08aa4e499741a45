#include "import/guess.h"

#include "base/lookalike.h"
#include "import/label.h"
#include "words/result.h"

#include <stdlib.h>
#include <string.h>

/* One slip away from a step: "nq", "nenw", "3f", "h3g2", "f1O", or with a look-alike letter. */
static bool is_misspelt_step(Slice word) {
    const Lookalike lookalike = lookalike_find(word);
    if (lookalike.at) {
        return token_is_move_word(token_peek(slice_of(lookalike.meant)));
    }
    int digits = 0;
    int compass = 0;
    for (int i = 0; i < word.length; i++) {
        digits += is_digit(word.at[i]);
        compass += strchr("nesw", lower(word.at[i])) != NULL;
    }
    const bool capitalised =
        word.length > 1 && lower(word.at[0]) != word.at[0] && lower(word.at[1]) == word.at[1];
    static const char *const in_full[] = {"northeast", "southeast", "southwest", "northwest", NULL};
    return (word.length == 1 && !slice_is(word, "v")) ||
           (digits > 0 && 2 * digits + 1 >= word.length) ||
           (!capitalised && compass > 0 && compass >= word.length - (word.length <= 3)) ||
           (word.length > 6 && guess_among(word, in_full));
}

bool looks_like_moves(Slice line) {
    Label label = {0};
    while (label_take(&label, NULL, &line)) {
    }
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
    for (Token token; (token = token_take(&line)).kind != TOKEN_END;) {
        words += token.kind != TOKEN_NOTE;
        steps += token_is_step(token) && !token.in_full;
        misspelt += token.in_full || (token.kind == TOKEN_KEYWORD && !is_tag) ||
                    (token.kind == TOKEN_WORD && is_misspelt_step(token.text));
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
    int moves = 0;
    for (Label label = {0};; label = (Label){0}) {
        if (label_take(&label, NULL, &line)) {
            continue;
        }
        const Token token = token_take(&line);
        if (!token_is_move_word(token) && token.kind != TOKEN_NOTE) {
            return token.kind == TOKEN_END && moves > 0;
        }
        /* Alone, words such as "left" and "draw" are ordinary English. */
        moves +=
            token_is_step(token) && (!token.in_full || token.place.column * token.place.row != 0 ||
                                     token_is_step(token_peek(line)));
        line = token.opener == ';' ? token.text : line;
    }
}

bool is_blank_line(Slice line) {
    line = slice_trim(line);
    while (slice_starts(line, ">")) {
        line = slice_trim(slice_skip(line, 1));
    }
    const bool fence = slice_starts(line, "```") || slice_starts(line, "~~~");
    const bool for_excel = slice_starts(line, "sep=") && line.length <= (int)strlen("sep=;");
    return for_excel || token_peek(line).kind == TOKEN_END || (fence && !looks_like_moves(line));
}

bool mentions_a_space(Slice line) {
    int words = 0;
    bool like_play = false;
    Token before = {0};
    for (Token token; (token = token_take(&line)).kind != TOKEN_END; before = token) {
        const bool beside = token.kind == TOKEN_SPACE && before.kind == TOKEN_SPACE &&
                            abs(token.place.column - before.place.column) <= 1 &&
                            abs(token.place.row - before.place.row) <= 1;
        const bool word = token.kind == TOKEN_WORD && !is_misspelt_step(token.text) &&
                          !keyword_guess(token.text) && player_parse(token.text) == NOBODY;
        words += word;
        like_play |= beside || token.kind == TOKEN_DIRECTION || token.kind == TOKEN_KEYWORD ||
                     (token.kind == TOKEN_WORD && !word);
    }
    return words > 0 && !like_play;
}

bool opens_variation(Slice after) {
    Slice inside = bracket_contents(after);
    const bool closed = inside.length < after.length;
    while (token_peek(inside).opener == '{' && token_peek(inside).closed) {
        token_take(&inside);
    }
    const Slice moves = {inside.at, slice_find(inside, "({#;:")};
    return is_only_moves(moves) || (slice_trim(moves).length == 0 && !closed);
}

/* As in "3) ne ne". */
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

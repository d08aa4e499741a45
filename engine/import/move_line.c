#include "import/move_line.h"

#include "base/lookalike.h"
#include "import/move_label.h"
#include "notation/tokens.h"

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

bool move_line_likely(Slice line) {
    MoveLabel label = {0};
    while (move_label_take(&label, NULL, &line)) {
    }
    const bool named = move_label_take_new_name(&line).length > 0;
    const Token first = token_peek(line);
    Slice after = line;
    token_take(&after);
    const bool is_tag = token_peek(after).after_colon && first.kind == TOKEN_KEYWORD;
    if (token_is_move_word(first) && !first.in_full && !is_tag && !named) {
        return true;
    }
    if (first.opener == ';' && label.number.length > 0) {
        return move_line_certain(first.text);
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

bool move_line_certain(Slice line) {
    int moves = 0;
    for (MoveLabel label = {0};; label = (MoveLabel){0}) {
        if (move_label_take(&label, NULL, &line)) {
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

bool move_line_is_blank(Slice line) {
    line = slice_trim(line);
    while (slice_starts(line, ">") || slice_starts(line, "=")) {
        line = slice_trim(slice_skip(line, 1));
    }
    const bool fence = slice_starts(line, "```") || slice_starts(line, "~~~");
    const bool for_excel = slice_starts(line, "sep=") && line.length <= (int)strlen("sep=;");
    return for_excel || token_peek(line).kind == TOKEN_END || (fence && !move_line_likely(line));
}

bool move_line_from_solve(Slice line, Slice *moves) {
    static const char *const labels[] = {"line     ", "best     ",    "nodes    ", "win      ",
                                         "loss     ", "draw     no ", "unknown  "};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        if (slice_starts(line, labels[i])) {
            *moves = slice_skip(line, i == 0 ? slice_of(labels[i]).length : line.length);
            return true;
        }
    }
    return false;
}

bool move_line_ends_a_letter(Slice line) {
    static const char *const openings[] = {"thanks", "thank", "cheers", "regards", "best",
                                           "kind",   "yours", "sent",   NULL};
    const Token first = token_peek(line);
    line = slice_trim(line);
    return slice_is(line, "--") ||
           (first.kind == TOKEN_WORD && slice_among(first.text, openings) >= 0) ||
           slice_is(slice_skip(line, max_int(line.length - (int)strlen("wrote:"), 0)), "wrote:");
}

#include "import/label.h"

#include "base/lookalike.h"
#include "notation/move_text.h"
#include "words/result.h"

/* Each bit of a Numbering stands for a combination of these. */
enum {
    BY_ROUND = 1,
    AFTER_PLACING = 2,
    WITH_CHOICE = 4,
    NUMBERINGS = 8,
    EVERY_NUMBERING = (1 << NUMBERINGS) - 1
};

enum { LONGEST_NEW_NAME = 4 };

/* Returns the length of the name, or of its first word, if the text begins with that; or 0. */
static int name_length(Slice text, Slice name) {
    Slice words = name;
    const Slice forms[] = {name, slice_word(&words, " ")};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Slice start = slice_cut(text, forms[i].length);
        if (start.length == 0 || !slice_alike(start, forms[i])) {
            continue;
        }
        const Slice after = slice_skip(text, start.length);
        const Token next = token_peek(after);
        const bool whole_word = next.kind == TOKEN_END || next.text.at > after.at;
        /* A player called "Ne" or "B2" must not swallow a step. */
        const bool unmistakable = token_peek(start).kind == TOKEN_WORD || next.after_colon;
        if (whole_word && unmistakable) {
            return start.length;
        }
    }
    return 0;
}

static Player take_colour_or_name(const Cursor *cursor, Slice *rest) {
    Slice after = *rest;
    const Token token = token_take(&after);
    if (token.kind == TOKEN_END || token.kind == TOKEN_NOTE) {
        return NOBODY;
    }
    Slice word = token.text;
    if (slice_is(word, "player") && token_peek(after).kind == TOKEN_NUMBER) {
        word.length = (int)(token_take(&after).text.at + 1 - word.at);
    }
    static const char *const short_forms[] = {"o", "b", "p1", "p2", "player 1", "player 2", NULL};
    const int form = slice_among(word, short_forms);
    Player found = player_parse(word);
    if (form >= 0 && token_peek(after).after_colon) {
        found = (Player)(form % PLAYERS);
    }
    if (found != NOBODY) {
        *rest = after;
    }
    if (found != NOBODY || !cursor) {
        return found;
    }
    /* The longer match wins, and the player to move wins a tie. */
    const Slice text = slice_from(*rest, token.text.at);
    int longest = 0;
    Player player = cursor->game.position.turn;
    for (int i = 0; i < PLAYERS; i++, player = opponent(player)) {
        const int length = name_length(text, slice_of(record_player_name(cursor->record, player)));
        if (length > longest) {
            longest = length;
            found = player;
            *rest = slice_skip(text, length);
        }
    }
    return found;
}

Player player_take(const Cursor *cursor, Slice *rest) {
    const Player player = take_colour_or_name(cursor, rest);
    if (player == NOBODY || !slice_has(*rest, "(")) {
        return player;
    }
    /* "Orange (Ada)" and "Ada (Orange)" say one thing twice. */
    Slice after = *rest;
    Token aside = token_take(&after);
    if (aside.opener == '(' && take_colour_or_name(cursor, &aside.text) == player &&
        aside.text.length == 0) {
        *rest = after;
    }
    return player;
}

static bool take_number(Label *label, Slice *rest) {
    static const char *const words[] = {"move", "turn", "round", "ply", NULL};
    Slice after = *rest;
    Token token = token_take(&after);
    const bool titled = token.kind != TOKEN_NOTE && slice_among(token.text, words) >= 0;
    if (titled) {
        token = token_take(&after);
    }
    if (token.kind != TOKEN_NUMBER) {
        return false;
    }
    const Token next = token_peek(after);
    Slice gap = slice_between(after.at, next.text.at);
    slice_take_prefix(&gap, ". ");
    const Slice dots = slice_trim(gap);
    const bool is_subheading = titled && next.kind == TOKEN_END;
    if (!is_subheading) {
        label->number = token.text;
    }
    label->second_half = slice_starts(dots, "..") || slice_starts(dots, "…");
    *rest = after;
    return true;
}

static bool has_colon_before_digit(Slice text) {
    for (int at = 1; at < text.length; at++) {
        if (text.at[at - 1] == ':' && is_digit(text.at[at])) {
            return true;
        }
    }
    return false;
}

/* Takes the time that a chat puts before a message: "[10:32]" or "25/12/2026, 10:32 pm". */
static bool take_time(Slice *rest) {
    Slice after = *rest;
    bool timed = false;
    TokenKind before = TOKEN_END;
    Token token = token_peek(after);
    while ((token.kind == TOKEN_NUMBER || token.kind == TOKEN_SCORE) &&
           (!timed || token.after_colon || token.gap == GAP_MARK)) {
        timed |= before == TOKEN_NUMBER && token.after_colon && token.gap == GAP_MARK &&
                 token.text.length == 2;
        before = token_take(&after).kind;
        token = token_peek(after);
    }
    if (slice_is(token.text, "am") || slice_is(token.text, "pm")) {
        token_take(&after);
    }
    if (timed) {
        *rest = after;
    }
    return timed;
}

bool label_take(Label *label, const Cursor *cursor, Slice *rest) {
    const Token first = token_peek(*rest);
    if (first.kind == TOKEN_NUMBER && has_colon_before_digit(*rest) && take_time(rest)) {
        return true;
    }
    const bool has_names = cursor && (record_player_name(cursor->record, ORANGE)[0] ||
                                      record_player_name(cursor->record, BLUE)[0]);
    if (label->player_text.length == 0 &&
        (first.kind == TOKEN_WORD || has_names || slice_is(slice_cut(first.text, 1), "p"))) {
        label->player = player_take(cursor, rest);
        if (label->player != NOBODY) {
            label->player_text = slice_between(first.text.at, rest->at);
            label->by_name = player_parse(first.text) == NOBODY;
            return true;
        }
    }
    return label->number.length == 0 && !token_is_step(first) && take_number(label, rest);
}

Label label_take_all(Slice *rest) {
    Label label = {0};
    while (label_take(&label, NULL, rest)) {
    }
    return label;
}

/* Without a colon after it, a name must be told from a slip in a move. */
static bool looks_like_a_name(Slice word) {
    const bool capital = lower(word.at[0]) != word.at[0] || (word.at[0] & 0x80) != 0;
    return capital && word.length > 2 && !keyword_guess(word) && !slice_has(word, "0123456789") &&
           !token_is_move_word(token_peek(slice_of(lookalike_find(word).meant)));
}

Slice label_take_new_name(Slice *rest) {
    const char *start = token_peek(*rest).text.at;
    Slice after = *rest;
    bool plain = true;
    Token word = token_take(&after);
    for (int count = 1; count <= LONGEST_NEW_NAME && word.kind == TOKEN_WORD; count++) {
        const Token next = token_peek(after);
        plain = plain && looks_like_a_name(word.text);
        if ((next.after_colon && next.kind != TOKEN_END) || (plain && token_is_move_word(next))) {
            *rest = after;
            return slice_between(start, after.at);
        }
        word = token_take(&after);
    }
    return (Slice){start, 0};
}

/* Returns the next move's number in one way of numbering, or -1 if that way gives it none. */
static int expected_number(const Label *label, const Game *game, int way, bool counts_choice) {
    const Rules *rules = game_rules(game);
    const int skipped = way & AFTER_PLACING ? rules_placings(rules) : 0;
    const int first = way & WITH_CHOICE && counts_choice ? 2 : 1;
    if (!(way & BY_ROUND)) {
        return max_int(game_ply(game) + first - skipped, 0);
    }
    /* Were a bare number enough for Blue, a repeated line would pass for Blue's move. */
    if (game->position.turn == BLUE && !label->second_half && label->player_text.length == 0) {
        return -1;
    }
    if (game_ply(game) < skipped) {
        return 0;
    }
    return (game_ply(game) - skipped) / rules->settings.setup.players + first;
}

bool numbering_allows(Numbering *numbering, const Game *game, const Label *label, int number) {
    unsigned ruled_out = numbering->ruled_out;
    for (int way = 0; way < NUMBERINGS; way++) {
        if (!(ruled_out >> way & 1) &&
            expected_number(label, game, way, numbering->counts_choice) != number) {
            ruled_out |= 1U << way;
        }
    }
    if (ruled_out == EVERY_NUMBERING) {
        return false;
    }
    numbering->ruled_out = ruled_out;
    return true;
}

int label_ply(const Label *label, Numbering numbering) {
    int number = 0;
    slice_to_int(label->number, 1, INT_MAX, &number);
    const bool choice_counted = numbering.counts_choice && numbering.ruled_out & 1;
    return number > 0 && choice_counted ? number - 1 : number;
}

static bool check_number(const Label *label, const Game *game, Numbering *numbering,
                         Problem *problem) {
    int number = INT_MAX;
    slice_to_int(label->number, 0, INT_MAX, &number);
    if (numbering_allows(numbering, game, label, number)) {
        return true;
    }
    const int usual = __builtin_ctz(~numbering->ruled_out);
    const int expected = expected_number(label, game, usual, numbering->counts_choice);
    if (number == 1 && game_moves_made(game) > PLAYERS) {
        return problem_at(problem, label->number.at,
                          "the numbers start again, as if for a second game; " ONE_GAME_A_LOG);
    }
    if (expected < 0) {
        return problem_at(problem, label->number.at,
                          "round %.*s begins, but it is Blue's turn; is a move missing?",
                          QUOTED_ARGS(label->number));
    }
    if (usual & BY_ROUND) {
        return problem_at(problem, label->number.at,
                          "this is round %d, not %.*s; is a line missing or repeated?", expected,
                          QUOTED_ARGS(label->number));
    }
    return problem_at(
        problem, label->number.at,
        "this is move %d, not %.*s, counting each player's turn; is a line missing or repeated?",
        expected, QUOTED_ARGS(label->number));
}

/* Under the pie rule, a name need not be that of the colour to move. */
static bool is_in_turn(const Label *label, const Cursor *cursor, bool resigning) {
    if (label->by_name && cursor_task(cursor) == TASK_PROPOSE) {
        return !resigning || label->player == task_colour(TASK_PROPOSE, &cursor->game);
    }
    return (label->player_text.length > 0 ? label->player : BLUE) == cursor->game.position.turn;
}

bool label_check(const Label *label, const Cursor *cursor, bool resigning, Numbering *numbering,
                 Problem *problem) {
    const Game *game = &cursor->game;
    const char *mover = player_name(game->position.turn);
    const bool named = label->player_text.length > 0;
    const bool out_of_turn = (named || label->second_half) && !is_in_turn(label, cursor, resigning);
    if (out_of_turn && named && resigning) {
        return problem_at(
            problem, label->player_text.at,
            "%.*s resigns out of turn: move %d is %s's, and only the player to move can resign",
            QUOTED_ARGS(label->player_text), game_ply(game) + 1, mover);
    }
    if (label->number.length > 0 && !check_number(label, game, numbering, problem)) {
        return false;
    }
    return !out_of_turn ||
           problem_at(problem, (named ? label->player_text : label->number).at,
                      "move %d is %s's; is a line missing or repeated?", game_ply(game) + 1, mover);
}

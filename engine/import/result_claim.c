#include "import/result_claim.h"

#include "import/label.h"
#include "notation/tokens.h"
#include "words/narrate.h"
#include "words/result.h"

static bool take_word_among(Slice *rest, const char *const *words) {
    Slice after = *rest;
    const Token token = token_take(&after);
    const bool found = token.kind != TOKEN_NOTE && slice_among(token.text, words) >= 0;
    if (found) {
        *rest = after;
    }
    return found;
}

#define TAKE_WORD(rest, ...) take_word_among(rest, (const char *const[]){__VA_ARGS__, NULL})

static bool take_winner(const Cursor *cursor, Slice *rest, Player *winner) {
    const bool announced = TAKE_WORD(rest, "winner");
    const Player player = player_take(cursor, rest);
    if (player == NOBODY) {
        return false;
    }
    if (token_peek(*rest).opener == '(' && !announced) {
        token_take(rest); /* This skips the name in "Blue (Bo) wins". */
    }
    if (TAKE_WORD(rest, "loses", "lost")) {
        *winner = cursor && rules_solo(game_rules(&cursor->game)) ? NOBODY : opponent(player);
        return true;
    }
    *winner = player;
    return TAKE_WORD(rest, "wins", "won") || announced;
}

/* A bare "draw" in a game that goes on is the move that agrees one. */
static bool take_no_winner(const Cursor *cursor, Slice *rest, bool announced) {
    const bool article = TAKE_WORD(rest, "a", "game");
    if (TAKE_WORD(rest, "drawn", "tie", "tied", "lost") || (article && TAKE_WORD(rest, "over"))) {
        return true;
    }
    if (!TAKE_WORD(rest, "draw")) {
        return false;
    }
    const Token next = token_peek(*rest);
    const Ending reason = ending_parse(next.text);
    const bool by_rule =
        reason != ENDING_AGREED && (reason != ENDING_NONE || next.kind == TOKEN_WORD);
    return article || announced || by_rule || !cursor || game_over(&cursor->game);
}

static bool take_outcome(const Cursor *cursor, Slice *rest, bool announced, ResultClaim *claim) {
    if (TAKE_WORD(rest, "unfinished", "adjourned")) {
        claim->over = false;
        return true;
    }
    Slice after = *rest;
    if (take_winner(cursor, &after, &claim->winner)) {
        *rest = after;
        return true;
    }
    claim->winner = NOBODY;
    return take_no_winner(cursor, rest, announced);
}

static bool take_claim(const Cursor *cursor, Slice *rest, bool announced, ResultClaim *claim) {
    Slice after = *rest;
    const Token opening = token_take(&after);
    const Token second = token_peek(after);
    const char *start = opening.text.at;
    if (token_is_step(second) &&
        (opening.kind == TOKEN_NUMBER || player_parse(opening.text) != NOBODY)) {
        return false; /* Most lines of a log are moves, and this rules them out quickly. */
    }
    after = *rest;
    announced |= TAKE_WORD(&after, "result");
    const Token first = token_peek(after);
    *claim = (ResultClaim){.over = true, .winner = NOBODY};
    if (first.kind == TOKEN_SCORE) {
        const char last = first.text.at[first.text.length - 1];
        if (last == '0') {
            claim->winner = ORANGE;
        } else if (last == '1') {
            claim->winner = BLUE;
        }
        token_take(&after);
    } else if (take_outcome(cursor, &after, announced, claim)) {
        Slice prose = slice_before(after, "#");
        after = slice_skip(after, prose.length);
        const Token reason = token_take(&prose);
        claim->ending = reason.opener == '(' ? ending_parse(reason.text) : ENDING_NONE;
        const Token extra = claim->ending == ENDING_NONE ? reason : token_peek(prose);
        claim->has_prose = extra.kind != TOKEN_END;
    } else {
        return false;
    }
    claim->text = slice_trim(slice_between(start, after.at));
    *rest = after;
    return true;
}

bool result_claim_take(const Cursor *cursor, Slice *rest, ResultClaim *claim) {
    return take_claim(cursor, rest, false, claim);
}

bool result_claim_parse(const Cursor *cursor, Slice value, ResultClaim *claim) {
    return take_claim(cursor, &value, true, claim);
}

bool result_claim_holds(const ResultClaim *claim, const Game *game, Problem *problem) {
    const bool lost_alone = rules_solo(game_rules(game)) && claim->winner == BLUE;
    const Player winner = lost_alone ? NOBODY : claim->winner;
    if (claim->over == game_over(game) && winner == game->result.winner &&
        (claim->ending == ENDING_NONE || claim->ending == game->result.ending)) {
        return true;
    }
    const char *remedy = "";
    if (!game_over(game) && claim->winner == opponent(game->position.turn)) {
        remedy = "; if the loser gave up, write \"resign\" as the last move";
    } else if (!game_over(game) && claim->winner == NOBODY && !rules_solo(game_rules(game))) {
        remedy = "; if a draw was agreed, write \"draw\" as the last move";
    } else if (!game_over(game)) {
        remedy = "; is a line missing?";
    }
    return problem_at(
        problem, claim->text.at, "by its moves the game is %s%s, not as the result \"%.*s\" says%s",
        game_over(game) ? "decided as " : "", result_text(game_rules(game), game->result).text,
        QUOTED_ARGS(claim->text), remedy);
}

bool result_claim_is_remark(const ResultClaim *claim, const Cursor *cursor) {
    char room[NAME_SIZE];
    Buffer ours = buffer_in(room, sizeof room);
    narrate_result(&ours, &cursor->game, &COLOUR_NAMES);
    return claim->has_prose && !slice_is(claim->text, room);
}

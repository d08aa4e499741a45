#include "coach/slip.h"

#include "coach/idea.h"
#include "coach/standing_text.h"
#include "words/narrate.h"

#include <math.h>
#include <stdlib.h>

enum { LIKELY_TURNS = 3, TELLING_SEGMENTS = 2, FEW_MOVES = 4, TELLING_SPACES = 4 };

/* A sequel sums up a line of play, for the player who begins it. */
typedef struct {
    int lost_to_bites;
    int bitten_off;
    int lead;         /* The lead in length at the end of the line. */
    int fewest_moves; /* The fewest safe moves that the player has in any turn. */
    int nearer;       /* After the first move, that head is the nearer to this many spaces. */
} Sequel;

static int count_nearer(const Position *position, Player player) {
    const Board *board = &position->rules->board;
    int count = 0;
    for (Space space = 0; space < board->spaces; space++) {
        if (board_distance_squared(board, position_head(position, player), space) <
            board_distance_squared(board, position_head(position, opponent(player)), space)) {
            count++;
        }
    }
    return count;
}

static bool follow(const Game *game, const Line *line, Sequel *sequel) {
    const Player mover = game->position.turn;
    Game after = {0};
    bool ok = game_init_copy(&after, game);
    *sequel = (Sequel){.fewest_moves = MAX_MOVES};
    for (int i = 0; ok && i < line->length; i++) {
        MoveEffect effect = {0};
        ok = game_play(&after, line->moves[i], &effect);
        if (effect.mover == mover) {
            sequel->bitten_off += effect.bitten;
        } else {
            sequel->lost_to_bites += effect.bitten;
            sequel->fewest_moves = min_int(sequel->fewest_moves, legal_moves_sound(&after.legal));
        }
        if (i == 0) {
            sequel->nearer = count_nearer(&after.position, mover);
        }
    }
    sequel->lead =
        after.position.snakes[mover].length - after.position.snakes[opponent(mover)].length;
    game_destroy(&after);
    return ok;
}

static const char *own_name(const Slip *slip) {
    return slip->names->of[slip->played->effect.mover];
}

static const char *other_name(const Slip *slip) {
    return slip->names->of[opponent(slip->played->effect.mover)];
}

static void write_move(Buffer *out, const Slip *slip, const Standing *standing) {
    const Standing *rival = standing == slip->played ? slip->better : slip->played;
    buffer_add(out, move_kind(standing->effect.move) == MOVE_DASH ? "The dash to " : "Going to ");
    write_destination(out, game_rules(slip->game), &standing->effect,
                      move_slides(rival->effect.move) ? &rival->effect : NULL);
}

static void write_lead(Buffer *out, int lead) {
    if (lead == 0) {
        buffer_add(out, "level");
    } else {
        buffer_printf(out, "%d %s", abs(lead), lead > 0 ? "ahead" : "behind");
    }
}

/* The most concrete cause that holds is the one that is given. */
static void write_likely_cause(Buffer *out, const Slip *slip, Sequel played, Sequel better) {
    const Standing *move = slip->played;
    const int missed_bite = slip->better->effect.bitten - move->effect.bitten;
    if (move->exposed > slip->better->exposed && played.lost_to_bites > better.lost_to_bites) {
        buffer_printf(out, " left %s's tail in reach: %s can bite off %d", own_name(slip),
                      other_name(slip), move->exposed);
    } else if (missed_bite > 0 && better.lead > played.lead) {
        buffer_printf(out, " passed up a bite of %d", slip->better->effect.bitten);
    } else if (played.lost_to_bites >= better.lost_to_bites + TELLING_SEGMENTS) {
        buffer_printf(out, " lets %s get at %s's tail, and probably bite off %d within %d turns",
                      other_name(slip), own_name(slip), played.lost_to_bites, LIKELY_TURNS);
    } else if (better.bitten_off >= played.bitten_off + TELLING_SEGMENTS) {
        buffer_printf(out, " let %s's tail get away, where %s could probably have bitten off %d",
                      other_name(slip), own_name(slip), better.bitten_off);
    } else if (better.lead >= played.lead + TELLING_SEGMENTS) {
        buffer_printf(out, " lost a race for growth: %d turns on, %s is probably ", LIKELY_TURNS,
                      own_name(slip));
        write_lead(out, played.lead);
        buffer_add(out, " in length, not ");
        write_lead(out, better.lead);
    } else if (played.fewest_moves <= FEW_MOVES && played.fewest_moves < better.fewest_moves) {
        buffer_printf(
            out, " closed a way out: within %d turns, %s is probably down to %d safe move%s",
            LIKELY_TURNS, own_name(slip), played.fewest_moves, plural(played.fewest_moves));
    } else if (better.nearer >= played.nearer + TELLING_SPACES) {
        buffer_printf(out, " gave ground: %s is the nearer to %d spaces, not %d", own_name(slip),
                      played.nearer, better.nearer);
    } else {
        buffer_printf(out, " left %s worse placed, for no reason that shows within %d turns",
                      own_name(slip), LIKELY_TURNS);
    }
    buffer_add(out, ". ");
}

static bool explain_estimate(Buffer *out, Judge *judge, const Slip *slip, int64_t nodes,
                             const Line *better_line) {
    Line line;
    Sequel played;
    Sequel better;
    if (!judge_likely_line(judge, slip->game, slip->played->effect.move, LIKELY_TURNS * PLAYERS,
                           nodes, &line) ||
        !follow(slip->game, &line, &played) || !follow(slip->game, better_line, &better)) {
        return false;
    }
    write_move(out, slip, slip->played);
    write_likely_cause(out, slip, played, better);
    return true;
}

static bool explain_forced_loss(Buffer *out, Judge *judge, const Slip *slip) {
    const Standing *played = slip->played;
    const Rules *rules = game_rules(slip->game);
    if (played->effect.ending != ENDING_NONE) {
        narrate_past_move(out, rules, &played->effect, slip->names);
        buffer_add(out, " ");
        return true;
    }
    Line line = {0};
    if (played->plies <= 2 * PLIES_OF_A_TRAP &&
        !judge_forced_line(judge, slip->game, played, &line)) {
        return false;
    }
    write_move(out, slip, played);
    if (line.length >= played->plies - 1) {
        buffer_add(out, " loses by force: ");
        idea_explain(out, slip->game, &line, slip->names);
    } else {
        buffer_add(out, " loses by force within ");
        write_turns(out, rules, played->plies);
    }
    buffer_add(out, ". ");
    return true;
}

static void write_better(Buffer *out, const Slip *slip) {
    const Standing *better = slip->better;
    const Rules *rules = game_rules(slip->game);
    write_move(out, slip, better);
    if (better->outcome == OUTCOME_WIN) {
        buffer_add(out, " wins by force within ");
        write_turns(out, rules, better->plies);
    } else if (!slip->has_chances || rules_solo(rules)) {
        buffer_add(out, slip->played->outcome == OUTCOME_LOSS ? " plays on" : " looks better");
    } else if (slip->played->outcome == OUTCOME_LOSS || !move_slides(slip->played->effect.move)) {
        buffer_printf(out, " gives a chance to win of about %d%%",
                      chance_in_per_cent(better->chance));
    } else {
        buffer_printf(out, " gives a chance to win of about %d%%, against %d%%",
                      chance_in_per_cent(better->chance), chance_in_per_cent(slip->played->chance));
    }
    buffer_add(out, ".");
}

static bool find_better_line(Judge *judge, const Slip *slip, int64_t nodes, Line *line) {
    if (slip->better->outcome == OUTCOME_WIN) {
        return judge_forced_line(judge, slip->game, slip->better, line);
    }
    const int plies = rules_solo(game_rules(slip->game)) ? 1 : LIKELY_TURNS * PLAYERS;
    return judge_likely_line(judge, slip->game, slip->better->effect.move, plies, nodes, line);
}

void slip_explain(Buffer *out, Judge *judge, const Slip *slip, int64_t nodes, Line *better_line) {
    const Standing *played = slip->played;
    better_line->length = 0;
    if (!standing_is_better(slip->better, played) || slip->better->outcome == OUTCOME_LOSS) {
        if (move_is_declaration(played->effect.move)) {
            narrate_past_move(out, game_rules(slip->game), &played->effect, slip->names);
        } else {
            buffer_printf(out, "%s found no better move than this, and was already losing.",
                          own_name(slip));
        }
        return;
    }
    bool ok = find_better_line(judge, slip, nodes, better_line);
    if (move_is_declaration(played->effect.move)) {
        buffer_printf(out, "%s gave up a game that could still be played. ", own_name(slip));
    } else if (played->outcome == OUTCOME_LOSS) {
        ok = ok && explain_forced_loss(out, judge, slip);
    } else if (slip->better->outcome == OUTCOME_WIN) {
        write_move(out, slip, played);
        buffer_add(out, " let a won game slip. ");
    } else {
        ok = ok && explain_estimate(out, judge, slip, nodes, better_line);
    }
    write_better(out, slip);
    if (!ok) {
        out->failed = true;
    }
}

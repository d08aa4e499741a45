#include "coach/purpose.h"

#include "ai/evaluate.h"
#include "coach/standing_text.h"
#include "moves/movegen.h"
#include "play/movement.h"
#include "words/explain.h"

enum { THREAT_NODES = 50000, THREAT_PLIES = 4, FEW_MOVES = 4, NEAR_STEPS = 8 };

typedef struct {
    Buffer *out;
    Evaluator *evaluator;
    Prover *prover;
    const Game *game;
    const MoveEffect *effect;
    const Position *before;
    Position after;
    Player player;
    Player other;
    const char *others_name;
    const Standings *standings;
} Subject;

/* A reason writes nothing unless it holds. */
typedef void Reason(const Subject *subject);

static bool has_rival(const Subject *subject) {
    return !rules_solo(subject->before->rules) && !position_placing(subject->before);
}

/* Says whether the player could soon force a win, were it their turn. */
static bool has_threat(const Subject *subject, const Position *position, Player player) {
    Prover *prover = subject->prover;
    prover_begin(prover, position, THREAT_NODES, NULL);
    position_give_turn(&prover->position, player);
    const int plies = min_int(THREAT_PLIES, provable_plies(subject->game));
    return prover_shows(prover, (Claim){player, GOAL_WIN, plies});
}

static int sound_moves(const Position *position, Player player) {
    Position turned;
    LegalMoves legal;
    position_copy(&turned, position);
    position_give_turn(&turned, player);
    legal_moves_find(&turned, &legal);
    return legal_moves_sound(&legal);
}

static void grows(const Subject *subject) {
    const MoveEffect *effect = subject->effect;
    if (effect->bitten > 0) {
        buffer_printf(subject->out, "bites off %d", effect->bitten);
    } else if (effect->gained > effect->poisoned) {
        buffer_printf(subject->out, "grows by %d", effect->gained - effect->poisoned);
    }
}

static void parries(const Subject *subject) {
    if (has_rival(subject) && has_threat(subject, subject->before, subject->other)) {
        buffer_printf(subject->out, "meets %s's threat to win", subject->others_name);
    }
}

static void guards_tail(const Subject *subject) {
    const Standings *standings = subject->standings;
    const Standing *own = standings_find(standings, subject->effect->move);
    int exposing = 0;
    for (int i = 0; i < standings->count; i++) {
        if (standings->moves[i].exposed > 0) {
            exposing++;
        }
    }
    if (own && own->exposed == 0 && 2 * exposing >= legal_moves_sound(&subject->game->legal)) {
        buffer_printf(subject->out, "keeps your tail out of %s's reach", subject->others_name);
    }
}

static void threatens(const Subject *subject) {
    if (has_rival(subject) && has_threat(subject, &subject->after, subject->player)) {
        buffer_printf(subject->out, "threatens to win, unless %s answers it", subject->others_name);
    }
}

static void cramps(const Subject *subject) {
    if (!has_rival(subject)) {
        return;
    }
    const int had = sound_moves(subject->before, subject->other);
    const int left = sound_moves(&subject->after, subject->other);
    if (left <= FEW_MOVES && left < had) {
        buffer_printf(subject->out, "cuts %s's safe moves from %d to %d", subject->others_name, had,
                      left);
    }
}

static int gap_in(const Subject *subject, const Position *position) {
    return distance_between(&subject->evaluator->distances, position_head(position, ORANGE),
                            position_head(position, BLUE));
}

static bool is_hunter(const Subject *subject, Player player) {
    const Position *after = &subject->after;
    return has_rival(subject) &&
           wins_head_on(&after->rules->settings, player, after->snakes[player].length,
                        after->snakes[opponent(player)].length);
}

static void closes_in(const Subject *subject) {
    if (is_hunter(subject, subject->player) &&
        gap_in(subject, &subject->after) < gap_in(subject, subject->before)) {
        buffer_printf(subject->out, "closes in on %s, who would lose a head-on",
                      subject->others_name);
    }
}

static void explain_area_ahead(const Subject *subject, int area) {
    const Distances *distances = &subject->evaluator->distances;
    const Position *after = &subject->after;
    const int steps = after->in_force->move.steps.high;
    const int own_moves =
        (distances->area_steps[subject->effect->snake.head][area] + steps - 1) / steps;
    const bool first =
        after->snakes[subject->other].length > 0 &&
        own_moves * steps < distances->area_steps[position_head(after, subject->other)][area];
    buffer_add(subject->out, first ? "can reach " : "heads for the growth at ");
    explain_area(subject->out, after->rules, area);
    if (first) {
        buffer_add(subject->out, " first");
    }
}

static void approaches_growth(const Subject *subject) {
    const Evaluator *evaluator = subject->evaluator;
    const int area = nearest_paying_area(&evaluator->distances, &subject->after, subject->player);
    const int steps = steps_to_growth(evaluator, &subject->after, subject->player);
    if (steps == 0 || (!position_placing(subject->before) &&
                       steps >= steps_to_growth(evaluator, subject->before, subject->player))) {
        return;
    }
    if (area != NO_AREA &&
        evaluator->distances.area_steps[subject->effect->snake.head][area] == steps) {
        explain_area_ahead(subject, area);
    } else {
        buffer_add(subject->out, "heads for the nearest food");
    }
}

static void keeps_away(const Subject *subject) {
    if (is_hunter(subject, subject->other) && gap_in(subject, subject->before) <= NEAR_STEPS &&
        gap_in(subject, &subject->after) >= gap_in(subject, subject->before)) {
        buffer_printf(subject->out, "stays %d steps from %s, who would win a head-on",
                      gap_in(subject, &subject->after), subject->others_name);
    }
}

/* Counts the spaces that are nearer to this player's head than to the other's. */
static int spaces_nearer(const Evaluator *evaluator, const Position *position, Player player) {
    const Space own = position_head(position, player);
    const Space other = position_head(position, opponent(player));
    int count = 0;
    for (Space space = 0; space < position->rules->board.spaces; space++) {
        if (distance_between(&evaluator->distances, own, space) <
            distance_between(&evaluator->distances, other, space)) {
            count++;
        }
    }
    return count;
}

static void gains_ground(const Subject *subject) {
    if (!has_rival(subject)) {
        return;
    }
    const int before = spaces_nearer(subject->evaluator, subject->before, subject->player);
    const int after = spaces_nearer(subject->evaluator, &subject->after, subject->player);
    if (after > before) {
        buffer_printf(subject->out, "gains ground: nearer than %s to %d spaces, up from %d",
                      subject->others_name, after, before);
    }
}

static void avoids_losses(const Subject *subject) {
    const Standings *standings = subject->standings;
    const MoveEffect *first = NULL;
    int traps = 0;
    for (int i = 0; i < standings->count; i++) {
        const Standing *standing = &standings->moves[i];
        if (standing->outcome == OUTCOME_LOSS && standing->effect.ending == ENDING_NONE) {
            first = first ? first : &standing->effect;
            traps++;
        }
    }
    if (!first) {
        return;
    }
    buffer_add(subject->out, "avoids ");
    write_destination(subject->out, subject->before->rules, first, subject->effect);
    if (traps == 1) {
        buffer_add(subject->out, ", which looks safe but loses by force");
    } else {
        buffer_printf(subject->out, " and %d more, which look safe but lose by force", traps - 1);
    }
}

static void waits(const Subject *subject) {
    const int moves =
        position_placing(&subject->after) ? 0 : sound_moves(&subject->after, subject->player);
    const int steps = steps_to_growth(subject->evaluator, &subject->after, subject->player);
    const Standing *own = standings_find(subject->standings, subject->effect->move);
    buffer_add(subject->out,
               own && own->exposed > 0 ? "looks the best of the choices" : "is a quiet move");
    if (steps > 0) {
        buffer_printf(subject->out, "; it stays %d step%s from growth", steps, plural(steps));
    } else if (moves > 0) {
        buffer_printf(subject->out, "; it leaves %d safe move%s", moves, plural(moves));
    }
}

void purpose_explain(Buffer *out, const Game *game, Move move, const Standings *standings,
                     const Names *names) {
    static Reason *const reasons[] = {
        grows,      parries,       threatens,    guards_tail, cramps, closes_in, approaches_growth,
        keeps_away, avoids_losses, gains_ground, waits};
    MoveEffect effect;
    game_try(game, move, &effect);
    Subject subject = {.out = out,
                       .evaluator = evaluator_new(game_rules(game), NULL),
                       .prover = prover_new(THREAT_NODES),
                       .game = game,
                       .effect = &effect,
                       .before = &game->position,
                       .after = game->position,
                       .player = effect.mover,
                       .other = opponent(effect.mover),
                       .others_name = names->of[opponent(effect.mover)],
                       .standings = standings};
    if (subject.evaluator && subject.prover) {
        position_apply(&subject.after, &effect, &(Undo){0});
        evaluator_note_food(subject.evaluator, subject.before);
        buffer_add(out, "it ");
        const int start = out->length;
        for (int i = 0; i < COUNT_OF(reasons) && out->length == start; i++) {
            reasons[i](&subject);
        }
    } else {
        out->failed = true;
    }
    evaluator_free(subject.evaluator);
    prover_free(subject.prover);
}

void purpose_of_colour(Buffer *out, const Game *game, Player colour) {
    const Position *position = &game->position;
    const Player other = opponent(colour);
    Evaluator *evaluator = evaluator_new(game_rules(game), NULL);
    if (!evaluator) {
        out->failed = true;
        return;
    }
    evaluator_note_food(evaluator, position);
    const int steps = steps_to_growth(evaluator, position, colour);
    const int others_steps = steps_to_growth(evaluator, position, other);
    const int spaces = spaces_nearer(evaluator, position, colour);
    const int others_spaces = spaces_nearer(evaluator, position, other);
    if (steps < others_steps) {
        buffer_printf(out, "is %d step%s from growth, and %s %d", steps, plural(steps),
                      player_name(other), others_steps);
    } else if (spaces > others_spaces) {
        buffer_printf(out, "is the nearer to %d spaces, and %s to %d", spaces, player_name(other),
                      others_spaces);
    } else if (colour == ORANGE) {
        buffer_add(out, "moves first");
    } else {
        buffer_add(out, "moves second, and so can answer where Orange goes");
    }
    evaluator_free(evaluator);
}

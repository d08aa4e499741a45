#include "coach/analysis.h"

#include "coach/moments.h"
#include "coach/slip.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/*
 * Every move first gets a glance, from the last to the first, because a forced end is easiest to
 * see from near it. The moves that then seem to have cost the most get a long look, one at a time,
 * and each look may change which is next. Only the moves that stay marked are put into words.
 */
enum {
    NODES_A_GAME = 1600000, /* The glances share these. */
    MOST_NODES_A_GLANCE = 30000,
    FEWEST_NODES_A_GLANCE = 100,
    NODES_A_LOOK = 240000,
    LOOKS = 8,
    PROOF_PLIES = 21,
};

#define SURE_ENOUGH 0.98 /* No estimate is shown as more than this. */

typedef enum { GLANCING, LOOKING, EXPLAINING } Phase;

typedef struct Analyst {
    const Record *record;
    Game game;
    Judge judge;
    Standings standings;
    int64_t nodes;
    Phase phase;
    int ply; /* The next step glances at this ply, or explains it. */
    int looks;
} Analyst;

static double sign_of(Player player) {
    if (player == NOBODY) {
        return 0;
    }
    return player == ORANGE ? 1 : -1;
}

static bool go_before(Analysis *analysis, int ply) {
    Game *game = &analysis->analyst->game;
    while (game_ply(game) >= ply) {
        game_undo(game);
    }
    bool ok = true;
    while (ok && game_ply(game) < ply - 1) {
        ok = game_play(game, analysis->verdicts[game_ply(game) + 1].node->effect.move,
                       &(MoveEffect){0});
    }
    return ok;
}

static void list_alternatives(PlyVerdict *verdict, const Standings *standings) {
    const Standing *better = &verdict->better;
    verdict->alternatives[0] = better->effect.move;
    verdict->alternative_count = verdict_has_choice(verdict) ? 1 : 0;
    const bool is_proven =
        better->outcome == OUTCOME_WIN || verdict->played.outcome == OUTCOME_LOSS;
    for (int i = 0; is_proven && i < standings->count; i++) {
        const Standing *other = &standings->moves[i];
        if (other->outcome == better->outcome && other->effect.move != better->effect.move &&
            other->effect.move != verdict->played.effect.move &&
            verdict->alternative_count < MOST_ALTERNATIVES) {
            verdict->alternatives[verdict->alternative_count++] = other->effect.move;
        }
    }
}

static bool judge_ply(Analysis *analysis, int ply, int64_t nodes) {
    Analyst *analyst = analysis->analyst;
    PlyVerdict *verdict = &analysis->verdicts[ply];
    const MoveEffect *effect = &verdict->node->effect;
    const Scrutiny scrutiny = {PROOF_PLIES, .proof_nodes = nodes / 2, .search_nodes = nodes / 2};
    if (!go_before(analysis, ply) ||
        !judge_moves(&analyst->judge, &analyst->game, scrutiny, &analyst->standings)) {
        return false;
    }
    const Standing *played = standings_find(&analyst->standings, effect->move);
    const Standing *better = standings_best(&analyst->standings, effect->move);
    verdict->played = (Standing){.effect = *effect, .outcome = OUTCOME_UNKNOWN};
    if (played) {
        verdict->played = *played;
    } else if (effect->ending == ENDING_AGREED) {
        verdict->played.chance = 0.5;
    }
    verdict->better = better ? *better : (Standing){.outcome = OUTCOME_LOSS};
    list_alternatives(verdict, &analyst->standings);
    verdict->looks++;
    return true;
}

static double chance_in(const PlyVerdict *verdict, Player player) {
    return (1 + verdict->standing * sign_of(player)) / 2;
}

/* The position after the move has been seen further than the move itself was. */
static void apply_hindsight(PlyVerdict *verdict, const Rules *rules) {
    Standing *played = &verdict->played;
    const Player mover = verdict_mover(verdict);
    if (!move_slides(played->effect.move) || played->outcome != OUTCOME_UNKNOWN) {
        return;
    }
    if (is_forced(verdict->proof) && !rules_have_chance(rules)) {
        played->outcome = verdict->proof.winner == mover ? OUTCOME_WIN : OUTCOME_LOSS;
        played->plies = verdict->proof.plies + 1;
    }
    played->chance = chance_in(verdict, mover);
}

/* Works out how the game stood before the move, from the better of it and its best rival. */
static void pass_back(const PlyVerdict *verdict, PlyVerdict *before, const Rules *rules) {
    const Player mover = verdict_mover(verdict);
    before->proof = no_forced_end(0);
    if (move_kind(verdict->played.effect.move) == MOVE_PLACE ||
        verdict->node->ply <= rules_placings(rules)) {
        before->standing = verdict->standing * SURE_ENOUGH;
        return;
    }
    const bool was_best = move_slides(verdict->played.effect.move) &&
                          !standing_is_better(&verdict->better, &verdict->played);
    const Standing *best = was_best ? &verdict->played : &verdict->better;
    before->standing = (2 * best->chance - 1) * sign_of(mover);
    if (best->outcome == OUTCOME_UNKNOWN) {
        before->standing = fmax(-SURE_ENOUGH, fmin(before->standing, SURE_ENOUGH));
    } else {
        const ClaimGoal goal = best->outcome == OUTCOME_WIN ? GOAL_WIN : GOAL_LOSE;
        before->proof = claim_proven(rules, (Claim){mover, goal, best->plies});
    }
}

static void look_back(Analysis *analysis, int from, int to) {
    const Rules *rules = analysis->analyst->record->rules;
    for (int ply = from; ply >= to; ply--) {
        apply_hindsight(&analysis->verdicts[ply], rules);
        pass_back(&analysis->verdicts[ply], &analysis->verdicts[ply - 1], rules);
    }
}

/* A lone player is measured by length, since there is nobody to stand better than. */
static void measure_lone_snake(Analysis *analysis) {
    int longest = 1;
    for (int ply = 1; ply <= analysis->plies; ply++) {
        longest = max_int(longest, analysis->verdicts[ply].node->effect.snake.length);
    }
    for (int ply = 0; ply <= analysis->plies; ply++) {
        PlyVerdict *verdict = &analysis->verdicts[ply];
        if (is_forced(verdict->proof)) {
            verdict->standing = verdict->proof.winner == ORANGE ? 1 : -1;
        } else {
            verdict->standing = SURE_ENOUGH * verdict->node->effect.snake.length / longest;
        }
    }
}

static bool glance(Analysis *analysis) {
    Analyst *analyst = analysis->analyst;
    if (analyst->ply == 0) {
        analyst->phase = LOOKING;
        return true;
    }
    const int ply = analyst->ply--;
    if (!judge_ply(analysis, ply, analyst->nodes)) {
        return false;
    }
    look_back(analysis, ply, ply);
    return true;
}

static bool look(Analysis *analysis) {
    Analyst *analyst = analysis->analyst;
    int ply = find_turning_point(analysis);
    if (ply == 0 || analysis->verdicts[ply].looks > 1) {
        ply = analyst->looks < LOOKS ? next_to_look_at(analysis) : 0;
    }
    if (ply == 0 || analyst->looks >= 2 * LOOKS) {
        choose_moments(analysis);
        analyst->phase = EXPLAINING;
        return true;
    }
    analyst->looks++;
    if (!judge_ply(analysis, ply, NODES_A_LOOK)) {
        return false;
    }
    look_back(analysis, ply, 1);
    return true;
}

static bool explain_ply(Analysis *analysis, int ply) {
    Analyst *analyst = analysis->analyst;
    PlyVerdict *verdict = &analysis->verdicts[ply];
    const Names names = record_names(analyst->record);
    const Slip slip = {&analyst->game, &verdict->played, &verdict->better, &names,
                       analysis->trained};
    Buffer reason = {0};
    Line line = {0};
    if (!go_before(analysis, ply)) {
        return false;
    }
    slip_explain(&reason, &analyst->judge, &slip, analyst->nodes / 4, &line);
    verdict->reason = buffer_release(&reason);
    verdict->better_line = malloc((size_t)(line.length + 1) * sizeof(Move));
    if (!verdict->reason || !verdict->better_line) {
        return false;
    }
    verdict->better_line_length = line.length;
    memcpy(verdict->better_line, line.moves, (size_t)line.length * sizeof(Move));
    return true;
}

static void dismiss_analyst(Analysis *analysis) {
    if (analysis->analyst) {
        judge_destroy(&analysis->analyst->judge);
        game_destroy(&analysis->analyst->game);
        free(analysis->analyst);
        analysis->analyst = NULL;
    }
}

static bool explain(Analysis *analysis) {
    Analyst *analyst = analysis->analyst;
    while (++analyst->ply <= analysis->plies) {
        if (analysis->verdicts[analyst->ply].mark != MARK_NONE) {
            return explain_ply(analysis, analyst->ply);
        }
    }
    if (rules_solo(analyst->record->rules)) {
        measure_lone_snake(analysis);
    }
    dismiss_analyst(analysis);
    return true;
}

/* A proof knows nothing of tiebreaks or of giving up, so those never stand as a forced end. */
static bool judge_the_end(Analysis *analysis) {
    Analyst *analyst = analysis->analyst;
    const Game *game = &analyst->game;
    PlyVerdict *last = &analysis->verdicts[analysis->plies];
    last->proof = no_forced_end(0);
    last->standing = sign_of(game->result.winner);
    if (!game_has_moves(game) && move_slides(last->node->effect.move)) {
        last->proof = (ProvenResult){game->result.winner, game->result.loser, 0};
    }
    const Scrutiny scrutiny = {PROOF_PLIES, analyst->nodes, .search_nodes = analyst->nodes};
    if (!judge_moves(&analyst->judge, game, scrutiny, &analyst->standings)) {
        return false;
    }
    const Standing *best = standings_best(&analyst->standings, NO_MOVE);
    if (best) {
        const RecordNode next = {.ply = analysis->plies + 1, .effect = best->effect};
        pass_back(&(PlyVerdict){&next, .played = *best, .better = *best}, last, game_rules(game));
    }
    return true;
}

bool analysis_begin(Analysis *analysis, const Record *record, const Net *net) {
    const int plies = record->end->ply;
    *analysis = (Analysis){.verdicts = calloc((size_t)plies + 1, sizeof(PlyVerdict)),
                           .plies = plies,
                           .trained = net_to_use(net, record->rules) != NULL,
                           .analyst = calloc(1, sizeof(Analyst))};
    Analyst *analyst = analysis->analyst;
    if (!analysis->verdicts || !analyst ||
        !game_init(&analyst->game, record->rules, record->seed)) {
        return false;
    }
    analyst->record = record;
    analyst->judge.net = net;
    analyst->nodes =
        clamp_int(NODES_A_GAME / (plies + 1), FEWEST_NODES_A_GLANCE, MOST_NODES_A_GLANCE);
    analyst->ply = plies;
    for (const RecordNode *node = &record->start; node; node = record_next(record, node)) {
        analysis->verdicts[node->ply].node = node;
    }
    return go_before(analysis, plies + 1) && judge_the_end(analysis);
}

bool analysis_step(Analysis *analysis) {
    switch (analysis->analyst->phase) {
    case GLANCING:
        return glance(analysis);
    case LOOKING:
        return look(analysis);
    case EXPLAINING:
        break;
    }
    return explain(analysis);
}

bool analyse(Analysis *analysis, const Record *record, const Net *net) {
    bool ok = analysis_begin(analysis, record, net);
    while (ok && !analysis_is_done(analysis)) {
        ok = analysis_step(analysis);
    }
    return ok;
}

void analysis_destroy(Analysis *analysis) {
    dismiss_analyst(analysis);
    for (int ply = 0; analysis->verdicts && ply <= analysis->plies; ply++) {
        free(analysis->verdicts[ply].reason);
        free(analysis->verdicts[ply].better_line);
    }
    free(analysis->verdicts);
    *analysis = (Analysis){0};
}

int analysis_percent_done(const Analysis *analysis) {
    enum { AFTER_GLANCING = 45, AFTER_LOOKING = 90 };
    const Analyst *analyst = analysis->analyst;
    if (!analyst) {
        return analysis->verdicts ? 100 : 0;
    }
    if (analyst->phase == GLANCING) {
        return AFTER_GLANCING * (analysis->plies - analyst->ply) / max_int(analysis->plies, 1);
    }
    return AFTER_GLANCING +
           (AFTER_LOOKING - AFTER_GLANCING) * min_int(analyst->looks, LOOKS) / LOOKS;
}

const PlyVerdict *analysis_verdict_on(const Analysis *analysis, const RecordNode *node) {
    if (!analysis_is_done(analysis) || node->ply > analysis->plies) {
        return NULL;
    }
    const PlyVerdict *verdict = &analysis->verdicts[node->ply];
    return verdict->node == node && verdict->mark != MARK_NONE ? verdict : NULL;
}

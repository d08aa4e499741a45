#include "controller/reviewing.h"

#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "coach/standing_text.h"
#include "controller/games.h"
#include "controller/state.h"
#include "words/ink.h"

#include <string.h>

/* A try within this much of the best chance is as good as the best. */
#define NEARLY 0.05

static const Scrutiny for_a_try = {MAX_PROOF_PLIES, .proof_nodes = 120000, .search_nodes = 120000};

/* Tries are made on a copy, so that they never change the game. */
static Cursor *position_before(const Record *record, int ply) {
    Cursor *copy = cursor_new(record->rules, record->seed);
    for (const RecordNode *node = record->start.next; copy && node->ply < ply; node = node->next) {
        if (!cursor_play(copy, node->effect.move, &(MoveEffect){0})) {
            cursor_free(copy);
            return NULL;
        }
    }
    if (copy) {
        memcpy(copy->record->seats, record->seats, sizeof record->seats);
        copy->record->chosen =
            record->chosen == NOBODY && rules_have_pie(record->rules) ? BLUE : record->chosen;
    }
    return copy;
}

static bool show_moment(Controller *controller, int moment, TryState state) {
    Trial *trial = &controller->reviewing.trial;
    Cursor *board = position_before(controller->game->record, controller->analysis.moments[moment]);
    if (!board) {
        return controller_no_memory(controller);
    }
    cursor_free(trial->board);
    buffer_clear(&trial->remark);
    trial->board = board;
    trial->state = state;
    controller->reviewing.moment = moment;
    return controller_enter(controller, MODE_REVIEW);
}

static bool show_review(Controller *controller) {
    const Analysis *analysis = &controller->analysis;
    if (controller->preferences.scripted || analysis->moment_count == 0) {
        analysis_tell(&controller->output.replies, analysis, controller->game->record);
        return true;
    }
    return show_moment(controller, 0, TRY_SHOWN);
}

/* A replay gets the better lines as variations. They are no change to save, since they can recur.
 */
bool reviewing_work(Controller *controller) {
    Analysis *analysis = &controller->analysis;
    bool ok = analysis->verdicts
                  ? analysis_step(analysis)
                  : analysis_begin(analysis, controller->game->record, controller_net(controller));
    if (ok && !analysis_is_done(analysis)) {
        return true;
    }
    controller->job = JOB_NONE;
    if (!ok || (!controller->live && !analysis_add_lines(analysis, controller->game))) {
        analysis_destroy(analysis);
        return controller_no_memory(controller);
    }
    return show_review(controller);
}

bool do_review(Controller *controller, Request request) {
    (void)request;
    if (controller->mode == MODE_REVIEW) {
        const int next = (controller->reviewing.moment + 1) % controller->analysis.moment_count;
        return show_moment(controller, next, TRY_SHOWN);
    }
    if (analysis_is_done(&controller->analysis)) {
        return show_review(controller);
    }
    controller->job = JOB_REVIEW;
    return true;
}

bool reviewing_step(Controller *controller, int direction) {
    const int moment = max_int(controller->reviewing.moment + direction, 0);
    if (moment == controller->analysis.moment_count) {
        controller_say(controller, "That was the last moment of the review.");
        return games_return(controller);
    }
    return show_moment(controller, moment, TRY_SHOWN);
}

bool do_retry(Controller *controller, Request request) {
    (void)request;
    return show_moment(controller, controller->reviewing.moment, TRY_ASKED);
}

/* Says how the try compares with the move that was played and with the review's own. */
static bool judge_try(Buffer *out, const PlyVerdict *verdict, const Standings *standings,
                      const Standing *tried) {
    const Standing *best = standings_best(standings, NO_MOVE);
    const Standing *played = standings_find(standings, verdict->played.effect.move);
    if (tried == played) {
        buffer_printf(out, "%s%s%s", IN_INK(INK_BAD, "That is the move that was played."));
        return false;
    }
    if (tried->effect.move == verdict->better.effect.move) {
        buffer_printf(out, "%s%s%s", IN_INK(INK_GOOD, "Yes, that is the better move."));
        return true;
    }
    if (tried->outcome == best->outcome && tried->chance >= best->chance - NEARLY &&
        tried->chance > verdict->played.chance) {
        buffer_printf(out, "%s%s%s", IN_INK(INK_GOOD, "Yes, that looks as good as any."));
        return true;
    }
    const bool improves = tried->chance > verdict->played.chance + NEARLY;
    buffer_printf(out, "%s%s%s",
                  IN_INK(INK_BAD, improves ? "That looks better, but not the best."
                                           : "That looks no better."));
    return false;
}

bool reviewing_take_move(Controller *controller, const MoveEffect *effect) {
    Trial *trial = &controller->reviewing.trial;
    const Names names = controller_names(controller);
    Judge judge = {.net = controller_net(controller)};
    Standings standings;
    const bool judged = judge_moves(&judge, &trial->board->game, for_a_try, &standings);
    judge_destroy(&judge);
    if (!judged || !cursor_play(trial->board, effect->move, &(MoveEffect){0})) {
        return controller_no_memory(controller);
    }
    const Standing *tried = standings_find(&standings, effect->move);
    const bool is_right =
        judge_try(&trial->remark, reviewing_verdict(controller), &standings, tried);
    trial->state = is_right ? TRY_RIGHT : TRY_WRONG;
    buffer_printf(&trial->remark, " %s ", names.of[effect->mover]);
    standing_describe(&trial->remark, controller_rules(controller), tried, &names);
    buffer_add(&trial->remark, ".");
    return controller_moved(controller);
}

#include "controller/reviewing.h"

#include "coach/analysis_lines.h"
#include "coach/analysis_text.h"
#include "coach/standing_text.h"
#include "controller/games.h"
#include "words/ink.h"

#include <string.h>

/* A try within this much of the best chance is as good as the best. */
#define MARGIN 0.05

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
        copy->record->chosen = record->chosen;
        if (record->chosen == NOBODY && rules_have_pie(record->rules)) {
            copy->record->chosen = BLUE;
        }
    }
    return copy;
}

static bool show_moment(Controller *controller, int moment, TryState state) {
    Cursor *board = position_before(controller->game->record, controller->analysis.moments[moment]);
    controller->moment = moment;
    return controller_begin_trial(controller, MODE_REVIEW, board, state);
}

static bool show_review(Controller *controller) {
    const Analysis *analysis = &controller->analysis;
    if (controller->preferences.scripted || analysis->moment_count == 0) {
        analysis_tell(&controller->output.replies, analysis, controller->game->record);
        return true;
    }
    return show_moment(controller, 0, TRY_SHOWN);
}

/* A replay gains the better lines as variations. They need no saving, as a review remakes them. */
bool reviewing_work(Controller *controller) {
    Analysis *analysis = &controller->analysis;
    bool ok = false;
    if (analysis->verdicts) {
        ok = analysis_step(analysis);
    } else {
        ok = analysis_begin(analysis, controller->game->record, controller_net(controller));
    }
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
        const int next = (controller->moment + 1) % controller->analysis.moment_count;
        return show_moment(controller, next, TRY_SHOWN);
    }
    if (analysis_is_done(&controller->analysis)) {
        return show_review(controller);
    }
    controller->job = JOB_REVIEW;
    return true;
}

bool reviewing_step(Controller *controller, int direction) {
    const int moment = max_int(controller->moment + direction, 0);
    if (moment == controller->analysis.moment_count) {
        controller_say(controller, "That was the last moment of the review.");
        return games_return(controller);
    }
    return show_moment(controller, moment, TRY_SHOWN);
}

bool do_retry(Controller *controller, Request request) {
    (void)request;
    return show_moment(controller, controller->moment, TRY_ASKED);
}

/* Compares the try with the move that was played and with the best, and sets `remark`. */
static TryState judge_try(const PlyVerdict *verdict, const Standings *standings,
                          const Standing *tried, const char **remark) {
    const Standing *best = standings_best(standings, NO_MOVE);
    *remark = "That looks no better.";
    if (tried->effect.move == verdict->played.effect.move) {
        *remark = "That is the move that was played.";
    } else if (tried->effect.move == verdict->better.effect.move) {
        *remark = "Yes, that is the better move.";
        return TRY_RIGHT;
    } else if (tried->outcome == best->outcome && tried->chance >= best->chance - MARGIN &&
               tried->chance > verdict->played.chance) {
        *remark = "Yes, that looks as good as any.";
        return TRY_RIGHT;
    } else if (tried->chance > verdict->played.chance + MARGIN) {
        *remark = "That looks better, but not the best.";
    }
    return TRY_WRONG;
}

bool reviewing_take_move(Controller *controller, const MoveEffect *effect) {
    Trial *trial = &controller->trial;
    const Names names = controller_names(controller);
    Standings standings;
    if (!judge_once(controller_net(controller), &trial->board->game, for_a_try, &standings) ||
        !cursor_play(trial->board, effect->move, &(MoveEffect){0})) {
        return controller_no_memory(controller);
    }
    const Standing *tried = standings_find(&standings, effect->move);
    const char *remark = NULL;
    trial->state = judge_try(reviewing_verdict(controller), &standings, tried, &remark);
    const Ink ink = trial->state == TRY_RIGHT ? INK_GOOD : INK_BAD;
    buffer_printf(&trial->remark, "%s%s%s %s ", IN_INK(ink, remark), names.of[effect->mover]);
    standing_describe(&trial->remark, controller_rules(controller), tried, &names);
    buffer_add(&trial->remark, ".");
    return controller_moved(controller);
}

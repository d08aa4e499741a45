/* Makes the View: all that a front end is to show just now. */
#include "controller/view.h"

#include "base/utf8.h"
#include "coach/analysis_text.h"
#include "controller/buttons.h"
#include "controller/games.h"
#include "controller/preview.h"
#include "controller/quiz.h"
#include "controller/reviewing.h"
#include "import/guess.h"
#include "record/telling.h"
#include "words/ink.h"
#include "words/narrate.h"
#include "words/refusal.h"

enum { PUZZLES_WITH_ADVICE = 2 };

static Stage stage_of_move(const Controller *controller) {
    if (position_placing(&controller_position(controller)->position)) {
        return STAGE_PLACING;
    }
    return controller->choice.route_matters ? STAGE_ROUTE : STAGE_MOVING;
}

/* A replay or a review shows no marks until the player reaches for a move. */
static bool is_choosing(const View *view, const Controller *controller, Slice typed) {
    const Choice *choice = &controller->choice;
    if (choice->picked != NO_MOVE || controller->listing_moves) {
        return true;
    }
    if (view->stage == STAGE_REPLAY && choice->hovered == NOWHERE && !looks_like_moves(typed)) {
        return false;
    }
    return view->stage != STAGE_MOMENT && controller_takes_moves(controller);
}

static Stage stage_of_trial(const Controller *controller) {
    static const Stage stages[] = {
        [TRY_SHOWN] = STAGE_MOMENT, [TRY_WRONG] = STAGE_WRONG, [TRY_RIGHT] = STAGE_RIGHT};
    const TryState state = controller->trial.state;
    if (state == TRY_ASKED || (state == TRY_SHOWN && controller->choice.picked != NO_MOVE)) {
        return stage_of_move(controller);
    }
    return stages[state];
}

/* ---- Playing ---- */

static Stage stage_of_play(const Controller *controller) {
    if (game_over(&controller->game->game)) {
        return STAGE_OVER;
    }
    if (bot_is_to_act(controller)) {
        return controller->playing.paused ? STAGE_PAUSED : STAGE_BOT;
    }
    if (seat_is_away(controller, cursor_seat(controller->game))) {
        return STAGE_AWAY;
    }
    if (controller_task(controller) == TASK_CHOOSE_COLOUR) {
        return STAGE_CHOOSING_COLOUR;
    }
    if (stage_of_move(controller) == STAGE_MOVING && controller->choice.offer != NO_MOVE) {
        return STAGE_TRAPPED;
    }
    return stage_of_move(controller);
}

static void write_placing_task(Buffer *out, const Controller *controller, const char *actor) {
    const Position *position = &controller->game->game.position;
    const int length = position->rules->settings.setup.length;
    if (controller_task(controller) == TASK_PROPOSE) {
        buffer_printf(
            out, "%s places both snakes evenly, and the other player picks one. Now %s's: ", actor,
            player_name(position->turn));
    } else {
        buffer_printf(out, "%s, place your snake: ", actor);
    }
    buffer_printf(out, "%d %s, ", length, length == 1 ? "space" : "joined spaces, head first");
    narrate_home(out, position->rules, position->turn);
    buffer_add(out, ".\n");
}

/* A bot answers at once, so the move before its own is still news. */
static void write_news_of_play(View *view, const Controller *controller) {
    const Cursor *game = controller->game;
    const RecordNode *before = game->node->parent;
    const bool has_bot_replied = controller_has_bot(controller) && view->stage != STAGE_BOT &&
                                 before && move_slides(before->effect.move) && before->parent;
    if (has_bot_replied && before->effect.bitten > 0) {
        narrate_past_move(&view->news, game->record->rules, &before->effect, &view->names);
        buffer_add(&view->news, "\n");
    }
    tell_latest(&view->news, game, &view->names);
    if (game->record->draw_offered) {
        buffer_printf(&view->news, "%s%s offers a draw.%s\n", ink_switch(INK_STRONG),
                      view->names.of[game->node->effect.mover], ink_switch(INK_PLAIN));
    }
}

static void write_tally(View *view, const Record *record) {
    const Seating seating = record_seating(record);
    const Score score = score_with(view->score, record);
    Phrase draws = "";
    if (score.draws > 0) {
        text_format(draws, PHRASE_SIZE, ", %d drawn", score.draws);
    }
    text_format(view->tally, PHRASE_SIZE, "%s %d, %s %d%s", view->names.of[ORANGE],
                score.wins[seat_of(seating, ORANGE)], view->names.of[BLUE],
                score.wins[seat_of(seating, BLUE)], draws);
}

static void compose_play(View *view, const Controller *controller) {
    const Game *game = &controller->game->game;
    const char *actor = view->status.players[task_colour(controller_task(controller), game)].name;
    const int times_seen = game->plies[game_ply(game)].seen;
    view->stage = stage_of_play(controller);
    write_news_of_play(view, controller);
    if (view->score.is_kept) {
        write_tally(view, controller->game->record);
    }
    if (view->stage == STAGE_PLACING) {
        write_placing_task(&view->task, controller, actor);
    } else if (view->stage == STAGE_CHOOSING_COLOUR) {
        buffer_printf(&view->task, "%s, take Orange, which moves first, or Blue.\n", actor);
    } else if (view->stage == STAGE_TRAPPED) {
        buffer_printf(&view->task, "%s has no safe move: every one loses.\n", actor);
    } else if (view->stage == STAGE_MOVING && times_seen > 1) {
        buffer_printf(&view->task, "This position has stood %d times; at %d the game stops.\n",
                      times_seen, game_rules(game)->settings.end.repetition);
    }
}

/* ---- Replaying and reviewing ---- */

static void write_variations(Buffer *out, const Record *record, const char *opening,
                             const RecordNode *first) {
    for (; first; first = first->sibling) {
        buffer_printf(out, "%s%s (variation %d)", opening,
                      move_text(&record->rules->board, first->effect.move).text,
                      variation_number(record, first));
        if (!first->sibling) {
            buffer_add(out, ".\n");
        }
        opening = ", ";
    }
}

static void compose_replay(View *view, const Controller *controller) {
    const Cursor *game = controller->game;
    const Record *record = game->record;
    const RecordNode *variation = variation_of(record, game->node);
    view->stage = STAGE_REPLAY;
    if (variation) {
        text_format(view->title, PHRASE_SIZE, "Variation %d: not played",
                    variation_number(record, variation));
    }
    tell_latest(&view->news, game, &view->names);
    analysis_remark(&view->task, &controller->analysis, game->node);
    if (view->task.length > 0) {
        buffer_add(&view->task, "\n");
    }
    write_variations(&view->task, record, "Instead: ", game->node->sibling);
    if (game->node == record->end) {
        write_variations(&view->task, record, "Next: ", variation_after(record, game->node));
    }
}

static void compose_review(View *view, const Controller *controller) {
    const Trial *trial = &controller->trial;
    const PlyVerdict *verdict = reviewing_verdict(controller);
    view->stage = stage_of_trial(controller);
    view->moment_ply = verdict->node->ply;
    text_format(view->title, PHRASE_SIZE, "%s (%d of %d)", verdict_title(verdict),
                controller->moment + 1, controller->analysis.moment_count);
    if (view->stage == STAGE_MOMENT) {
        buffer_printf(&view->task, "%s\n", verdict->reason);
    } else if (trial->remark.length > 0) {
        buffer_printf(&view->task, "%s\n", buffer_text(&trial->remark));
    } else {
        buffer_printf(&view->task, "Find a better move for %s.\n",
                      view->names.of[verdict->node->effect.mover]);
    }
}

/* ---- Exercises ---- */

/* The first puzzles of each kind teach the rule that they turn on. */
static const char *advice_on(const Controller *controller, const Exercise *puzzle) {
    int earlier = 0;
    for (const Exercise *other = controller->quiz.exercises.items; other < puzzle; other++) {
        if (other->aim == puzzle->aim) {
            earlier++;
        }
    }
    if (earlier >= PUZZLES_WITH_ADVICE || rules_solo(controller_rules(controller))) {
        return "";
    }
    if (puzzle->aim == AIM_HOLD) {
        return " Keep a way out for the turn after.";
    }
    if (puzzle->plies % 2 == 1) {
        return " Here a move of yours can end the game; the rules say how.";
    }
    return " A head that touches the other snake loses, so leave it no safe move.";
}

static void compose_exercise(View *view, const Controller *controller) {
    const Quiz *quiz = &controller->quiz;
    const Exercise *exercise = quiz_exercise(controller);
    view->stage = stage_of_trial(controller);
    if (exercise->lesson > 0) {
        text_format(view->title, PHRASE_SIZE, "Lesson %d of %d: %s", exercise->lesson,
                    exercises_next_lesson(&quiz->exercises) - 1, exercise->title);
    } else {
        text_format(view->title, PHRASE_SIZE, "Puzzle %d of %d", quiz->current + 1,
                    quiz->exercises.count);
    }
    if (controller->trial.state == TRY_ASKED && exercise->lesson > 0) {
        buffer_printf(&view->task, "%s\n", exercise->task);
    } else if (controller->trial.state == TRY_ASKED) {
        exercise_state_task(&view->task, exercise);
        buffer_printf(&view->task, "%s\n", advice_on(controller, exercise));
    }
    if (controller->trial.remark.length > 0) {
        buffer_printf(&view->task, "%s\n", buffer_text(&controller->trial.remark));
    }
    if (quiz->noted != NOWHERE) {
        view->scene.tiles[quiz->noted].noted = true;
    }
}

/* ---- The board ---- */

static void compose_board(View *view, const Controller *controller, Slice typed, bool marked) {
    const Preferences *preferences = &controller->preferences;
    Scene *scene = &view->scene;
    if (!preferences->scripted) {
        scene_add_countdowns(scene, preferences->all_timers ? LONGEST_COUNTDOWN : NEAR_COUNTDOWN);
    }
    if (preferences->threats) {
        scene_add_threats(scene);
    }
    if (marked && is_choosing(view, controller, typed)) {
        choice_mark(&controller->choice, &controller->survey, scene);
        preview_input(scene, &view->caption, controller, typed);
    } else if (view->stage == STAGE_MOMENT) {
        const PlyVerdict *verdict = reviewing_verdict(controller);
        scene_add_ghost(scene, &verdict->played.effect, GHOST_PLAYED);
        if (verdict->better_line_length > 0) {
            scene_add_ghost(scene, &verdict->better.effect, GHOST_BETTER);
        }
    }
}

bool view_init(View *view, const Controller *controller, Slice typed, bool marked) {
    *view = (View){.mode = controller->mode,
                   .job = controller_job(controller),
                   .names = controller_names(controller),
                   .analysis = &controller->analysis,
                   .score = controller->playing.score,
                   .usual_answer = controller->asking.usual};
    scene_init(&view->scene, controller_board(controller));
    game_status(&view->status, controller_board(controller), &view->names);
    if (view->mode == MODE_PLAY) {
        compose_play(view, controller);
    } else if (view->mode == MODE_REPLAY) {
        compose_replay(view, controller);
    } else if (view->mode == MODE_REVIEW) {
        compose_review(view, controller);
    } else {
        compose_exercise(view, controller);
    }
    if (view->stage == STAGE_ROUTE) {
        choice_write_routes(&view->routes, &controller->choice, &controller->survey,
                            view->scene.board);
    }
    if (controller_takes_moves(controller)) {
        view->offer = controller_move_for_enter(controller);
    }
    if (controller_is_asking(controller)) {
        view->stage = STAGE_QUESTION;
        typed = slice_of("");
        buffer_clear(&view->task);
        buffer_add(&view->task, buffer_text(&controller->asking.question));
    }
    compose_board(view, controller, typed, marked);
    if (view->stage == STAGE_QUESTION) {
        buffer_clear(&view->caption);
    }
    buttons_add(view, controller);
    return !view->news.failed && !view->task.failed && !view->caption.failed &&
           !view->routes.failed && !controller->trial.remark.failed;
}

void view_destroy(View *view) {
    buffer_destroy(&view->news);
    buffer_destroy(&view->task);
    buffer_destroy(&view->caption);
    buffer_destroy(&view->routes);
}

#include "controller/preview.h"

#include "base/utf8.h"
#include "coach/standing_text.h"
#include "controller/state.h"
#include "play/turn.h"
#include "words/ink.h"

Standing preview_standing(const Controller *controller, const Standing *standing) {
    Standing shown = *standing;
    const bool is_distant_loss = shown.outcome == OUTCOME_LOSS && shown.plies > PLIES_OF_A_REPLY;
    if (is_distant_loss && !controller->preferences.tutor) {
        shown.outcome = OUTCOME_UNKNOWN;
    }
    if (!controller_assists(controller)) {
        shown.exposed = 0;
    }
    return shown;
}

static Move harmful_reply(const Game *game, const Standing *standing) {
    Judge judge = {0};
    Line line;
    Move reply = NO_MOVE;
    if (standing->outcome != OUTCOME_LOSS) {
        return standing->exposed > 0 ? standing->biting_reply : NO_MOVE;
    }
    if (judge_forced_line(&judge, game, standing, &line) && line.length > 1) {
        reply = line.moves[1];
    }
    judge_destroy(&judge);
    return reply;
}

static void add_reply(Scene *scene, const MoveEffect *effect, Move reply) {
    Position position;
    MoveEffect answer;
    position_copy(&position, &scene->game->position);
    position_apply(&position, effect, &(Undo){0});
    effect_of(&answer, &position, reply);
    scene_add_ghost(scene, &answer, GHOST_PREVIEW);
}

/* The move must be legal. A reply that would bite or win gets a ghost too. */
static void preview_move(Scene *scene, Buffer *caption, const Controller *controller, Move move) {
    MoveEffect effect;
    game_try(scene->game, move, &effect);
    scene_add_ghost(scene, &effect, GHOST_PREVIEW);
    const Standing *standing = standings_find(&controller->survey.standings, effect.move);
    if (!standing) {
        return;
    }
    const Standing shown = preview_standing(controller, standing);
    const Names names = controller_names(controller);
    buffer_printf(caption, "%s ", names.of[effect.mover]);
    standing_describe(caption, game_rules(scene->game), &shown, &names);
    buffer_add(caption, ".");
    const Move reply = harmful_reply(scene->game, &shown);
    if (reply != NO_MOVE) {
        add_reply(scene, &effect, reply);
    }
}

/* Compares word by word. The last word that is typed may be unfinished. */
static bool begins_with(Slice text, Slice typed) {
    for (Slice word = slice_word(&typed, " ,"); word.length > 0; word = slice_word(&typed, " ,")) {
        Slice own = slice_word(&text, " ");
        if (typed.length == 0) {
            own.length = min_int(own.length, word.length);
        }
        if (!slice_alike(own, word)) {
            return false;
        }
    }
    return true;
}

static bool could_become(const Board *board, Move move, Slice typed) {
    const MoveText text = move_text(board, move);
    return begins_with(slice_of(text.text), typed) ||
           (move_kind(move) == MOVE_PLACE &&
            begins_with(slice_of(text.text + sizeof "place"), typed));
}

/* Shows the steps shared by all moves that begin as typed. Returns false if there are none. */
static bool preview_beginning(Scene *scene, Buffer *caption, const Controller *controller,
                              Slice typed) {
    MoveIterator iterator;
    game_open_moves(scene->game, &iterator);
    Move first = NO_MOVE;
    int count = 0;
    int shared = 0; /* It counts directions, and is -1 if even the kinds or the heads differ. */
    for (Move move = move_iterator_next(&iterator); move != NO_MOVE;
         move = move_iterator_next(&iterator)) {
        if (could_become(scene->board, move, typed)) {
            if (count++ == 0) {
                first = move;
                shared = move_count(move);
            }
            while (shared >= 0 && move_cut(move, shared) != move_cut(first, shared)) {
                shared--;
            }
        }
    }
    if (count == 1) {
        preview_move(scene, caption, controller, first);
    } else if (count > 1 && shared >= 0) {
        MoveEffect effect;
        game_try(scene->game, first, &effect);
        effect.move = move_cut(first, shared);
        effect.steps = min_int(effect.steps, shared);
        scene_add_ghost(scene, &effect, GHOST_PREVIEW);
        buffer_printf(caption, "%d moves begin so.", count);
    }
    return count > 0;
}

/* Shows what a click there would pick. Returns false if it would pick nothing. */
static bool preview_click(Scene *scene, Buffer *caption, const Controller *controller,
                          Space space) {
    Choice choice = controller->choice;
    if (space == NOWHERE ||
        choice_click(&choice, &controller->survey, scene->game, space) == CLICK_MISSED ||
        choice.picked == NO_MOVE) {
        return false;
    }
    preview_move(scene, caption, controller, choice.picked);
    return true;
}

static void preview_typed(Scene *scene, Buffer *caption, const Controller *controller,
                          Slice typed) {
    MoveEffect effect = {0};
    Problem problem = {0};
    const Parsed parsed = move_read(scene->game, typed, &effect, &problem);
    if (parsed == PARSED_MOVE) {
        if (!move_is_declaration(effect.move)) {
            preview_move(scene, caption, controller, effect.move);
        }
        return;
    }
    const bool names_a_turn = controller->mode == MODE_REPLAY && is_digit(typed.at[0]);
    const Space end = survey_end_named(&controller->survey, scene->board, typed);
    if ((!names_a_turn && preview_click(scene, caption, controller, end)) ||
        preview_beginning(scene, caption, controller, typed) || parsed == PARSED_NONSENSE) {
        return;
    }
    if (move_slides(effect.move) && effect.refusal != REFUSAL_NONE) {
        scene_add_ghost(scene, &effect, GHOST_PREVIEW);
    }
    buffer_add(caption, ink_switch(INK_FAINT));
    buffer_add_clean(caption, slice_of(problem.message));
    buffer_add(caption, ink_switch(INK_PLAIN));
}

void preview_input(Scene *scene, Buffer *caption, const Controller *controller, Slice typed) {
    const Space hovered = controller->choice.hovered;
    const Move entered = controller_move_for_enter(controller);
    if (slice_trim(typed).length > 0) {
        preview_typed(scene, caption, controller, slice_trim(typed));
    } else if (!preview_click(scene, caption, controller, hovered) && entered != NO_MOVE) {
        preview_move(scene, caption, controller, entered);
    }
}

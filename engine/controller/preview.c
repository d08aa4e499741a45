#include "controller/preview.h"

#include "base/utf8.h"
#include "notation/move_text.h"
#include "play/turn.h"
#include "words/ink.h"
#include "words/narrate.h"

Outlook preview_outlook(const Controller *controller, Move move) {
    return controller_assists(controller)
               ? outlook_of(controller_game(controller), move,
                            controller->tutor ? OUTLOOK_PLIES : PLIES_OF_A_REPLY)
               : (Outlook){.outcome = OUTCOME_UNKNOWN};
}

void preview_describe(Buffer *out, const Rules *rules, const MoveEffect *effect,
                      const Outlook *outlook) {
    const bool loses = effect_loses(effect) || outlook->outcome == OUTCOME_LOSS;
    const bool gains = effect_wins(effect) || outlook->outcome == OUTCOME_WIN || effect->gained > 0;
    buffer_add(out, ink_switch(loses ? INK_BAD : gains ? INK_GOOD : INK_PLAIN));
    narrate_move(out, rules, effect);
    if (effect_loses(effect) || effect_wins(effect)) {
        buffer_add(out, loses ? ": loses" : ": wins");
    } else if (outlook->outcome != OUTCOME_UNKNOWN) {
        buffer_add(out, "; ");
        outlook_explain(out, rules, outlook);
    }
    buffer_add(out, ink_switch(INK_PLAIN));
}

static void add_reply(Scene *scene, const MoveEffect *effect, Move reply) {
    Position position;
    MoveEffect answer;
    position_copy(&position, &scene->game->position);
    position_apply(&position, effect, &(Undo){0});
    effect_of(&answer, &position, reply);
    scene_add_ghost(scene, &answer);
}

/* Of a legal move. If it is known to lose by force, the reply has a ghost too. */
static void preview_move(Scene *scene, Buffer *caption, const Controller *controller, Move move) {
    MoveEffect effect;
    game_try(scene->game, move, &effect);
    scene_add_ghost(scene, &effect);
    buffer_printf(caption, "%s%s%s", IN_INK(INK_STRONG, move_text(scene->board, effect.move).text));
    if (move_slides(move)) {
        const Outlook outlook = preview_outlook(controller, move);
        buffer_add(caption, " ");
        preview_describe(caption, game_rules(scene->game), &effect, &outlook);
        if (outlook.outcome == OUTCOME_LOSS && outlook.length > 0) {
            add_reply(scene, &effect, outlook.line[0]);
        }
    }
}

static bool begins_with(Slice text, Slice typed) {
    for (Slice word; (word = slice_word(&typed, " ,")).length > 0;) {
        Slice own = slice_word(&text, " ");
        own.length = typed.length == 0 ? min_int(own.length, word.length) : own.length;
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

/* Shows as much as the moves that begin so have in common. False if there are none. */
static bool preview_beginning(Scene *scene, Buffer *caption, const Controller *controller,
                              Slice typed) {
    MoveIterator iterator;
    game_open_moves(scene->game, &iterator);
    Move first = NO_MOVE;
    int count = 0;
    int shared = 0; /* directions; -1 if not even the kind of move, or a placing's head */
    for (Move move; (move = move_iterator_next(&iterator)) != NO_MOVE;) {
        if (could_become(scene->board, move, typed)) {
            first = count++ == 0 ? move : first;
            shared = move == first ? move_count(move) : shared;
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
        scene_add_ghost(scene, &effect);
        buffer_printf(caption, "%d moves begin so; Tab lists them", count);
    }
    return count > 0;
}

static void preview_typed(Scene *scene, Buffer *caption, const Controller *controller,
                          Slice typed) {
    int mark = 0;
    if (slice_to_int(slice_trim(typed), 1, MAX_MOVES, &mark)) {
        Choice marking = controller->choice;
        if (controller->mode != MODE_REPLAY &&
            choice_take_mark(&marking, scene->game, mark, controller_assists(controller)) !=
                CLICK_MISSED) {
            preview_move(scene, caption, controller, marking.picked);
        }
        return;
    }
    MoveEffect effect = {0};
    Problem problem = {0};
    const Parsed parsed = move_read(scene->game, typed, &effect, &problem);
    if (parsed == PARSED_MOVE && effect.refusal == REFUSAL_NONE) {
        if (!move_is_declaration(effect.move)) {
            preview_move(scene, caption, controller, effect.move);
        }
    } else if (!preview_beginning(scene, caption, controller, typed) && parsed != PARSED_NONSENSE) {
        if (move_slides(effect.move) && effect.refusal != REFUSAL_NONE) {
            scene_add_ghost(scene, &effect);
        }
        buffer_add(caption, ink_switch(INK_FAINT));
        buffer_add_clean(caption, slice_of(problem.message));
    }
}

void preview_input(Scene *scene, Buffer *caption, const Controller *controller, Slice typed) {
    Choice hovering = controller->choice;
    if (slice_trim(typed).length > 0) {
        preview_typed(scene, caption, controller, typed);
    } else if (hovering.hovered != NOWHERE &&
               choice_click(&hovering, scene->game, hovering.hovered,
                            controller_assists(controller)) != CLICK_MISSED &&
               hovering.picked != NO_MOVE) {
        preview_move(scene, caption, controller, hovering.picked);
    } else if (controller->mode == MODE_PLAY ? choice_move(&controller->choice) != NO_MOVE
                                             : controller->choice.picked != NO_MOVE) {
        preview_move(scene, caption, controller, choice_move(&controller->choice));
    }
}

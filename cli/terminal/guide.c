#include "terminal/guide.h"

#include "notation/move_text.h"
#include "store/ladders.h"
#include "store/saved_games.h"
#include "words/explain.h"
#include "words/ink.h"
#include "words/refusal.h"

enum { GAMES_FOR_AN_OFFER = 100 };

void guide_prepare(Shell *shell) {
    char *latest = saved_games_latest();
    char *unfinished = saved_games_unfinished(shell->saving.autosave.path);
    Ladders ladders = ladders_read(GAMES_FOR_AN_OFFER);
    shell->shows_key = latest == NULL;
    shell->welcome = (Welcome){.is_shown = controller_is_live(shell->controller),
                               .has_unfinished_game = unfinished != NULL,
                               .next_level = ladders.count > 0 ? ladder_next(ladders.items) : 0};
    ladders_destroy(&ladders);
    free(unfinished);
    free(latest);
}

static void write_offer(Buffer *out, const char *verb, const char *argument, const char *meaning) {
    buffer_printf(out, "%s%s", ink_switch(INK_STRONG), verb);
    if (argument[0]) {
        buffer_printf(out, " %s", argument);
    }
    buffer_printf(out, "%s %s\n", ink_switch(INK_PLAIN), meaning);
}

void guide_write_welcome(Buffer *out, const Shell *shell, const View *view) {
    const Welcome *welcome = &shell->welcome;
    const Record *record = view->scene.cursor->record;
    if (!welcome->is_shown || view->mode != MODE_PLAY || record->end->ply > 0) {
        return;
    }
    explain_aim(out, record->rules);
    buffer_add(out, "\n\n");
    write_offer(out, "lessons", "", "teaches the game");

    const bool has_bot = record->seats[FIRST_SEAT].bot[0] || record->seats[SECOND_SEAT].bot[0];
    if (!rules_solo(record->rules) && !has_bot) {
        write_offer(out, "bot", level_names[max_int(welcome->next_level - 1, 0)],
                    welcome->next_level > 0 ? "is next to beat" : "plays the computer");
    }
    if (!rules_go_by(record->rules, slice_of(RECOMMENDED_VARIANT))) {
        write_offer(out, "new", RECOMMENDED_VARIANT, "is our best variant");
    }
    if (welcome->has_unfinished_game) {
        write_offer(out, "resume", "", "opens your last game");
    }
}

static void write_first_move(Buffer *out, const Shell *shell, const Game *game) {
    const Move example = moves_at(&game->position, &game->legal, &game->legal.safe, 0);
    const MoveText text = move_text(&game_rules(game)->board, example);
    if (!shell->in_place) {
        buffer_printf(out, "Type %s, such as \"%s\". \"moves\" shows your choices.\n",
                      steps_text(game->position.in_force->move.steps, "direction").text, text.text);
    } else if (shell->shows_key) {
        buffer_printf(out, "You can also type the steps, such as \"%s\".\n", text.text);
    }
}

void guide_write_how(Buffer *out, const Shell *shell, const View *view) {
    const Game *game = view->scene.game;
    const bool is_first_move =
        view->mode == MODE_PLAY && game_moves_made(game) < game_rules(game)->settings.setup.players;
    if (view->stage == STAGE_ROUTE) {
        buffer_printf(out, "The route matters: type %s", whole_text(&view->routes));
        if (shell->in_place && shell->mouse) {
            buffer_add(out, ", or click a step on the way");
        }
        buffer_add(out, ".\n");
    } else if (view->stage == STAGE_MOVING && is_first_move && game->legal.safe.count > 0) {
        write_first_move(out, shell, game);
    } else if (shell->in_place) {
        return;
    } else if (view->offer != NO_MOVE) {
        buffer_printf(out, "Enter plays \"%s\".\n", move_text(view->scene.board, view->offer).text);
    } else if (view->stage != STAGE_MOVING && view->stage != STAGE_REPLAY &&
               guide_brief(shell, view)[0]) {
        buffer_printf(out, "%s\n", guide_brief(shell, view));
    }
}

const char *guide_brief(const Shell *shell, const View *view) {
    switch (view->stage) {
    case STAGE_PLACING:
        return "Enter takes this one; arrows show others.";
    case STAGE_MOVING:
        if (view->offer != NO_MOVE) {
            return "Enter plays the move shown.";
        }
        return shell->mouse ? "Type or click a number." : "Type a number.";
    case STAGE_ROUTE:
    case STAGE_TRAPPED:
        return "Enter plays the move shown.";
    case STAGE_PAUSED:
        return "Paused. Enter goes on.";
    case STAGE_RIGHT:
        return "Enter goes on.";
    case STAGE_REPLAY:
        return "Left and Right step.";
    case STAGE_MOMENT:
        return "Enter goes on; or try a move.";
    case STAGE_WRONG:
        return "Enter tries again.";
    default:
        return "";
    }
}

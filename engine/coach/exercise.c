#include "coach/exercise.h"

#include "base/array.h"
#include "record/log_write.h"

#include <stdlib.h>
#include <string.h>

/* The log has no notes or variations, which could give the answer away. */
static char *log_so_far(const Game *game, const Record *players) {
    Cursor *copy = cursor_from_game(game);
    Buffer text = {0};
    if (!copy) {
        return NULL;
    }
    if (players) {
        for (Player colour = ORANGE; colour < NOBODY; colour++) {
            memcpy(copy->record->seats[colour].name, record_sitter(players, colour)->name,
                   NAME_SIZE);
        }
        memcpy(copy->record->date, players->date, sizeof players->date);
    }
    log_write(&text, copy->record);
    cursor_free(copy);
    return buffer_release(&text);
}

static void exercise_destroy(const Exercise *exercise) {
    free(exercise->log);
    free(exercise->key);
    free(exercise->task);
    free(exercise->moral);
}

bool exercises_add(Exercises *exercises, Exercise exercise, const Game *game,
                   const Record *players) {
    Exercise *items =
        array_reserve(exercises->items, &exercises->capacity, exercises->count + 1, sizeof *items);
    if (items) {
        exercises->items = items;
    }
    exercise.found = exercises->count;
    if (game) {
        exercise.player = game->position.turn;
        exercise.log = log_so_far(game, players);
    }
    if (!items || !exercise.log || !exercise.key ||
        (exercise.lesson > 0 && !(exercise.task && exercise.moral))) {
        exercise_destroy(&exercise);
        return false;
    }
    items[exercises->count++] = exercise;
    return true;
}

void exercises_destroy(Exercises *exercises) {
    while (exercises->count > 0) {
        exercise_destroy(&exercises->items[--exercises->count]);
    }
    free(exercises->items);
    *exercises = (Exercises){0};
}

void exercise_state_task(Buffer *out, const Exercise *exercise) {
    if (exercise->aim == AIM_WIN) {
        buffer_printf(out, "%s to win in %d turn%s.", player_name(exercise->player),
                      exercise->moves, plural(exercise->moves));
    } else {
        buffer_printf(out, "%s to find the only move that does not lose.",
                      player_name(exercise->player));
    }
}

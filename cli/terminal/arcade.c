#include "terminal/arcade.h"

#include "moves/placing_list.h"
#include "os/clock.h"
#include "os/memory.h"
#include "os/signals.h"
#include "os/xdg.h"
#include "record/log_write.h"
#include "store/progress.h"
#include "terminal/arcade_screen.h"
#include "words/narrate.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Even a paused game wakes now and then, in case a signal came just before it slept. */
enum { LONGEST_SLEEP = 1000 };

enum { MOST_QUEUED = 8 };

/* Keys are queued, one for each tick, so that two quick presses make a U-turn and not a crash. */
typedef struct {
    Direction heading; /* It is NO_DIRECTION for a lone head that has yet to move. */
    int count;
    Direction queued[MOST_QUEUED];
} Steering;

typedef enum { PHASE_READY, PHASE_RUNNING, PHASE_PAUSED, PHASE_OVER } Phase;

typedef struct {
    Cursor *cursor;
    Rng rng;
    Steering steering;
    Phase phase;
    int speed;
    int64_t clock_started;
    int64_t ticks; /* These are counted from then. */
    int score;
    int best;
    bool beat_best;
    char *last_log;
    Buffer trouble; /* The latest failure is shown on the screen, and again on leaving it. */
} Arcade;

static Direction steering_last(const Steering *steering) {
    return steering->count > 0 ? steering->queued[steering->count - 1] : steering->heading;
}

static void steering_press(Steering *steering, Direction direction) {
    const Direction last = steering_last(steering);
    const bool is_turn =
        last == NO_DIRECTION || (direction != last && direction != direction_opposite(last));
    if (is_turn && steering->count < MOST_QUEUED) {
        steering->queued[steering->count++] = direction;
    }
}

static Direction steering_next(Steering *steering) {
    if (steering->count > 0) {
        steering->heading = steering->queued[0];
        steering->count--;
        memmove(steering->queued, steering->queued + 1,
                (size_t)steering->count * sizeof(Direction));
    }
    return steering->heading;
}

static void begin_run(Arcade *arcade) {
    const Game *game = &arcade->cursor->game;
    MoveEffect effect;
    if (position_placing(&game->position)) {
        cursor_play(arcade->cursor, placings_random(&game->position, &arcade->rng), &effect);
    }
    const Direction back = game->position.snakes[ORANGE].back;
    arcade->steering =
        (Steering){.heading = back == NO_DIRECTION ? back : direction_opposite(back)};
    arcade->phase = game_over(game) ? PHASE_OVER : PHASE_READY;
    arcade->score = 0;
    arcade->beat_best = false;
    write_today(arcade->cursor->record->date, sizeof arcade->cursor->record->date);
}

static void note_trouble(Arcade *arcade, const char *what, const char *why) {
    buffer_clear(&arcade->trouble);
    buffer_printf(&arcade->trouble, "%s: %s", what, why);
}

static void end_run(Arcade *arcade) {
    const bool ended = arcade->phase == PHASE_OVER;
    arcade->phase = PHASE_OVER;
    if (ended || game_moves_made(&arcade->cursor->game) == 0) {
        return;
    }
    char *path = state_new_path("arcade", ".slither");
    const int error = path ? log_save(arcade->cursor->record, path) : errno;
    if (error == 0) {
        free(arcade->last_log);
        arcade->last_log = path;
    } else {
        note_trouble(arcade, "cannot save the run", strerror(error));
        free(path);
    }
    arcade->beat_best = arcade->score > arcade->best;
    if (arcade->beat_best) {
        arcade->best = arcade->score;
        Buffer why = {0};
        if (!scores_record(&why, game_rules(&arcade->cursor->game), arcade->score)) {
            note_trouble(arcade, "cannot keep the high score", whole_text(&why));
        }
        buffer_destroy(&why);
    }
}

/* Where the rules refuse the step, as edges that block do, the snake waits for another key. */
static void tick(Arcade *arcade) {
    const Game *game = &arcade->cursor->game;
    const Direction before = arcade->steering.heading;
    const Move move = move_then(move_of_kind(MOVE_STEPS), steering_next(&arcade->steering));
    MoveEffect effect;
    if (cursor_play(arcade->cursor, move, &effect)) {
        arcade->score += effect.gained;
    } else {
        arcade->steering.heading = before;
    }
    if (game_over(game)) {
        end_run(arcade);
    }
}

static void start_clock(Arcade *arcade) {
    arcade->phase = PHASE_RUNNING;
    arcade->clock_started = milliseconds_now();
    arcade->ticks = 0;
}

static void pause_run(Arcade *arcade) {
    if (arcade->phase == PHASE_RUNNING) {
        arcade->phase = PHASE_PAUSED;
    }
}

static Direction direction_of(Input input) {
    static const Input clockwise[DIRECTIONS] = {INPUT_UP, INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT};
    Direction direction = 0;
    while (direction < DIRECTIONS && clockwise[direction] != input) {
        direction++;
    }
    return direction;
}

static void obey(Arcade *arcade, Input input) {
    const bool waiting = arcade->phase == PHASE_READY || arcade->phase == PHASE_PAUSED;
    if (input == INPUT_RESTART) {
        end_run(arcade);
        cursor_restart(arcade->cursor, rng_next(&arcade->rng));
        begin_run(arcade);
    } else if (input == INPUT_PAUSE && !waiting) {
        pause_run(arcade);
    } else if ((input == INPUT_PAUSE || direction_of(input) != NO_DIRECTION) &&
               arcade->phase != PHASE_OVER) {
        if (input != INPUT_PAUSE) {
            steering_press(&arcade->steering, direction_of(input));
        }
        if (waiting && steering_last(&arcade->steering) != NO_DIRECTION) {
            start_clock(arcade);
        }
    }
}

static bool draw(const Arcade *arcade, Screen *screen) {
    static const char *const advice[] = {
        [PHASE_READY] = "Arrows or WASD to start.  Q quits",
        [PHASE_RUNNING] = "P pauses  R restarts  Q quits",
        [PHASE_PAUSED] = "Paused.  P goes on  Q quits",
        [PHASE_OVER] = "R plays again  Q quits",
    };
    Buffer status = {0};
    Buffer message = {0};
    buffer_printf(&status, "Score %d   Best %d", arcade->score,
                  max_int(arcade->best, arcade->score));
    if (arcade->beat_best) {
        buffer_add(&status, ", a new record!");
    }
    if (arcade->trouble.length > 0) {
        buffer_add(&message, whole_text(&arcade->trouble));
    } else if (game_over(&arcade->cursor->game)) {
        narrate_result(&message, &arcade->cursor->game, &COLOUR_NAMES);
    } else if (game_rules(&arcade->cursor->game)->board.grid == GRID_DIAMOND) {
        buffer_add(&message, "Up is ne, right se, down sw, left nw.");
    } else if (game_rules(&arcade->cursor->game)->settings.board.edges == EDGES_WRAP) {
        buffer_add(&message, "The edges wrap round.");
    }
    Scene scene;
    scene_init(&scene, arcade->cursor);
    const bool fits = screen_draw(screen, &scene, whole_text(&status), advice[arcade->phase],
                                  whole_text(&message));
    buffer_destroy(&status);
    buffer_destroy(&message);
    return fits;
}

/* Ticks are counted from the start of the clock, so that keys neither hasten nor delay them. */
static int until_tick(const Arcade *arcade) {
    return (int)(arcade->clock_started + (arcade->ticks + 1) * 1000 / arcade->speed -
                 milliseconds_now());
}

static void play(Arcade *arcade, Screen *screen) {
    for (Input input = INPUT_NONE; input != INPUT_QUIT && !*signal_flag(SIGINT);) {
        if (signal_take(SIGTSTP)) {
            screen_suspend();
            pause_run(arcade);
        }
        if (arcade->phase == PHASE_RUNNING && until_tick(arcade) <= 0) {
            arcade->ticks++;
            if (until_tick(arcade) <= 0) {
                start_clock(arcade); /* After a stall, the snake does not rush to catch up. */
            }
            tick(arcade);
        }
        const bool fits = draw(arcade, screen);
        if (!fits) {
            pause_run(arcade);
        }
        input = screen_wait(arcade->phase == PHASE_RUNNING ? max_int(until_tick(arcade), 0)
                                                           : LONGEST_SLEEP);
        if (fits) {
            obey(arcade, input);
        }
    }
    end_run(arcade);
}

Status arcade_run(Cursor *cursor, const TerminalStyle *style, int speed) {
    Arcade arcade = {.cursor = cursor, .rng = rng_stream(cursor->game.seed, 0), .speed = speed};
    signal_catch(SIGINT);
    signal_catch(SIGTSTP);
    signals_catch_endings();
    Screen *screen = screen_open(style);
    if (!screen) {
        return say_failure("the terminal named by TERM is unknown here; try TERM=xterm");
    }
    arcade.best = scores_best(game_rules(&cursor->game));
    begin_run(&arcade);
    play(&arcade, screen);
    screen_close(screen);
    signal_forget_ending();

    printf("Score %d, best %d.\n", arcade.score, arcade.best);
    if (arcade.last_log) {
        print_clean_line(stdout, "To watch the last run: slither replay %s", arcade.last_log);
    }
    Status status = STATUS_DONE;
    if (arcade.trouble.length > 0) {
        status = say_failure("%s", whole_text(&arcade.trouble));
    }
    free(arcade.last_log);
    buffer_destroy(&arcade.trouble);
    return status;
}

#include "coach/idea.h"

#include "play/rings.h"
#include "play/turn.h"
#include "words/narrate.h"

enum { MOST_NAMED = 3, SOON = 3 };

/* The obstacles are what stops a snake's moves. Segments are listed by their owner. */
typedef struct {
    int counts[PLAYERS];
    Space spaces[PLAYERS][MOST_NAMED];
    int first_free[PLAYERS]; /* The owner needs this many moves to free one of them. */
    bool ring;
    bool edge;
} Obstacles;

static void add_segment(Obstacles *found, const Position *position, Player owner, Space space) {
    int at = 0;
    while (at < found->counts[owner] && found->spaces[owner][at] != space) {
        at++;
    }
    if (at == found->counts[owner] && at < MOST_NAMED) {
        const int moves = moves_until_free(
            position, owner, position->snakes[owner].newest - position->visited[space][owner]);
        found->spaces[owner][found->counts[owner]++] = space;
        if (at == 0 || moves < found->first_free[owner]) {
            found->first_free[owner] = moves;
        }
    }
}

static void add_obstacle(Obstacles *found, const Position *position, const MoveEffect *effect) {
    const bool hits_a_snake = effect->ending == ENDING_CONTACT || effect->ending == ENDING_SELF;
    const Space space = hits_a_snake ? effect->snake.head : effect->obstacle;
    if (effect->refusal == REFUSAL_WALL || effect->refusal == REFUSAL_OFF_BOARD ||
        effect->ending == ENDING_EDGE) {
        const bool ring = space != NOWHERE && space_is_closed(position, space);
        found->ring |= ring;
        found->edge |= !ring;
    } else if (space != NOWHERE && effect->refusal != REFUSAL_REVERSE &&
               effect->refusal != REFUSAL_SPENT) {
        const bool hits_other =
            effect->ending == ENDING_CONTACT || effect->refusal == REFUSAL_OTHER_HEAD;
        const Player owner = hits_other ? opponent(position->turn) : position->turn;
        /* Under rules where a touch from beside counts, the segment is on a neighbouring space. */
        Space held = space;
        for (Direction side = 0; side < DIRECTIONS && !position_covers(position, owner, held);
             side++) {
            held = position->rules->board.next[space][side];
        }
        if (position_covers(position, owner, held)) {
            add_segment(found, position, owner, held);
        }
    }
}

static void try_each_step(Obstacles *found, const Position *position, Move so_far) {
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        MoveEffect effect;
        const Move move = move_then(so_far, direction);
        effect_of(&effect, position, move);
        if (effect.refusal == REFUSAL_STEP_COUNT &&
            move_count(move) < position->in_force->move.steps.high) {
            try_each_step(found, position, move);
        } else {
            add_obstacle(found, position, &effect);
        }
    }
}

static void write_segments(Buffer *out, const Obstacles *found, const Position *position,
                           Player owner, const Names *names) {
    const int moves = found->first_free[owner];
    buffer_printf(out, "%s's ", names->of[owner]);
    if (owner == position->turn) {
        buffer_add(out, "own ");
    }
    buffer_add(out, "body lies on ");
    for (int i = 0; i < found->counts[owner]; i++) {
        buffer_add_separator(out, i, found->counts[owner], "and");
        buffer_add(out, space_name(&position->rules->board, found->spaces[owner][i]).text);
    }
    if (moves <= SOON) {
        buffer_printf(out, " for %d more turn%s", moves, plural(moves));
    }
}

static void write_obstacles(Buffer *out, const Obstacles *found, const Position *position,
                            const Names *names) {
    const Player owners[PLAYERS] = {opponent(position->turn), position->turn};
    const char *separator = ": ";
    for (int i = 0; i < PLAYERS; i++) {
        if (found->counts[owners[i]] > 0) {
            buffer_add(out, separator);
            write_segments(out, found, position, owners[i], names);
            separator = "; ";
        }
    }
    if (found->ring) {
        buffer_printf(out, "%sthe closed ring bars the way", separator);
    } else if (found->edge && found->counts[ORANGE] + found->counts[BLUE] == 0) {
        buffer_add(out, ": the edge bars the way");
    }
}

/* Plays the line, but takes back a last move that lost. That move's effect is left in `last`. */
static bool play_to_the_end(Game *game, const Line *line, MoveEffect *reply, MoveEffect *last) {
    for (int i = 0; i < line->length && !game_over(game); i++) {
        if (!game_play(game, line->moves[i], last)) {
            return false;
        }
        if (i == 1) {
            *reply = *last;
        }
    }
    if (effect_loses(last) && move_slides(last->move)) {
        game_undo(game);
    }
    return true;
}

static void write_end(Buffer *out, const Game *end, const MoveEffect *last, const Names *names) {
    const Position *position = &end->position;
    const char *loser = names->of[position->turn];
    Obstacles found = {0};
    if (effect_wins(last) || last->ending == ENDING_STARVED) {
        buffer_printf(out, "%s ", names->of[last->mover]);
        narrate_move(out, position->rules, last, names);
    } else if (legal_moves_sound(&end->legal) == 0) {
        buffer_printf(
            out, "%s is shut in on %s", loser,
            space_name(&position->rules->board, position_head(position, position->turn)).text);
        try_each_step(&found, position, move_of_kind(MOVE_STEPS));
    } else if (ending_is_crash(last->ending)) {
        buffer_printf(out, "%s crashes", loser);
        add_obstacle(&found, position, last);
    } else {
        buffer_add(out, "the end is forced");
    }
    write_obstacles(out, &found, position, names);
}

void idea_explain(Buffer *out, const Game *game, const Line *line, const Names *names) {
    const Rules *rules = game_rules(game);
    Game end = {0};
    MoveEffect reply = {0};
    MoveEffect last = {0};
    if (!game_init_copy(&end, game) || !play_to_the_end(&end, line, &reply, &last)) {
        out->failed = true;
        game_destroy(&end);
        return;
    }
    const int plies = game_ply(&end) - game_ply(game);
    const bool has_reply = plies > 2 || (plies == 2 && !effect_wins(&last));
    if (has_reply && !rules_solo(rules)) {
        buffer_printf(out, "%s answers at %s, and ", names->of[reply.mover],
                      space_name(&rules->board, reply.snake.head).text);
    }
    if (plies / rules->settings.setup.players > 1) {
        buffer_printf(out, "%d turns later ", plies / rules->settings.setup.players);
    }
    write_end(out, &end, &last, names);
    game_destroy(&end);
}

#include "coach/idea.h"

#include "notation/move_text.h"
#include "play/rings.h"
#include "play/turn.h"
#include "words/narrate.h"

enum { MOST_NAMED = 3, SOON = 3 };

/* What stops a snake's moves. */
typedef struct {
    int counts[PLAYERS]; /* by whose segments they are */
    Space spaces[PLAYERS][MOST_NAMED];
    int first_free[PLAYERS]; /* in its owner's moves */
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
        found->first_free[owner] = at == 0 ? moves : min_int(found->first_free[owner], moves);
    }
}

static void add_obstacle(Obstacles *found, const Position *position, const MoveEffect *effect) {
    const Player other = opponent(position->turn);
    const bool hits_a_snake = effect->ending == ENDING_CONTACT || effect->ending == ENDING_SELF;
    const Space space = hits_a_snake ? effect->snake.head : effect->obstacle;
    if (effect->refusal == REFUSAL_WALL || effect->refusal == REFUSAL_OFF_BOARD ||
        effect->ending == ENDING_EDGE) {
        const bool ring = space != NOWHERE && space_is_closed(position, space);
        found->ring |= ring;
        found->edge |= !ring;
    } else if (space != NOWHERE && effect->refusal != REFUSAL_REVERSE &&
               effect->refusal != REFUSAL_SPENT) {
        const Player owner =
            effect->ending == ENDING_CONTACT || effect->refusal == REFUSAL_OTHER_HEAD
                ? other
                : position->turn;
        Space held = space;
        for (Direction side = 0; side < DIRECTIONS && !position_covers(position, owner, held);
             side++) {
            held = position->rules->board.next[space][side]; /* where touching beside counts */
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
                           Player owner) {
    const int moves = found->first_free[owner];
    buffer_printf(out, "%s's %s%s on ", player_name(owner), owner == position->turn ? "own " : "",
                  moves <= SOON && found->counts[owner] == 1 ? "tail stays" : "body lies");
    for (int i = 0; i < found->counts[owner]; i++) {
        buffer_add_separator(out, i, found->counts[owner], "and");
        buffer_add(out, space_name(&position->rules->board, found->spaces[owner][i]).text);
    }
    if (moves <= SOON) {
        buffer_printf(out, " for %d more turn%s", moves, plural(moves));
    }
}

static void write_obstacles(Buffer *out, const Obstacles *found, const Position *position) {
    const char *joint = ": ";
    for (int own = 0; own <= 1; own++) {
        const Player owner = own ? position->turn : opponent(position->turn);
        if (found->counts[owner] > 0) {
            buffer_add(out, joint);
            write_segments(out, found, position, owner);
            joint = "; ";
        }
    }
    if (found->ring || (found->edge && found->counts[ORANGE] + found->counts[BLUE] == 0)) {
        buffer_printf(out, "%s%s", joint,
                      found->ring ? "the closed ring bars the way" : "the edge bars the way");
    }
}

/* Plays the line on a copy, and takes back a last move that lost, leaving its effect. It adds
 * to `bitten` the segments that each player loses to bites. */
static bool play_to_the_end(Game *copy, const Game *game, const Move *line, int length,
                            MoveEffect *last, int bitten[PLAYERS]) {
    bool ok = game_init_copy(copy, game);
    for (int i = 0; ok && i < length && !game_over(copy); i++) {
        ok = game_play(copy, line[i], last);
        if (ok) {
            bitten[opponent(last->mover)] += last->bitten;
        }
    }
    if (ok && effect_loses(last) && move_slides(last->move)) {
        game_undo(copy);
    }
    return ok;
}

static void write_end(Buffer *out, const Game *end, const MoveEffect *last) {
    const Position *position = &end->position;
    const Board *board = &position->rules->board;
    Obstacles found = {0};
    if (effect_wins(last) || last->ending == ENDING_STARVED) {
        buffer_printf(out, "%s ", player_name(last->mover));
        narrate_move(out, position->rules, last);
    } else if (legal_moves_sound(&end->legal) == 0 &&
               (!game_over(end) || end->result.ending == ENDING_TRAPPED)) {
        buffer_printf(out, "%s is shut in on %s", player_name(position->turn),
                      space_name(board, position_head(position, position->turn)).text);
        try_each_step(&found, position, move_of_kind(MOVE_STEPS));
    } else if (ending_is_crash(last->ending)) {
        buffer_printf(out, "%s crashes", player_name(position->turn));
        add_obstacle(&found, position, last);
    } else if (ending_is_stop(end->result.ending)) {
        buffer_printf(out, "the game stops, with lengths of %d and %d",
                      position->snakes[ORANGE].length, position->snakes[BLUE].length);
    } else {
        buffer_printf(out, "%s gives up", player_name(last->mover));
    }
    write_obstacles(out, &found, position);
}

void idea_explain(Buffer *out, const Game *game, const Move *line, int length) {
    Game end = {0};
    MoveEffect last = {0};
    int lost_to_bites[PLAYERS] = {0};
    if (play_to_the_end(&end, game, line, length, &last, lost_to_bites)) {
        const int turns =
            (game_ply(&end) - game_ply(game)) / game_rules(game)->settings.setup.players;
        if (game_ply(&end) > game_ply(game) + 1 + effect_wins(&last) &&
            !rules_solo(game_rules(game))) {
            const Player loser = effect_wins(&last) ? opponent(last.mover) : end.position.turn;
            const int bitten = loser == game->position.turn ? lost_to_bites[loser] : 0;
            buffer_printf(out, "%s answers %s", player_name(opponent(game->position.turn)),
                          move_text(&game_rules(game)->board, line[1]).text);
            buffer_printf(out, bitten > 0 ? ", goes on to bite off %d in all, and " : ", and ",
                          bitten);
        }
        buffer_printf(out, turns > 1 ? "%d turns later " : "", turns);
        write_end(out, &end, &last);
    } else {
        out->failed = true;
    }
    game_destroy(&end);
}

Space idea_last_space(const Game *game, const Move *line, int length) {
    Game end = {0};
    MoveEffect last = {0};
    const Space space = !play_to_the_end(&end, game, line, length, &last, (int[PLAYERS]){0})
                            ? position_head(&game->position, game->position.turn)
                        : effect_wins(&last) ? last.snake.head
                                             : position_head(&end.position, end.position.turn);
    game_destroy(&end);
    return space;
}

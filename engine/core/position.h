/* Where the snakes and the food are. It knows how bodies are stored, and no rule of play. */
#ifndef CORE_POSITION_H
#define CORE_POSITION_H

#include "core/rng.h"
#include "core/rules.h"
#include "core/util.h"

/*
 * All that is on one space, so that one load and one mask answer "is anything here that
 * matters?". The low bits are four counters: for each player, the segments on the space, and the
 * segments that a head on the space would touch.
 */
typedef uint64_t Cell;

enum { CELL_COUNTER_BITS = 12 };

#define CELL_COUNTER ((UINT64_C(1) << CELL_COUNTER_BITS) - 1)
#define CELL_PELLET (UINT64_C(1) << 48)
#define CELL_ORB (UINT64_C(1) << 49)
#define CELL_GROWTH (UINT64_C(1) << 50)
#define CELL_WALL (UINT64_C(1) << 51)
#define CELL_OPEN (UINT64_C(1) << 52) /* on every space but a wall */
#define CELL_NOURISHING (CELL_PELLET | CELL_ORB | CELL_GROWTH)

/*
 * A body is the last `span` entries of its player's trail. The other `length - span` segments are
 * stacked on the tail, which therefore stands still until the span has caught up.
 */
typedef struct {
    uint64_t shape; /* the sum of space_key * order_key over the span: a hash that knows order */
    uint64_t spent; /* a bit for each growth space that would not pay */
    int newest;     /* the head's index in the trail */
    int span;
    int length; /* 0 until placed */
    int hunger;
    Direction back; /* from the head to the second segment; NO_DIRECTION for a lone head */
    Space head;     /* NOWHERE until placed */
} Snake;

typedef struct {
    const Rules *rules;
    Snake snakes[PLAYERS];
    Player turn;
    Space orb;
    int pellets;
    uint64_t pellet_key;
    Cell cells[BLANK + 1]; /* NOWHERE is a wall, and BLANK holds nothing at all */
    Space trails[PLAYERS][TRAIL_SIZE];
} Position;

/* The board with no snake or food on it. */
void position_clear(Position *position, const Rules *rules);

/* As assignment does, but only as much of the arrays as is in use. */
void position_copy(Position *to, const Position *from);

/* Puts down a snake that is not on the board, head first. */
void position_lay(Position *position, Player player, const Space *spaces, int length);

/* Adds a pellet where there is none, or takes away the one that is there. */
void position_toggle_pellet(Position *position, Space space);
void position_move_orb(Position *position, Space to);

/* The same position in the sense of the repetition rule. */
bool position_equal(const Position *a, const Position *b);

static inline Cell cell_body(Player player) {
    return CELL_COUNTER << (CELL_COUNTER_BITS * player);
}

static inline Cell cell_reach(Player player) {
    return cell_body(player) << (CELL_COUNTER_BITS * PLAYERS);
}

/* A stack on the tail counts once. */
static inline int cell_segments(Cell cell, Player player) {
    return (int)(cell >> (CELL_COUNTER_BITS * player) & CELL_COUNTER);
}

static inline int cell_touched(Cell cell, Player player) {
    return cell_segments(cell >> (CELL_COUNTER_BITS * PLAYERS), player);
}

static inline bool cell_is_free(Cell cell) {
    return (cell & ~(cell_reach(ORANGE) | cell_reach(BLUE))) == CELL_OPEN;
}

static inline int trail_index(int index) {
    return (int)((unsigned)index % TRAIL_SIZE);
}

/* Segment 0 is the head. */
static inline Space position_segment(const Position *position, Player player, int segment) {
    const Snake *snake = &position->snakes[player];
    return position->trails[player][trail_index(snake->newest - min_int(segment, snake->span - 1))];
}

static inline Space position_head(const Position *position, Player player) {
    return position->snakes[player].head;
}

static inline bool position_placing(const Position *position) {
    return position->snakes[position->turn].length == 0;
}

static inline bool snake_has_spent(const Snake *snake, int area) {
    return area != NO_AREA && (snake->spent >> area & 1) != 0;
}

/* What the food or growth space there would pay the player now. */
static inline int position_worth(const Position *position, Player player, Space space) {
    const Rules *rules = position->rules;
    const Cell cell = position->cells[space];
    if (cell & CELL_GROWTH) {
        const int area = rules->area[space];
        return snake_has_spent(&position->snakes[player], area) ? 0 : rules->area_amount[area];
    }
    return cell & CELL_ORB ? rules->settings.food.runaway : (cell & CELL_PELLET) != 0;
}

/*
 * Counts a segment into the cells (change = 1) or out of them (change = -1). `beside` is
 * rules_touch_beside, passed in so that a caller can have a copy of its code for either answer.
 */
ALWAYS_INLINE void position_count_segment(Position *position, Player player, Space space,
                                          int change, bool beside) {
    const Cell body = (Cell)change << (CELL_COUNTER_BITS * player);
    const Cell reach = body << (CELL_COUNTER_BITS * PLAYERS);
    position->cells[space] += body + reach;
    if (beside) {
        for (Direction direction = 0; direction < DIRECTIONS; direction++) {
            position->cells[position->rules->board.next[space][direction]] += reach;
        }
    }
}

/* `snake` is the player's own, or a copy that the caller stores when it has done. */
ALWAYS_INLINE void position_push_head(Position *position, Player player, Snake *snake, Space space,
                                      bool beside) {
    const Rules *rules = position->rules;
    snake->newest = trail_index(snake->newest + 1);
    snake->span++;
    snake->head = space;
    snake->shape = snake->shape * rules->order_key[1] + rules->space_key[space];
    position->trails[player][snake->newest] = space;
    position_count_segment(position, player, space, 1, beside);
}

ALWAYS_INLINE Space position_pop_tail(Position *position, Player player, Snake *snake,
                                      bool beside) {
    const Rules *rules = position->rules;
    snake->span--;
    const Space space = position->trails[player][trail_index(snake->newest - snake->span)];
    snake->shape -= rules->space_key[space] * rules->order_key[snake->span];
    position_count_segment(position, player, space, -1, beside);
    return space;
}

static inline uint64_t snake_key(const Snake *snake) {
    const uint64_t counts = (uint64_t)snake->length << 16 | (uint64_t)snake->hunger;
    return snake->shape + counts * UINT64_C(0xD1342543DE82EF95) +
           snake->spent * UINT64_C(0xAF251AF3B0F025B5);
}

static inline uint64_t position_key(const Position *position) {
    const uint64_t rest =
        position->pellet_key + 3 * position->rules->space_key[position->orb] + position->turn;
    return scramble(snake_key(&position->snakes[ORANGE]) + rest) +
           snake_key(&position->snakes[BLUE]);
}

#endif

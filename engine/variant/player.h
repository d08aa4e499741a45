/* The two colours. Who sits behind one, a person or a bot, is no concern of the rules. */
#ifndef VARIANT_PLAYER_H
#define VARIANT_PLAYER_H

typedef enum { ORANGE, BLUE, NOBODY } Player;

enum { PLAYERS = 2 };

_Static_assert(ORANGE == 0 && BLUE == 1, "a player indexes arrays, and one bit flips it");

static inline const char *player_name(Player player) {
    return player == ORANGE ? "Orange" : "Blue";
}

static inline const char *player_word(Player player) {
    return player == ORANGE ? "orange" : "blue";
}

static inline Player opponent(Player player) {
    return player ^ BLUE;
}

#endif

/* How a game is lost, in words that name the spaces. */
#ifndef COACH_IDEA_H
#define COACH_IDEA_H

#include "game/game.h"

/* The line leads from the game's position to its end. Adds a clause: "Blue answers se se, and ...".
 */
void idea_explain(Buffer *out, const Game *game, const Move *line, int length);

/* Where that end comes. */
Space idea_last_space(const Game *game, const Move *line, int length);

#endif

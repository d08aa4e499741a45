/* Writes a position, its board and its rules as JSON, which is all that an outside bot needs. */
#ifndef JSON_POSITION_JSON_H
#define JSON_POSITION_JSON_H

#include "game/game.h"

#include <jansson.h>

json_t *position_json(const Game *game);

/* Adds all the position's members but the board to the object. */
void position_put(json_t *object, const Game *game);

json_t *board_json(const Rules *rules);

/* Returns every setting, by its dotted name. */
json_t *settings_json(const Settings *settings);

#endif

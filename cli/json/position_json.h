/* A position, its board and its rules as JSON: all that a program needs to play without the rules.
 */
#ifndef JSON_POSITION_JSON_H
#define JSON_POSITION_JSON_H

#include "game/game.h"

#include <jansson.h>

json_t *position_json(const Game *game);

/* All its members but the board. */
void position_put(json_t *object, const Game *game);

json_t *board_json(const Rules *rules);

/* Every setting, by its dotted name. */
json_t *settings_json(const Settings *settings);

#endif

#include "variant/idle_settings.h"

#include "base/util.h"

#include <stddef.h>

const char *key_idle_reason(const Settings *settings, Key key) {
    const bool solo = settings->setup.players == 1;
    const bool no_areas = settings->growth.spaces.count == 0;
    const bool no_food = !settings_have_pellets(settings) && settings->food.runaway == 0;
    const struct {
        bool idle;
        const char *reason;
        Key keys[8];
    } cases[] = {
        {settings->setup.orange.count > 0,
         "the starts are fixed",
         {KEY_SETUP_LENGTH, KEY_SETUP_EDGE, KEY_SETUP_SWAP, KEY_NONE}},
        {settings->dash.steps == 0,
         "dash.steps is 0",
         {KEY_DASH_COST, KEY_DASH_MIN_LENGTH, KEY_DASH_DIRECTION, KEY_DASH_DROP, KEY_DASH_REST,
          KEY_NONE}},
        {settings->dash.cost == 0, "dash.cost is 0", {KEY_DASH_DROP, KEY_NONE}},
        {no_areas,
         "there are no growth spaces",
         {KEY_GROWTH_REVISIT, KEY_GROWTH_SPENT, KEY_GROWTH_SHARED, KEY_NONE}},
        {settings->growth.revisit == REVISIT_ALWAYS,
         "growth.revisit is always",
         {KEY_GROWTH_SPENT, KEY_GROWTH_SHARED, KEY_NONE}},
        {no_areas && no_food,
         "nothing can grow",
         {KEY_GROWTH_MAX_LENGTH, KEY_END_TARGET_LENGTH, KEY_NONE}},
        {solo,
         "there is one player",
         {KEY_CONTACT_TOUCH, KEY_CONTACT_HEAD_ON, KEY_CONTACT_TIE, KEY_END_TIEBREAK, KEY_SETUP_SWAP,
          KEY_SETUP_BLUE_BONUS, KEY_GROWTH_SHARED, KEY_NONE}},
        {settings->contact.head_on == HEAD_ON_MOVER,
         "contact.head_on is mover",
         {KEY_CONTACT_TIE, KEY_NONE}},
        {settings->contact.head_on == HEAD_ON_BLOCK,
         "contact.head_on is block",
         {KEY_CONTACT_TIE, KEY_NONE}},
        {settings->end.repetition + settings->end.turn_limit == 0,
         "end.repetition and end.turn_limit are both off",
         {KEY_END_TIEBREAK, KEY_NONE}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (const Key *idle = cases[i].keys; cases[i].idle && *idle != KEY_NONE; idle++) {
            if (*idle == key) {
                return cases[i].reason;
            }
        }
    }
    return NULL;
}

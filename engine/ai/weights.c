#include "ai/weights.h"

#include "variant/values.h"

typedef enum { ALONE, DUELLING, HUNTING, RACING, SQUEEZING, STARVING, CORNERING } Style;

/* Those for two players were chosen by matches on variants of each kind. */
/* clang-format off */
static const Tuning tunings[] = {
    /*           space length near growth mobil. room centre dash hunger lead chase prey tempo */
    [ALONE]     = {{400,  500,   0,    8,    0,    0,    0,    0,    0,    0,   0,   0,   0},   0,   0},
    [DUELLING]  = {{ 10,   90, 220,  160,   20,   32,   -6,   12,    0,   50,  14,   6, 104}, 260,  30},
    [HUNTING]   = {{  5,   49, 332,   72,   39,   53,   36,   20,    7,  157,  14,  10, 127}, 273,  30},
    [RACING]    = {{ 20,   35, 168,   34,    9,   30,   62,  -39,   11,    0,   0,   0,  65}, 130, 130},
    [SQUEEZING] = {{ 18,  -38,  11,   10,   29,   20,   64,  142,   23,    0,   0,   0,  30},  27,  27},
    [STARVING]  = {{ 14,  160,   0,   24,    8,   22,   15,    0,   18,    0,   0,   0,  60}, 130, 130},
    [CORNERING] = {{ 18,   23,  -8,   12,    8,   22,   19,   45,    0,    0,   0,   0,  73},  68,  68},
};
/* clang-format on */

static Style style_of(const Settings *settings) {
    if (settings->setup.players == 1) {
        return ALONE;
    }
    if (settings->contact.head_on == HEAD_ON_SHORTER) {
        return settings->move.self == SELF_PASS && settings->move.steps.high == 2 ? DUELLING
                                                                                  : HUNTING;
    }
    if (setting_most(settings, KEY_END_TARGET_LENGTH) > 0 ||
        settings->end.tiebreak == TIEBREAK_LONGER) {
        return RACING;
    }
    if (body_is_solid(settings->move.self)) {
        return SQUEEZING;
    }
    return setting_most(settings, KEY_END_HUNGER) > 0 ? STARVING : CORNERING;
}

const Tuning *tuning_for(const Settings *settings) {
    return &tunings[style_of(settings)];
}

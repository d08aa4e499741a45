#include "variant/traits.h"

#include "variant/keys.h"
#include "variant/values.h"

const char *key_idle_reason(const Settings *settings, Key key) {
    const bool areas = settings->growth.spaces.count > 0;
    const bool food = settings_have_pellets(settings) || settings->food.runaway > 0;
    const bool bites = setting_most(settings, KEY_CONTACT_BITE) > 0 && settings->setup.players == 2;
    const struct {
        unsigned need;
        bool met;
        const char *otherwise;
    } needs[] = {
        {NEEDS_PLACING, settings->setup.orange.count == 0, "the starts are fixed"},
        {NEEDS_DASH, setting_most(settings, KEY_DASH_STEPS) > 0, "dash.steps is 0"},
        {NEEDS_DASH_COST, setting_most(settings, KEY_DASH_COST) > 0, "dash.cost is 0"},
        {NEEDS_AREAS, areas, "there are no growth spaces"},
        {NEEDS_SPENDING, settings->growth.revisit != REVISIT_ALWAYS, "growth.revisit is always"},
        {NEEDS_GROWTH, areas || food || bites, "nothing can grow"},
        {NEEDS_TWO, settings->setup.players == 2, "there is one player"},
        {NEEDS_HEAD_ON, settings->contact.head_on != HEAD_ON_MOVER, "contact.head_on is mover"},
        {NEEDS_HEAD_ON, settings->contact.head_on != HEAD_ON_BLOCK, "contact.head_on is block"},
        {NEEDS_STOP, settings->end.repetition + settings->end.turn_limit > 0,
         "end.repetition and end.turn_limit are both off"},
    };
    for (int i = 0; i < COUNT_OF(needs); i++) {
        if (key_info(key)->needs & needs[i].need && !needs[i].met) {
            return needs[i].otherwise;
        }
    }
    return NULL;
}

Traits traits_of(const Settings *settings) {
    const bool solo = settings->setup.players == 1;
    const bool has_clauses = settings->clause_count > 0;
    unsigned kept = has_clauses ? ROUTE_TABLES : ALL_SHORTCUTS;
    unsigned brought = has_clauses ? SIDE_EFFECTS : 0;
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (!setting_is_classic(settings, key) && !key_idle_reason(settings, key)) {
            kept &= key_info(key)->keeps;
            brought |= key_info(key)->brings;
        }
    }
    const bool heads_are_caught = !solo && settings->contact.head_on == HEAD_ON_SHORTER;
    return (Traits){
        .route_tables = kept & ROUTE_TABLES,
        .safe_loops = kept & (solo ? LONE_SAFE_LOOPS : SAFE_LOOPS) && !heads_are_caught,
        .side_effects = brought & (SIDE_EFFECTS | READS_PLY),
        .reads_ply = brought & READS_PLY,
        .chance = brought & CHANCE,
    };
}

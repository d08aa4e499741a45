#include "report/balance_shards.h"

#include "game/compile.h"
#include "os/memory.h"
#include "json/json.h"

enum { MOST_CLUB_GAMES = 1000000 };

static json_t *club_json(const Club *club) {
    const Openings *openings = &club->openings;
    json_t *tallies = json_array();
    json_t *pairings = json_array();
    for (int strength = 0; strength < STRENGTHS; strength++) {
        for (StartKind start = 0; start < START_KINDS; start++) {
            const Tally tally = club->tallies[strength][start];
            json_array_append_new(
                tallies, json_pack("[iii]", tally.games, tally.half_points, tally.undecided));
        }
    }
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        for (int blue = 0; blue < openings->counts[BLUE]; blue++) {
            json_array_append_new(pairings, json_pack("[ff]", openings->games[orange][blue],
                                                      openings->points[orange][blue]));
        }
    }
    return json_pack("{si si so so}", "games", club->games, "weak_nets", club->weak_nets, "tallies",
                     tallies, "openings", pairings);
}

void balance_shard_write(FILE *out, const Balance *balance, const Rules *rules, Shard shard) {
    const BalancePlan plan = balance->plan;
    ShardWriter writer;
    Buffer lines = {0};
    shard_writer_init(&writer, out, shard,
                      json_pack("{ss so si sf so}", "command", "balance", "seed",
                                seed_json(plan.seed), "strength", plan.nodes, "effort", plan.effort,
                                "rules", shard_rules_json(rules)));
    for (int club = shard.index; club < balance->club_count; club += shard.count) {
        json_t *line = shard_line(&writer);
        json_object_set_new(line, "club", json_integer(club));
        json_object_update_new(line, club_json(&balance->clubs[club]));
        write_json(&lines, line);
        buffer_add(&lines, "\n");
    }
    shard_write(&writer, &lines);
    shard_writer_finish(&writer);
    buffer_destroy(&lines);
}

static bool begin(void *context, json_t *described, int shard_count) {
    BalanceRun *run = context;
    BalancePlan plan = {0};
    Rules *plain = shard_rules(described);
    (void)shard_count;
    if (!plain) {
        return false;
    }
    run->rules = must_have(rules_copy(plain)); /* Unlike `plain`, a copy has route tables. */
    rules_free(plain);
    if (rules_solo(run->rules) ||
        json_unpack(described, "{si sF}", "strength", &plan.nodes, "effort", &plan.effort) != 0 ||
        plan.nodes < 1 || plan.nodes > MOST_STRENGTH ||
        !(plan.effort > 0 && plan.effort <= MOST_EFFORT) ||
        !slice_to_u64(slice_of(text_at(described, "seed")), &plan.seed)) {
        return false;
    }
    must_succeed(balance_init(&run->balance, plan));
    return true;
}

static bool read_tally(Tally *tally, json_t *numbers) {
    const int error =
        json_unpack(numbers, "[iii]", &tally->games, &tally->half_points, &tally->undecided);
    return error == 0 && tally->games <= MOST_CLUB_GAMES && tally->half_points >= 0 &&
           tally->undecided >= 0 && tally->undecided <= tally->games &&
           tally->half_points <= 2 * tally->games;
}

static bool read_openings(Openings *openings, json_t *pairings) {
    size_t next = 0;
    bool ok = true;
    for (int orange = 0; orange < openings->counts[ORANGE]; orange++) {
        for (int blue = 0; ok && blue < openings->counts[BLUE]; blue++) {
            double *games = &openings->games[orange][blue];
            double *points = &openings->points[orange][blue];
            ok = json_unpack(json_array_get(pairings, next++), "[FF]", games, points) == 0 &&
                 *points >= 0 && *points <= *games && *games <= MOST_CLUB_GAMES;
        }
    }
    return ok;
}

static bool read_club(Club *club, const Rules *rules, json_t *line) {
    json_t *tallies = NULL;
    json_t *pairings = NULL;
    bool ok = json_unpack(line, "{si si so so}", "games", &club->games, "weak_nets",
                          &club->weak_nets, "tallies", &tallies, "openings", &pairings) == 0 &&
              club->games > 0 && club->weak_nets >= 0 && club->weak_nets <= CLUB_NETS;
    size_t next = 0;
    for (int strength = 0; strength < STRENGTHS; strength++) {
        for (StartKind start = 0; ok && start < START_KINDS; start++) {
            ok = read_tally(&club->tallies[strength][start], json_array_get(tallies, next++));
        }
    }
    openings_init(&club->openings, rules);
    return ok && read_openings(&club->openings, pairings);
}

static bool take(ShardReader *reader, void *context, Shard shard, json_t *line) {
    BalanceRun *run = context;
    const json_t *number = json_object_get(line, "club");
    if (!number) {
        return true; /* This line has only the plan. */
    }
    const json_int_t club = json_integer_value(number);
    const bool is_awaited = club >= 0 && club < run->balance.club_count &&
                            club % shard.count == shard.index &&
                            run->balance.clubs[club].games == 0;
    if (!is_awaited || !read_club(&run->balance.clubs[club], run->rules, line)) {
        return shard_refuse(reader, "this line is damaged or repeated; run shard %d/%d again",
                            shard.index + 1, shard.count);
    }
    return true;
}

static bool is_whole(void *context, Shard shard) {
    const Balance *balance = &((const BalanceRun *)context)->balance;
    for (int club = shard.index; club < balance->club_count; club += shard.count) {
        if (balance->clubs[club].games == 0) {
            return false;
        }
    }
    return true;
}

ShardKind balance_shard_kind(BalanceRun *run) {
    return (ShardKind){"balance", run, begin, take, is_whole};
}

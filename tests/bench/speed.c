/* Our speed, as ratios in one run: to classic's, to an earlier build's, and to two chess engines'.
 */
#include "base/utf8.h"
#include "bench/harness.h"
#include "bench/workloads.h"
#include "game/compile.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 5, MOST_ROWS = 64 };

#define COMMAND(...) ((const char *[]){__VA_ARGS__, NULL})

/* A positive `target` is a least ratio to the yardstick, a negative one a most, and 0 is none. */
typedef struct {
    char what[64];
    const char *unit;
    const char *of;
    double target;
    double values[ROUNDS];
    double ratios[ROUNDS];
} Row;

typedef struct {
    const char *program;
    const char *earlier; /* or NULL */
    int round;
    int count;
    Row rows[MOST_ROWS];
} Bench;

typedef struct {
    double value; /* 0 where there is none */
    const char *of;
    double target;
} Yardstick;

/* Each round adds the same rows in the same order. Returns the value. */
static double add(Bench *bench, const char *rules, const char *what, double value, const char *unit,
                  Yardstick yardstick) {
    Row *row = &bench->rows[bench->count++];
    insist(bench->count < MOST_ROWS, "room for a row");
    text_format(row->what, sizeof row->what, "%s%s%s", rules, rules[0] ? ": " : "", what);
    row->unit = unit;
    row->of = yardstick.value > 0 ? yardstick.of : NULL;
    row->target = yardstick.target;
    row->values[bench->round] = value;
    row->ratios[bench->round] = row->of ? value / yardstick.value : 0;
    return value;
}

static void measure_chess(Bench *bench, const char *program, const char *perft,
                          const char *search) {
    if (access(program, X_OK) == 0) {
        const char *name = strrchr(program, '/') + 1;
        const double idle = run_program(COMMAND(program), "isready\nquit\n", NULL).seconds;
        const Usage counted = run_program(COMMAND(program), perft, "Nodes searched:");
        add(bench, name, "perft", counted.number / (counted.seconds - idle) / 1e6, "M/s",
            (Yardstick){0});
        add(bench, name, "search",
            run_program(COMMAND(program), search, "Nodes/second    :").number / 1e6, "M/s",
            (Yardstick){0});
    }
}

static double playtest_rate(const char *program, const char *rules, bool searching) {
    const Usage run = run_program(
        COMMAND(program, "playtest", rules, "--orange", searching ? "search:400" : "random",
                "--blue", searching ? "search:400" : "random", "--probes=none", "--jobs=1",
                "--games", searching ? "60" : "100000", "--format=json"),
        "", "\"moves\":");
    return run.number / run.seconds / (searching ? 1e3 : 1e6);
}

/* Through the program, which is all that two builds have in common. */
static void measure_against_earlier(Bench *bench, const char *rules) {
    const bool compared =
        bench->earlier && program_succeeds(COMMAND(bench->earlier, "rules", rules));
    for (int searching = 0; searching <= 1; searching++) {
        const double earlier = compared ? playtest_rate(bench->earlier, rules, searching) : 0;
        add(bench, rules, searching ? "playtest of search:400, moves" : "playtest of random, moves",
            playtest_rate(bench->program, rules, searching), searching ? "k/s" : "M/s",
            (Yardstick){earlier, "the earlier build's", 0.95});
    }
}

static void measure_variants(Bench *bench) {
    static const char *const names[] = {"classic", "duel", "coil"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Rules *rules = variant(names[i], NULL);
        add(bench, names[i], "random play, moves", random_moves(rules) / 1e6, "M/s",
            (Yardstick){0});
        add(bench, names[i], "perft, leaves", perft_leaves(rules) / 1e6, "M/s", (Yardstick){0});
        const double ordinary =
            add(bench, names[i], "search, nodes", search_nodes(rules) / 1e6, "M/s", (Yardstick){0});
        add(bench, names[i], "trained search, nodes", trained_nodes(rules) / 1e6, "M/s",
            (Yardstick){ordinary, "the ordinary one's", 0.8});
        measure_against_earlier(bench, names[i]);
        rules_free(rules);
    }
}

static void measure_settings(Bench *bench) {
    static const struct {
        const char *what;
        const char *changes[5];
        double target;
    } cases[] = {
        {"a shrinking board", {"board.shrink=10"}, 0.85},
        {"conditions", {"move.steps when after dash=1", "move.steps when shorter=3"}, 0.7},
        {"a straight move", {"move.bends=0"}, 0.6},
        {"a move that begins ahead", {"move.direction=ahead"}, 0.6},
        {"a bent dash", {"dash.bends=1"}, 0.6},
        {"mud", {"move.steps when on centre=1"}, 0.6},
        {"poison", {"growth.spaces=*b3 *a6 centre:-2"}, 0.6},
        {"steps 1..3", {"move.steps=1..3"}, 0},
        {"bites", {"contact.bite=2"}, 0},
        {"26x26 squares, beside, hunger",
         {"board.grid=square", "board.size=26", "contact.touch=beside", "end.hunger=8"},
         0},
    };
    Rules *classic = variant("classic", NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules *rules = variant("classic", cases[i].changes);
        add(bench, cases[i].what, "random play", random_moves(rules) / 1e6, "M/s",
            (Yardstick){random_moves(classic) / 1e6, "classic's", cases[i].target});
        rules_free(rules);
    }
    rules_free(classic);
    add(bench, "", "a move of 500 segments", 1e9 / touring_moves(500), "ns",
        (Yardstick){1e9 / touring_moves(5), "one of 5", -1.5});
}

static Usage read_log(const Bench *bench, int moves, bool typed) {
    char *log = endless_log(moves, typed);
    const Usage usage = run_program(COMMAND(bench->program, "check", "-"), log, NULL);
    free(log);
    return usage;
}

static double playtest_megabytes(const Bench *bench, const char *games) {
    return run_program(COMMAND(bench->program, "playtest", "duel", "--orange=random",
                               "--blue=random", "--probes=none", games),
                       "", NULL)
        .megabytes;
}

static void measure_program(Bench *bench) {
    const char *slither = bench->program;
    add(bench, "", "review of a 40-turn game of chase",
        run_program(COMMAND(slither, "analyze", "docs/examples/game.slither"), "", NULL).seconds,
        "s", (Yardstick){2, "2 s", -1});
    const Usage short_log = read_log(bench, 10000, false);
    const Usage long_log = read_log(bench, 100000, false);
    const double two_cores =
        run_program(COMMAND(slither, "playtest", "--jobs=2"), "", NULL).seconds;
    add(bench, "", "solving mini",
        1e3 * run_program(COMMAND(slither, "solve", "--rules=mini"), "", NULL).seconds, "ms",
        (Yardstick){0});
    add(bench, "", "default playtest, one core",
        run_program(COMMAND(slither, "playtest", "--jobs=1"), "", NULL).seconds, "s",
        (Yardstick){two_cores, "two cores", 1.8});
    add(bench, "", "start-up", 1e3 * run_program(COMMAND(slither, "play"), "", NULL).seconds, "ms",
        (Yardstick){10, "10 ms", -1});
    add(bench, "", "a whole game",
        run_program(COMMAND(slither, "play", "--orange=random", "--blue=random", "--seed=1"), "",
                    NULL)
            .megabytes,
        "MB", (Yardstick){10, "10 MB", -1});
    add(bench, "", "reading 100,000 moves", 1e3 * long_log.seconds, "ms",
        (Yardstick){1e3 * short_log.seconds, "10,000 moves", 0});
    add(bench, "", "reading 100,000 moves", long_log.megabytes, "MB",
        (Yardstick){short_log.megabytes, "10,000 moves", 0});
    add(bench, "", "the same, typed by hand", 1e3 * read_log(bench, 100000, true).seconds, "ms",
        (Yardstick){1e3 * long_log.seconds, "as saved", -2});
    add(bench, "", "playtest of 1,000,000 games", playtest_megabytes(bench, "--games=1000000"),
        "MB", (Yardstick){playtest_megabytes(bench, "--games=10000"), "10,000 games", 0});
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[ROUNDS]) {
    qsort(values, ROUNDS, sizeof values[0], compare_doubles);
    return values[ROUNDS / 2];
}

static void print_row(Row *row) {
    const double ratio = median(row->ratios);
    printf("%-44s %8.2f %-4s", row->what, median(row->values), row->unit);
    if (row->of) {
        printf(" %6.2f x %-20s", ratio, row->of);
    }
    if (row->of && row->target != 0) {
        printf(" %s %.2f %s", row->target > 0 ? ">=" : "<=", fabs(row->target),
               (row->target > 0 ? ratio >= row->target : ratio <= -row->target) ? "met" : "MISSED");
    }
    putchar('\n');
}

/* Takes the program, and perhaps an earlier build of it. */
int main(int count, char **arguments) {
    static Bench bench;
    insist(count == 2 || count == 3, "name the program");
    bench.program = arguments[1];
    bench.earlier = arguments[2];
    for (bench.round = 0; bench.round < ROUNDS; bench.round++) {
        fprintf(stderr, "round %d of %d\n", bench.round + 1, ROUNDS);
        bench.count = 0;
        measure_variants(&bench);
        measure_settings(&bench);
        measure_program(&bench);
        measure_chess(&bench, "/usr/games/stockfish", "go perft 6\n",
                      "bench 16 1 11 default depth classical\n");
        measure_chess(&bench, "/usr/games/fairy-stockfish", "go perft 5\n", "bench 16 1 10\n");
    }
    for (int i = 0; i < bench.count; i++) {
        print_row(&bench.rows[i]);
    }
    return EXIT_SUCCESS;
}

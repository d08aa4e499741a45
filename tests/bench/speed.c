/* Our speed beside two chess engines', which serve as yardsticks for the machine. */
#include "bench/harness.h"
#include "bench/workloads.h"
#include "game/compile.h"
#include "game/perft.h"

#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS = 5 };

#define COMMAND(...) ((const char *[]){__VA_ARGS__, NULL})

typedef enum { CLASSIC, DUEL, UNPLANNED, VARIANTS } Variety;

/* All doubles, so that medians can be taken member by member. Zero where an engine is absent. */
typedef struct {
    double perft_seconds;
    double perft;
    double search;
} Yardstick;

typedef struct {
    Yardstick stockfish;
    Yardstick fairy;
    double random[VARIANTS];
    double playtest_random[UNPLANNED];
    double perft[UNPLANNED];
    double search[UNPLANNED];
    double short_snake;
    double long_snake;
    double playtest_seconds[2]; /* on one core, and on two */
    Usage mini;
    Usage start;
    Usage game;
    Usage logs[2];
    Usage games[2];
} Round;

typedef union {
    Round round;
    double members[sizeof(Round) / sizeof(double)];
} RoundMembers;

static Yardstick measure_chess(const char *program, const char *perft, const char *search) {
    if (access(program, X_OK) != 0) {
        return (Yardstick){0};
    }
    const double idle = run_program(COMMAND(program), "isready\nquit\n", NULL).seconds;
    const Usage counted = run_program(COMMAND(program), perft, "Nodes searched:");
    return (Yardstick){counted.seconds - idle, counted.number / (counted.seconds - idle),
                       run_program(COMMAND(program), search, "Nodes/second    :").number};
}

static void measure_engine(Round *round) {
    const char *names[] = {"classic", "duel", "classic"};
    for (Variety variety = CLASSIC; variety < VARIANTS; variety++) {
        Rules *rules = variant(
            names[variety], variety != UNPLANNED ? NULL
                                                 : COMMAND("board.grid=square", "board.size=26",
                                                           "contact.touch=beside", "end.hunger=8"));
        round->random[variety] = random_moves(rules);
        if (variety != UNPLANNED) {
            const Usage run = run_program(
                COMMAND("slither", "playtest", names[variety], "--orange=random", "--blue=random",
                        "--probes=none", "--jobs=1", "--games=100000", "--format=json"),
                "", "\"moves\":");
            round->playtest_random[variety] = run.number / run.seconds;
            round->perft[variety] = perft_leaves(rules);
            round->search[variety] = search_nodes(rules);
        }
        rules_free(rules);
    }
    round->short_snake = touring_moves(5);
    round->long_snake = touring_moves(500);
}

static void measure_program(Round *round) {
    round->mini = run_program(COMMAND("slither", "solve", "--rules=mini"), "", NULL);
    round->start = run_program(COMMAND("slither", "play"), "", NULL);
    round->game = run_program(
        COMMAND("slither", "play", "--orange=random", "--blue=random", "--seed=1"), "", NULL);
    for (int large = 0; large <= 1; large++) {
        char *log = endless_log(large ? 100000 : 10000);
        round->logs[large] = run_program(COMMAND("slither", "check", "-"), log, NULL);
        free(log);
        round->games[large] =
            run_program(COMMAND("slither", "playtest", "duel", "--orange=random", "--blue=random",
                                "--probes=none", large ? "--games=1000000" : "--games=10000"),
                        "", NULL);
        round->playtest_seconds[large] =
            run_program(COMMAND("slither", "playtest", large ? "--jobs=2" : "--jobs=1"), "", NULL)
                .seconds;
    }
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Round medians(const RoundMembers *rounds) {
    RoundMembers middle;
    for (int member = 0; member < COUNT_OF(middle.members); member++) {
        double values[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            values[i] = rounds[i].members[member];
        }
        qsort(values, ROUNDS, sizeof values[0], compare_doubles);
        middle.members[member] = values[ROUNDS / 2];
    }
    return middle.round;
}

/* A positive `target` is a least ratio to the yardstick, and a negative one a most. */
static void print_row(const char *what, double value, const char *unit, double yardstick,
                      const char *of, double target) {
    printf("%-38s %8.2f %-5s", what, value, unit);
    if (yardstick > 0) {
        const double ratio = value / yardstick;
        printf(" %7.3f x %-22s", ratio, of);
        if (target != 0) {
            printf(" %s %.3f %s", target > 0 ? ">=" : "<=", target > 0 ? target : -target,
                   (target > 0 ? ratio >= target : ratio <= -target) ? "met" : "MISSED");
        }
    }
    putchar('\n');
}

static void print_rate(const char *what, double rate, double yardstick, const char *of,
                       double target) {
    print_row(what, rate / 1e6, "M/s", yardstick / 1e6, of, target);
}

static void print_results(const Round *r) {
    const char *perft = "Stockfish perft";
    const Yardstick chess = r->stockfish;
    print_rate("Stockfish perft", chess.perft, 0, "", 0);
    print_rate("Stockfish search, classical", chess.search, 0, "", 0);
    print_rate("Fairy-Stockfish perft", r->fairy.perft, chess.perft, perft, 0);
    print_rate("Fairy-Stockfish search", r->fairy.search, chess.search, "Stockfish search", 0);
    for (Variety variety = CLASSIC; variety < UNPLANNED; variety++) {
        puts(variety == CLASSIC ? "classic" : "duel");
        print_rate("  random play, moves", r->random[variety], chess.perft, perft, 1.0 / 15);
        print_rate("  the same through playtest", r->playtest_random[variety], chess.perft, perft,
                   1.0 / 30);
        print_rate("  perft, leaves", r->perft[variety], chess.perft, perft, 0.5);
        print_rate("  search, nodes", r->search[variety], chess.search, "Stockfish search", 2);
    }
    print_rate("square 26x26, beside, hunger: moves", r->random[UNPLANNED], chess.perft, perft,
               1.0 / 45);
    print_row("a move of 500 segments", 1e9 / r->long_snake, "ns", 1e9 / r->short_snake,
              "one of 5 segments", -1.5);
    print_row("solving mini", 1e3 * r->mini.seconds, "ms", 1e3 * chess.perft_seconds,
              "Stockfish's perft 6", -1);
    print_row("default playtest, two cores", r->playtest_seconds[1], "s", chess.perft_seconds,
              "Stockfish's perft 6", -10);
    print_row("default playtest, one core", r->playtest_seconds[0], "s", r->playtest_seconds[1],
              "two cores", 1.8);
    print_row("start-up", 1e3 * r->start.seconds, "ms", 10, "10 ms", -1);
    print_row("a whole game", r->game.megabytes, "MB", 10, "10 MB", -1);
    print_row("reading 100,000 moves", 1e3 * r->logs[1].seconds, "ms", 1e3 * r->logs[0].seconds,
              "10,000 moves", 0);
    print_row("reading 100,000 moves", r->logs[1].megabytes, "MB", r->logs[0].megabytes,
              "10,000 moves", 0);
    print_row("playtest of 1,000,000 games", r->games[1].megabytes, "MB", r->games[0].megabytes,
              "10,000 games", 0);
}

/* With any argument, only the engine's own rates: quick enough for each round of tuning. */
int main(int count, char **arguments) {
    (void)arguments;
    static RoundMembers rounds[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        Round *round = &rounds[i].round;
        fprintf(stderr, "round %d of %d\n", i + 1, ROUNDS);
        round->stockfish = measure_chess("/usr/games/stockfish", "go perft 6\n",
                                         "bench 16 1 11 default depth classical\n");
        measure_engine(round);
        if (count == 1) {
            round->fairy =
                measure_chess("/usr/games/fairy-stockfish", "go perft 5\n", "bench 16 1 10\n");
            measure_program(round);
        }
    }
    const Round middle = medians(rounds);
    print_results(&middle);
    return EXIT_SUCCESS;
}

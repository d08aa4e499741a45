#include "support/program.h"
#include "support/terminal.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The linker of macOS cannot build slither-faulty. */
#ifndef __APPLE__

#define GAME "Variant: mini\nOrange: Ada\nne se # hm\nse se\n"
#define ONE_GAME "--games=1 --probes=none --jobs=1 --orange=random --blue=random"

static const char *const commands[] = {
    "show g --format json",
    "replay g",
    "check g bad my.ini",
    "rules my.ini --format ini -o out",
    "hint g --bot easy --at 3",
    "solve g --depth 3 --at 3",
    "analyze short --format log -o out",
    "--blue greedy --seed 1 --log out < moves",
    ("playtest mini --games=1 --probes=none --jobs=1 --orange=mcts:2 --blue=circler --format=csv "
     "--save=."),
    ("playtest mini " ONE_GAME " --vary dash.cost=0,9 --format jsonl -o out"),
    "report shard --format html -o out",
    "report short",
    "rules my.ini --format svg -o out",
    "hint g --at 2 --bot 'exec:read start; read move; echo ne nw'",
};

static const char *outcome_of(Ran ran) {
    return text_of("%s%s", ran.out, access("out", F_OK) == 0 ? read_file("out") : "");
}

/* The work is done right, or it fails for lack of memory. It never crashes, leaks or does harm. */
TEST_EACH(each_allocation_may_fail, COUNT_OF(commands)) {
    write_file("g", GAME "ne nw\n");
    write_file("short", "Variant: mini\nresign # hm\n");
    write_file("bad", GAME "nq\n");
    write_file("moves", "Variant: mini\nOrange: Ada\nne nw # hm\nundo\nredo\n");
    write_file("my.ini", "extends = mini\nend.hunger = 6\n");
    output_of("slither playtest mini " ONE_GAME " --format jsonl -o shard");
    const Ran sound = run("slither-faulty %s", commands[_i]);
    const char *expected = outcome_of(sound);
    int allocation = 1;
    for (;; allocation++) {
        remove("out");
        const Ran ran = run("FAULT=%d exec slither-faulty %s", allocation, commands[_i]);
        if (remove("failed") != 0) {
            break;
        }
        const bool said =
            ran.status == 1 && (strstr(ran.err, "memory") || strstr(ran.out, "memory"));
        assert_lacks(access("out", F_OK) == 0 ? read_file("out") : "", "memory");
        ck_assert_msg(ran.status <= 1 && (said || (ran.status == sound.status &&
                                                   strcmp(outcome_of(ran), expected) == 0)),
                      "allocation %d: status %d\n%.3000s\n%.2000s", allocation, ran.status, ran.err,
                      outcome_of(ran));
    }
    ck_assert_int_gt(allocation, 10);
}

TEST(locks_suit_nfs_and_one_that_fails_does_not_count_as_free) {
    Terminal *first = terminal_open("slither --rules mini --log g.slither");
    terminal_expect(first, "Orange> ");
    terminal_type(first, "ne ne", "Blue> ");
    assert_fails("FAULT=nfs slither-faulty --resume", 1, "no unfinished game");
    terminal_send(first, "quit\r");
    ck_assert_int_eq(terminal_status(first), 0);
    assert_has(output_of("FAULT=nfs slither-faulty --resume"), "Resuming");
    setenv("FAULT", "no-locks", 1);
    assert_fails("slither-faulty --resume", 1, "locks do not work there");
    assert_fails("slither-faulty g.slither --log g.slither", 1, "--force uses it anyway");
    output_of("echo 'se se' | slither-faulty --resume --force && slither-faulty --log new.slither");
    ck_assert_int_eq(plies_in("g.slither"), 2);
}

TEST(a_ctrl_c_that_takes_away_the_key_before_it_is_answered) {
    Terminal *terminal = terminal_open("FAULT=ctrl-c exec slither-faulty --scroll --rules mini");
    terminal_expect(terminal, "Orange> ");
    terminal_send(terminal, "x");
    terminal_expect(terminal, "\nOrange> ");
    ck_assert_int_eq(fcntl(terminal->slave, F_GETFL) & O_NONBLOCK, 0);
    terminal_type(terminal, "ne ne", "Blue> ");
}

#endif

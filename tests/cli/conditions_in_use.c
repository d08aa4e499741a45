#include "support/program.h"
#include "support/test.h"

#define BURST "--set 'move.steps when after dash=1' "

TEST(a_line_with_conditions_is_set_compared_varied_and_removed) {
    assert_has(output_of("slither rules " BURST "classic --diff classic"), "when after dash = 1");
    output_of("slither rules " BURST "classic -o burst.ini");
    assert_lacks(
        output_of("slither rules burst.ini --set 'move.steps when after dash=' --format ini"),
        "after dash =");
    json_t *report = json_from(
        "slither playtest duel --vary 'move.steps when blue=1,3' --games 30 --probes none "
        "--orange search:30 --blue search:30 --format json");
    assert_has(string_at(report, "variants.1.name"), "move.steps when blue=3");
    ck_assert(json_real_value(member(report, "variants.0.figures.orange_score.value")) >
              json_real_value(member(report, "variants.1.figures.orange_score.value")));
    assert_fails("slither rules --set 'board.size when blue=9' classic", 1, "end.goal");
}

TEST(a_position_says_what_is_in_force_whose_goals_are_where_and_what_bites) {
    write_file("g.slither",
               "[setup]\norange = e6 d5 c4\nblue = h7 i8 h9 g8\n[contact]\nbite when orange = 2\n"
               "[end]\ngoal when blue = b1\n[moves]\n");
    const char *position = output_of("slither show g.slither --format json");
    assert_has(position, "\"bitten\": 1");
    assert_has(position, "\"in_force\": {\"contact.bite\"");
    assert_has(position, "\"goals\": {\"orange\": [], \"blue\": [\"b1\"]}");
}

#include "support/games.h"
#include "support/program.h"
#include "support/test.h"

#include <regex.h>
#include <string.h>

static bool has(const json_t *list, const json_t *item) {
    bool found = false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        found |= json_equal(json_array_get(list, i), item);
    }
    return found;
}

static bool same_in_any_order(json_t *got, json_t *expected) {
    if (json_is_object(expected)) {
        return same_in_any_order(member(got, "orange"), member(expected, "orange")) &&
               same_in_any_order(member(got, "blue"), member(expected, "blue"));
    }
    bool same = json_array_size(got) == json_array_size(expected);
    for (size_t i = 0; i < json_array_size(expected); i++) {
        same &= has(got, json_array_get(expected, i));
    }
    return same;
}

static void check_vectors(const char *file, const char *command) {
    static const char *const unordered[] = {"legal", "pellets", "spent", "best", NULL};
    json_t *vectors = vectors_in(file);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        json_t *expected = member(json_array_get(vectors, i), "expect");
        write_file("g.slither", string_at(json_array_get(vectors, i), "log"));
        json_t *got = json_from(text_of("slither %s g.slither --format json", command));
        for (void *at = json_object_iter(expected); at; at = json_object_iter_next(expected, at)) {
            const char *key = json_object_iter_key(at);
            ck_assert_msg(slice_among(slice_of(key), unordered) >= 0
                              ? same_in_any_order(member(got, key), json_object_iter_value(at))
                              : json_equal(member(got, key), json_object_iter_value(at)),
                          "%s, line %zu: %s differs", file, i + 1, key);
        }
    }
}

LONG_TEST(show_matches_the_games) {
    check_vectors("games.jsonl", "show");
    check_vectors("games-2.jsonl", "show");
    check_vectors("games-3.jsonl", "show");
    check_vectors("games-4.jsonl", "show");
}

LONG_TEST(show_matches_the_games_with_food) {
    check_vectors("food.jsonl", "show");
}

TEST(solve_matches_the_puzzles) {
    check_vectors("puzzles.jsonl", "solve");
}

static const char *outcome_of(json_t *vector, const char *key, const char **messages) {
    const char *name = text_of("input%s", strrchr(string_at(vector, "name"), '.'));
    const json_t *rules = json_object_get(vector, "rules");
    write_file(name, string_at(vector, key));
    const Ran ran = strstr(name, ".ini")
                        ? run("slither rules %s --format ini", name)
                        : run("slither show %s --format json %s%s", name, rules ? "--rules " : "",
                              rules ? json_string_value(rules) : "");
    *messages = ran.err;
    return ran.status == 0 ? ran.out : "";
}

static bool matches(const char *text, const char *pattern) {
    regex_t regex;
    const bool any_case = slice_starts(slice_of(pattern), "(?i)");
    pattern += any_case ? strlen("(?i)") : 0;
    require(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB | (any_case ? REG_ICASE : 0)) == 0,
            "bad pattern %s", pattern);
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

static const char *const inputs[] = {"inputs.jsonl", "inputs-2.jsonl", "inputs-3.jsonl"};

TEST_EACH(each_input_reads_as_its_clean_form_or_gets_its_message, COUNT_OF(inputs)) {
    json_t *vectors = vectors_in(inputs[_i]);
    for (size_t i = 0; i < json_array_size(vectors); i++) {
        json_t *vector = json_array_get(vectors, i);
        const char *pattern = json_string_value(json_object_get(vector, "or_says"));
        const char *messages = NULL;
        const bool has_clean = json_object_get(vector, "clean");
        const char *clean = has_clean ? outcome_of(vector, "clean", &messages) : "";
        const char *got = outcome_of(vector, "text", &messages);
        ck_assert_msg(has_clean && got[0] ? strcmp(got, clean) == 0
                                          : pattern && matches(messages, pattern),
                      "%s: %s", string_at(vector, "name"), messages);
    }
}

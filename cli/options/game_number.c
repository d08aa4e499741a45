#include "options/game_number.h"

#include "store/game_numbers.h"

#include <unistd.h>

int game_number_of(const char *word) {
    int number = 0;
    return word && is_digit(word[0]) && slice_to_int(slice_of(word), 1, INT_MAX, &number) &&
                   access(word, F_OK) != 0
               ? number
               : 0;
}

char *game_number_path(int number) {
    char *path = numbered_game_path(number);
    if (!path) {
        say_failure("there is no game or file %d; \"slither games\" lists the games", number);
    }
    return path;
}

bool game_number_resolve(Options *options, const char **word) {
    const int number = game_number_of(*word);
    if (number > 0) {
        *word = options_keep(options, game_number_path(number));
    }
    return number == 0 || *word;
}

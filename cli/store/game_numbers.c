#include "store/game_numbers.h"

#include "base/array.h"
#include "os/file_lock.h"
#include "os/memory.h"
#include "os/say.h"
#include "os/xdg.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The key must fit on a line. In the state folder it is the bare name, so the folder can move. */
static void add_game(NumberedGames *games, const char *path, const char *key) {
    games->items = must_have(
        array_reserve(games->items, &games->capacity, games->count + 1, sizeof *games->items));
    char *line = copy_text(key);
    for (char *end = strchr(line, '\n'); end; end = strchr(end, '\n')) {
        *end = '?';
    }
    games->items[games->count++] = (NumberedGame){.path = copy_text(path), .key = line};
}

/* `own` is the real path of the state folder's games, or NULL. */
static void add_linked_game(NumberedGames *games, const char *link, const char *own) {
    char *target = realpath(link, NULL);
    if (target && !(own && strncmp(target, own, strlen(own)) == 0 && target[strlen(own)] == '/')) {
        add_game(games, target, target);
    }
    free(target);
}

static void gather(NumberedGames *games, const char *folder, bool links, const char *own) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] == '.') {
            continue;
        }
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entry->d_name);
        if (links) {
            add_linked_game(games, whole_text(&path), own);
        } else {
            add_game(games, whole_text(&path), entry->d_name);
        }
        buffer_destroy(&path);
    }
    closedir(listing);
}

static int by_key(const void *left, const void *right) {
    return strcmp(((const NumberedGame *)left)->key, ((const NumberedGame *)right)->key);
}

static int by_number(const void *left, const void *right) {
    return ((const NumberedGame *)left)->number - ((const NumberedGame *)right)->number;
}

static void forget(const NumberedGame *game) {
    free(game->path);
    free(game->key);
}

/* A file elsewhere may have several links. */
static void sort_without_repeats(NumberedGames *games) {
    qsort(games->items, (size_t)games->count, sizeof *games->items, by_key);
    int kept = 1;
    for (int i = 1; i < games->count; i++) {
        if (by_key(&games->items[i], &games->items[kept - 1]) == 0) {
            forget(&games->items[i]);
        } else {
            games->items[kept++] = games->items[i];
        }
    }
    games->count = kept;
}

/* Line N names game N. Returns the number of lines, and sets `open_ended` if the last is cut. */
static int read_numbers(NumberedGames *games, FILE *file, bool *open_ended) {
    char *line = NULL;
    size_t size = 0;
    int lines = 0;
    for (ssize_t length; (length = getline(&line, &size, file)) > 0;) {
        *open_ended = line[length - 1] != '\n';
        line[strcspn(line, "\n")] = '\0';
        NumberedGame *game = bsearch(&(NumberedGame){.key = line}, games->items,
                                     (size_t)games->count, sizeof *game, by_key);
        lines++;
        if (game && game->number == 0) {
            game->number = lines;
        }
    }
    free(line);
    return lines;
}

/* Where the file cannot be written, new games are numbered all the same, for this once. */
static void give_numbers(NumberedGames *games) {
    char *path = state_path_for_writing("numbers");
    char *lock_path = state_path("numbers.lock");
    FileLock lock = {0};
    FILE *file = NULL;
    if (path && lock_path) {
        file_lock_wait(&lock, lock_path);
        file = fopen(path, "r");
    }
    bool open_ended = false;
    bool has_read_all = true;
    int last = 0;
    if (file) {
        last = read_numbers(games, file, &open_ended);
        has_read_all = feof(file);
        fclose(file);
    }
    file = has_read_all && path ? fopen(path, "a") : NULL;
    for (NumberedGame *game = games->items; game < games->items + games->count; game++) {
        if (game->number > 0) {
            continue;
        }
        game->number = ++last;
        if (file) {
            fprintf(file, "%s%s\n", open_ended ? "\n" : "", game->key);
            open_ended = false;
        }
    }
    if (file && fclose(file) != 0) {
        say_note("the numbers of new games may change: cannot write %s: %s", path, strerror(errno));
    }
    file_lock_release(&lock);
    free(lock_path);
    free(path);
}

NumberedGames numbered_games_list(void) {
    NumberedGames games = {0};
    char *folder = state_path("games");
    char *links = state_path("elsewhere");
    if (folder && links) {
        char *own = realpath(folder, NULL);
        gather(&games, folder, false, NULL);
        gather(&games, links, true, own);
        free(own);
    }
    free(links);
    free(folder);
    if (games.count > 0) {
        sort_without_repeats(&games);
        give_numbers(&games);
        qsort(games.items, (size_t)games.count, sizeof *games.items, by_number);
    }
    return games;
}

void numbered_games_destroy(NumberedGames *games) {
    while (games->count > 0) {
        forget(&games->items[--games->count]);
    }
    free(games->items);
    *games = (NumberedGames){0};
}

int game_number_of(const char *word) {
    int number = 0;
    const bool is_number = word && slice_to_int(slice_of(word), 1, INT_MAX, &number);
    return is_number && access(word, F_OK) != 0 ? number : 0;
}

char *numbered_game_path(int number) {
    NumberedGames games = numbered_games_list();
    char *path = NULL;
    for (int i = 0; i < games.count && !path; i++) {
        if (games.items[i].number == number) {
            path = copy_text(games.items[i].path);
        }
    }
    numbered_games_destroy(&games);
    if (!path) {
        say_failure("there is no game or file %d; \"slither games\" lists the games", number);
    }
    return path;
}

int numbered_game_at(const char *path) {
    NumberedGames games = numbered_games_list();
    char *real = realpath(path, NULL);
    int number = 0;
    for (int i = 0; i < games.count; i++) {
        const NumberedGame *game = &games.items[i];
        if (strcmp(game->path, path) == 0 || (real && strcmp(game->path, real) == 0)) {
            number = game->number;
        }
    }
    numbered_games_destroy(&games);
    free(real);
    return number;
}

void numbered_games_add(const char *path) {
    char *target = numbered_game_at(path) == 0 ? realpath(path, NULL) : NULL;
    char *link = target ? state_new_path("elsewhere", "") : NULL;
    if (link && symlink(target, link) != 0) {
        say_note("--resume will not find this game: %s", strerror(errno));
    }
    free(link);
    free(target);
}

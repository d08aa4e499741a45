#include "store/game_numbers.h"

#include "base/array.h"
#include "os/file_lock.h"
#include "os/say.h"
#include "os/xdg.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* It takes `path` over. The key is a line, and holds if the state folder is moved. */
static bool add_game(NumberedGames *games, char *path, const char *key) {
    NumberedGame *items =
        array_reserve(games->items, &games->capacity, games->count + 1, sizeof *items);
    games->items = items ? items : games->items;
    char *line = items && path ? strdup(key) : NULL;
    if (!line) {
        free(path);
        return false;
    }
    for (char *end = line; (end = strchr(end, '\n'));) {
        *end = '?';
    }
    items[games->count++] = (NumberedGame){.path = path, .key = line};
    return true;
}

/* `own` is the real path of the state folder's games, or NULL. */
static bool add_linked_game(NumberedGames *games, const char *link, const char *own) {
    char *target = realpath(link, NULL);
    if (target && !(own && strncmp(target, own, strlen(own)) == 0 && target[strlen(own)] == '/')) {
        return add_game(games, target, target);
    }
    const bool ok = target || errno != ENOMEM;
    free(target);
    return ok;
}

static bool gather(NumberedGames *games, const char *folder, bool links, const char *own) {
    DIR *listing = folder ? opendir(folder) : NULL;
    bool ok = listing || errno != ENOMEM;
    for (const struct dirent *entry; ok && listing && (entry = readdir(listing));) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entry->d_name);
        if (entry->d_name[0] != '.') {
            ok = links ? !path.failed && add_linked_game(games, path.data, own)
                       : add_game(games, buffer_release(&path), entry->d_name);
        }
        buffer_destroy(&path);
    }
    if (listing) {
        closedir(listing);
    }
    return ok;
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

/* Line N of the file names game N. Returns the lines; `open_ended` if the last was cut short. */
static int read_numbers(NumberedGames *games, FILE *file, bool *open_ended) {
    char *line = NULL;
    size_t size = 0;
    int lines = 0;
    for (ssize_t length; (length = getline(&line, &size, file)) > 0;) {
        *open_ended = line[length - 1] != '\n';
        line[length - !*open_ended] = '\0';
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
static bool give_numbers(NumberedGames *games) {
    char *path = state_path_for_writing("numbers");
    char *lock_path = state_path("numbers.lock");
    FileLock lock = {0};
    if (path && lock_path) {
        file_lock_wait(&lock, lock_path);
    }
    FILE *file = path ? fopen(path, "r") : NULL;
    bool open_ended = false;
    int last = file ? read_numbers(games, file, &open_ended) : 0;
    const bool ok = file ? feof(file) : errno != ENOMEM;
    if (file) {
        fclose(file);
    }
    file = ok && path ? fopen(path, "a") : NULL;
    for (NumberedGame *game = games->items; game < games->items + games->count; game++) {
        if (game->number == 0 && file) {
            fprintf(file, "%s%s\n", open_ended ? "\n" : "", game->key);
            open_ended = false;
        }
        game->number = game->number > 0 ? game->number : ++last;
    }
    if (file && fclose(file) != 0) {
        say_note("the numbers of new games may change: cannot write %s: %s", path, strerror(errno));
    }
    file_lock_release(&lock);
    free(lock_path);
    free(path);
    return ok;
}

bool numbered_games_list(NumberedGames *games) {
    *games = (NumberedGames){0};
    char *folder = state_path("games");
    char *links = state_path("elsewhere");
    char *own = folder ? realpath(folder, NULL) : NULL;
    bool ok = gather(games, folder, false, NULL) && gather(games, links, true, own);
    free(own);
    free(links);
    free(folder);
    if (ok && games->count > 0) {
        sort_without_repeats(games);
        ok = give_numbers(games);
        qsort(games->items, (size_t)games->count, sizeof *games->items, by_number);
    }
    if (!ok) {
        numbered_games_destroy(games);
    }
    return ok;
}

void numbered_games_destroy(NumberedGames *games) {
    while (games->count > 0) {
        forget(&games->items[--games->count]);
    }
    free(games->items);
    *games = (NumberedGames){0};
}

char *numbered_game_path(int number) {
    NumberedGames games;
    char *path = NULL;
    numbered_games_list(&games);
    for (int i = 0; i < games.count && !path; i++) {
        path = games.items[i].number == number ? strdup(games.items[i].path) : NULL;
    }
    numbered_games_destroy(&games);
    return path;
}

int numbered_game_at(const char *path) {
    NumberedGames games;
    char *real = realpath(path, NULL);
    int number = 0;
    numbered_games_list(&games);
    for (int i = 0; i < games.count; i++) {
        const NumberedGame *game = &games.items[i];
        number = strcmp(game->path, path) == 0 || (real && strcmp(game->path, real) == 0)
                     ? game->number
                     : number;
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

#include "arcade/screen.h"

#include "base/encoding.h"
#include "system/signals.h"

#include <curses.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* Two columns make a cell about square. */
enum { CELL_COLUMNS = 2, TEXT_ROWS = 3, ESCAPE_WAIT = 25 };

typedef enum { PAIR_NONE, PAIR_HEAD, PAIR_BODY, PAIR_FOOD, PAIR_ORB, PAIR_CRASH } Pair;

struct Screen {
    SCREEN *terminal;
    bool colour;
    bool unicode;
};

/* `index` is in the cube of xterm's 256 colours. A direct-colour terminal takes numbers as RGB. */
static int colour(int basic, int index) {
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    const int cube = index - 16;
    if (COLORS > 256) {
        return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
    }
    return COLORS == 256 ? index : basic;
}

Screen *screen_open(const TerminalStyle *style) {
    Screen *screen = malloc(sizeof *screen);
    if (!screen || !(screen->terminal = newterm(NULL, stdout, stdin))) {
        free(screen);
        return NULL;
    }
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT);
    curs_set(0);
    screen->unicode = style->unicode;
    screen->colour = style->colour && has_colors() && start_color() == OK;
    if (screen->colour) {
        const int paper = use_default_colors() == OK ? -1 : COLOR_BLACK;
        init_extended_pair(PAIR_HEAD, colour(COLOR_BLACK, 16), colour(COLOR_YELLOW, 202));
        init_extended_pair(PAIR_BODY, colour(COLOR_YELLOW, 208), colour(COLOR_YELLOW, 215));
        init_extended_pair(PAIR_FOOD, colour(COLOR_GREEN, 35), paper);
        init_extended_pair(PAIR_ORB, colour(COLOR_MAGENTA, 165), paper);
        init_extended_pair(PAIR_CRASH, COLOR_WHITE, COLOR_RED);
    }
    return screen;
}

void screen_close(Screen *screen) {
    endwin();
    delscreen(screen->terminal);
    free(screen);
}

void screen_suspend(void) {
    endwin();
    signal_suspend();
}

static void put(const Screen *screen, Pair pair, const char *text) {
    attrset(screen->colour ? COLOR_PAIR(pair) : 0);
    addstr(text);
    attrset(A_NORMAL);
}

static void draw_tile(const Screen *screen, const Tile *tile, Grid grid) {
    static const char *const trails[DIRECTIONS] = {"/\\", ">>", "\\/", "<<"};
    if (tile->crash) {
        put(screen, PAIR_CRASH, "XX");
    } else if (tile->head) {
        put(screen, PAIR_HEAD, screen->colour ? "oo" : "@@");
    } else if (tile->owner != NOBODY) {
        put(screen, PAIR_BODY, trails[tile->onward]);
    } else if (tile->wall) {
        put(screen, PAIR_NONE, screen->unicode ? "▒▒" : "##");
    } else if (tile->pellet || tile->orb) {
        put(screen, tile->orb ? PAIR_ORB : PAIR_FOOD,
            tile->orb         ? "{}"
            : screen->unicode ? "██"
                              : "()");
    } else if (tile->growth > 0) {
        put(screen, tile->spent[ORANGE] ? PAIR_NONE : PAIR_FOOD,
            (char[]){tile->spent[ORANGE] ? '-' : '+', (char)('0' + tile->growth), '\0'});
    } else {
        put(screen, PAIR_NONE, grid == GRID_DIAMOND ? "<>" : "  ");
    }
}

/* Dotted where the snake can pass through it. */
static void draw_frame(const Screen *screen, int top, int left, const Scene *scene) {
    static const char *const parts[2][2][6] = {
        {{"+", "+", "+", "+", "-", "|"}, {".", ".", ".", ".", ".", ":"}},
        {{"┏", "┓", "┗", "┛", "━", "┃"}, {"┌", "┐", "└", "┘", "┄", "┆"}},
    };
    const char *const *part =
        parts[screen->unicode][game_rules(scene->game)->settings.board.edges == EDGES_WRAP];
    const int bottom = top + scene->board->rows + 1;
    const int right = left + CELL_COLUMNS * scene->board->columns + 1;
    for (int x = left; x <= right; x++) {
        mvaddstr(top, x, part[x == left ? 0 : x == right ? 1 : 4]);
        mvaddstr(bottom, x, part[x == left ? 2 : x == right ? 3 : 4]);
    }
    for (int y = top + 1; y < bottom; y++) {
        mvaddstr(y, left, part[5]);
        mvaddstr(y, right, part[5]);
    }
}

static void centre_text(int y, const char *text) {
    const Slice shown = slice_cut(slice_of(text), COLS);
    mvaddnstr(y, (COLS - utf8_length(shown)) / 2, shown.at, shown.length);
}

/* ncurses sends only what has changed, so drawing everything does not flicker. */
bool screen_draw(Screen *screen, const Scene *scene, const char *status, const char *advice,
                 const char *message) {
    const Board *board = scene->board;
    const int width = CELL_COLUMNS * board->columns + 2;
    const int height = board->rows + 2 + TEXT_ROWS;
    const bool fits = width <= COLS && height <= LINES;
    erase();
    if (fits) {
        const int top = (LINES - height) / 2 + 1;
        const int left = (COLS - width) / 2;
        centre_text(top - 1, status);
        draw_frame(screen, top, left, scene);
        for (Space space = 0; space < board->spaces; space++) {
            const Place place = board->places[space];
            move(top + board->rows - place.row, left + 1 + CELL_COLUMNS * place.column);
            draw_tile(screen, &scene->tiles[space], board->grid);
        }
        centre_text(top + board->rows + 2, advice);
        centre_text(top + board->rows + 3, message);
    } else {
        mvprintw(0, 0, "Paused.\nWindow too small:\nit needs %dx%d.\nQ quits.", width, height);
    }
    refresh();
    return fits;
}

Input screen_wait(int milliseconds) {
    static const int keys[][3] = {
        [INPUT_UP] = {KEY_UP, 'w', 'W'},     [INPUT_RIGHT] = {KEY_RIGHT, 'd', 'D'},
        [INPUT_DOWN] = {KEY_DOWN, 's', 'S'}, [INPUT_LEFT] = {KEY_LEFT, 'a', 'A'},
        [INPUT_PAUSE] = {' ', 'p', 'P'},     [INPUT_RESTART] = {'r', 'R', 'r'},
        [INPUT_QUIT] = {'q', 'Q', 'q'},
    };
    int key = getch();
    if (key == ERR) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&input, 1, milliseconds) > 0 && input.revents & (POLLHUP | POLLERR)) {
            return INPUT_QUIT;
        }
        key = getch();
    }
    Input input = 0;
    while (input < INPUT_NONE && key != keys[input][0] && key != keys[input][1] &&
           key != keys[input][2]) {
        input++;
    }
    return input;
}

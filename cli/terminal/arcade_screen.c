#include "terminal/arcade_screen.h"

#include "base/utf8.h"
#include "draw/lattice.h"
#include "os/memory.h"
#include "os/signals.h"

#include <curses.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_ROWS = 3, ESCAPE_WAIT = 25 };

struct Screen {
    SCREEN *terminal;
    TerminalStyle style;
    Canvas canvas;
};

/* Converts one of xterm's 256 colours after the first 16, which are a cube and then greys. */
static int rgb_of(int number) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    const int cube = number - FIRST_OF_CUBE;
    if (number >= FIRST_GREY) {
        return (8 + 10 * (number - FIRST_GREY)) * 0x010101;
    }
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

/* A terminal with direct colour takes numbers as RGB. */
static int curses_colour(int number) {
    if (number == OWN_COLOUR) {
        return -1;
    }
    return COLORS > 256 && number >= 16 ? rgb_of(number) : number % COLORS;
}

Screen *screen_open(const TerminalStyle *style) {
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal) {
        return NULL;
    }
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    noqiflush(); /* Otherwise getch could wait for a key that it saw and Ctrl-C then threw away. */
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT);
    curs_set(0);

    Screen *screen = allocate(sizeof *screen);
    screen->terminal = terminal;
    screen->style = *style;
    screen->style.colour &= has_colors() && start_color() == OK && use_default_colors() == OK;
    return screen;
}

static void use_pen(Pen pen) {
    const Look look = pen_look(pen, COLORS >= 256);
    int pair = max_int(alloc_pair(curses_colour(look.fore), curses_colour(look.back)), 0);
    attr_set(look.emphasis == DIM ? A_DIM : A_NORMAL, 0, &pair);
}

static void put_canvas(const Screen *screen, int top, int left) {
    const Canvas *canvas = &screen->canvas;
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->columns; x++) {
            if (screen->style.colour) {
                use_pen(canvas->cells[y][x].pen);
            }
            mvaddstr(top + y, left + x, canvas->cells[y][x].glyph);
        }
    }
    attr_set(A_NORMAL, 0, NULL);
}

/* Cells are twice as tall as wide, so at this pitch the speed looks the same in all directions. */
static void draw_board(Screen *screen, const Scene *scene) {
    Pitch pitch = lattice_pitch(scene->board, COLS, LINES - TEXT_ROWS);
    pitch.across = 2 * pitch.down;
    memset(&screen->canvas, 0, sizeof screen->canvas);
    lattice_draw(&screen->canvas, &screen->style, scene, pitch);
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

static void centre_text(int y, const char *text) {
    const Slice shown = slice_cut(slice_of(text), COLS);
    mvaddnstr(y, (COLS - utf8_length(shown)) / 2, shown.at, shown.length);
}

/* ncurses sends only what has changed, so drawing everything does not flicker. */
bool screen_draw(Screen *screen, const Scene *scene, const char *status, const char *advice,
                 const char *message) {
    draw_board(screen, scene);
    const int width = screen->canvas.columns;
    const int height = screen->canvas.rows + TEXT_ROWS;
    const bool fits = width <= COLS && height <= LINES;
    erase();
    if (fits) {
        const int top = (LINES - height) / 2 + 1;
        centre_text(top - 1, status);
        put_canvas(screen, top, (COLS - width) / 2);
        centre_text(top + screen->canvas.rows, advice);
        centre_text(top + screen->canvas.rows + 1, message);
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

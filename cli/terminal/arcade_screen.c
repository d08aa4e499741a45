#include "terminal/arcade_screen.h"

#include "base/utf8.h"
#include "draw/board_picture.h"
#include "draw/board_text.h"
#include "draw/paint.h"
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

/* One of xterm's 256 colours after the first 16: a cube, and then greys. */
static int rgb_of(int number) {
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232 };
    static const int levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    const int cube = number - FIRST_OF_CUBE;
    return number >= FIRST_GREY
               ? (8 + 10 * (number - FIRST_GREY)) * 0x010101
               : levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

/* A direct-colour terminal takes numbers as RGB. */
static int colour_of_paint(Paint paint) {
    const int number = paint_number(paint, COLORS >= 256);
    return paint == PAINT_NONE ? -1 : COLORS > 256 ? rgb_of(number) : number % COLORS;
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
    noqiflush(); /* or getch could wait for a key that it saw and Ctrl-C then threw away */
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT);
    curs_set(0);
    screen->style = *style;
    screen->style.colour &= has_colors() && start_color() == OK && use_default_colors() == OK;
    screen->style.pictures &= screen->style.colour && COLORS >= 16;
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

/* The text board has inks where the picture has paints. */
static int pair_for(const CanvasCell *cell) {
    static const Paint of_ink[INK_COUNT][2] = {
        [INK_GOOD] = {PAINT_PELLET, PAINT_NONE},
        [INK_ORB] = {PAINT_ORB, PAINT_NONE},
        [INK_CRASH] = {PAINT_WHITE, PAINT_CRASH},
        [INK_ORANGE_BODY] = {PAINT_BLACK, PAINT_ORANGE},
        [INK_ORANGE_HEAD] = {PAINT_BLACK, PAINT_ORANGE_HEAD},
    };
    const Paint fore = cell->fore != PAINT_NONE ? cell->fore : of_ink[cell->ink][0];
    const Paint back = cell->back != PAINT_NONE ? cell->back : of_ink[cell->ink][1];
    return max_int(alloc_pair(colour_of_paint(fore), colour_of_paint(back)), 0);
}

static void put_canvas(const Screen *screen, int top, int left) {
    const Canvas *canvas = &screen->canvas;
    for (int y = 0; y < canvas->rows; y++) {
        for (int x = 0; x < canvas->columns; x++) {
            const CanvasCell *cell = &canvas->cells[y][x];
            int pair = screen->style.colour ? pair_for(cell) : 0;
            attr_set(cell->ink == INK_FAINT ? A_DIM : A_NORMAL, 0, &pair);
            mvaddstr(top + y, left + x, cell->glyph);
        }
    }
    attr_set(A_NORMAL, 0, NULL);
}

static void draw_board(Screen *screen, const Scene *scene) {
    const int scale = picture_scale(scene->board, (Point){COLS, LINES - TEXT_ROWS});
    memset(&screen->canvas, 0, sizeof screen->canvas);
    screen->style.columns = COLS;
    screen->style.rows = LINES;
    if (screen->style.pictures && scale > 0) {
        picture_draw(&screen->canvas, (Point){0, 0}, scene, scale, COLORS >= 256);
    } else {
        text_board_draw(&screen->canvas, &screen->style, scene,
                        text_layout_for(&screen->style, scene->board, TEXT_ROWS));
    }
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

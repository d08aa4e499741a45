#include "terminal/full_screen.h"

#include "os/memory.h"
#include "os/signals.h"

#include <stdlib.h>
#include <string.h>

#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1003l\033[?1000l\033[?1006l"
#define CLEAR "\033[0m\033[r\033[H\033[J"
#define ENTER "\033[?1049h"

/* After Ctrl-Z and fg, it stands until the screen is next drawn. */
#define BUSY "\033[HStill thinking; Ctrl-C hurries it.\r\n"

/* It is cleared first, for a terminal that has no second screen. */
#define LEAVE MOUSE_OFF CLEAR "\033[?1049l"

/* Without wrapping, a row that is too long for a shrinking window spoils no other. */
#define BEGIN_ROWS "\0337\033[?25l\033[?7l"
#define END_ROWS "\033[?7h\0338\033[?25h"

void full_screen_enter(void) {
    fputs(ENTER, stdout);
    fflush(stdout);
    signal_write_round_suspension(LEAVE, ENTER BUSY);
}

void full_screen_leave(FullScreen *screen) {
    signal_write_round_suspension(NULL, NULL);
    fputs(LEAVE, stdout);
    fflush(stdout);
    full_screen_forget(screen);
}

void full_screen_forget(FullScreen *screen) {
    screen->rows = 0;
    for (int y = 0; y < CANVAS_ROWS; y++) {
        buffer_destroy(&screen->shown[y]);
    }
}

/* A row is written over, and never erased first, so that it does not flicker. */
static void update_row(FullScreen *screen, Buffer *changes, const TerminalStyle *style,
                       const Canvas *canvas, int y) {
    char *text = NULL;
    size_t size = 0;
    FILE *row = must_have(open_memstream(&text, &size));
    fprintf(row, "\033[%dH", y + 1);
    if (canvas_print_row(row, style, canvas, y) < style->columns) {
        fputs("\033[K", row);
    }
    must_succeed(fclose(row) == 0);
    if (strcmp(text, whole_text(&screen->shown[y])) != 0) {
        buffer_clear(&screen->shown[y]);
        buffer_add(&screen->shown[y], text);
        buffer_add(changes, text);
    }
    free(text);
}

void full_screen_show(FullScreen *screen, const TerminalStyle *style, const Canvas *canvas,
                      int rows) {
    const int first_typing_row = rows - TYPING_ROWS;
    if (rows != screen->rows || style->columns != screen->columns) {
        full_screen_forget(screen);
        screen->rows = rows;
        screen->columns = style->columns;
        printf(CLEAR "\033[%d;%dr\033[%dH", first_typing_row + 1, rows, first_typing_row + 1);
    }
    Buffer changes = {0};
    for (int y = 0; y < rows; y++) {
        if (y != first_typing_row) {
            update_row(screen, &changes, style, canvas, y);
        }
    }
    if (changes.length > 0) {
        printf(BEGIN_ROWS "%s" END_ROWS, whole_text(&changes));
    }
    fflush(stdout);
    buffer_destroy(&changes);
}

void full_screen_start_line(FullScreen *screen) {
    if (screen->rows > 0) {
        buffer_clear(&screen->shown[screen->rows - 1]); /* the last line may have run into it */
        printf("\033[%dH\033[K", screen->rows - TYPING_ROWS + 1);
        fflush(stdout);
    }
}

void full_screen_report_mouse(bool on) {
    fputs(on ? MOUSE_ON : MOUSE_OFF, stdout);
    fflush(stdout);
}

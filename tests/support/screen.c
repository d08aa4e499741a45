#include "support/screen.h"

#include "base/utf8.h"
#include "support/test.h"

#include <string.h>
#include <vterm.h>

enum { LONGEST_REPORTS = 128 };

const char *screen_text(const Terminal *terminal) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(terminal->emulator, &rows, &columns);
    Buffer all = {0};
    for (int y = 0; y < rows; y++) {
        char row[1024];
        size_t length = vterm_screen_get_text(vterm_obtain_screen(terminal->emulator), row,
                                              sizeof row, (VTermRect){y, y + 1, 0, columns});
        while (length > 0 && row[length - 1] == ' ') {
            length--;
        }
        buffer_printf(&all, "%.*s\n", (int)length, row);
    }
    const char *text = text_of("%s", buffer_text(&all));
    buffer_destroy(&all);
    return text;
}

/* Of a pair of escapes, whether the first has been written since the second. */
static bool is_latest(const Terminal *terminal, const char *first, const char *second) {
    const char *rest = buffer_text(&terminal->raw);
    for (const char *found; (found = strstr(rest, second));) {
        rest = found + 1;
    }
    return strstr(rest, first) != NULL;
}

const char *screen_await(Terminal *terminal, const char *text) {
    for (;;) {
        const char *screen = screen_text(terminal);
        if (strstr(screen, text) && !is_latest(terminal, "\033[?25l", "\033[?25h")) {
            return screen;
        }
        require(terminal_wait(terminal), "\"%s\" never showed; there was:\n%.5000s", text, screen);
    }
}

const char *screen_after(Terminal *terminal, const char *keys, const char *text) {
    terminal_send(terminal, keys);
    return screen_await(terminal, text);
}

Cell screen_find(const Terminal *terminal, const char *text) {
    const char *screen = screen_text(terminal);
    const char *found = strstr(screen, text);
    require(found, "\"%s\" is not in:\n%.5000s", text, screen);
    const char *row = screen;
    int y = 0;
    for (const char *end; (end = strchr(row, '\n')) < found; y++) {
        row = end + 1;
    }
    return (Cell){utf8_length((Slice){row, (int)(found - row)}), y};
}

Cell screen_space(const Terminal *terminal, const char *name) {
    const char *screen = text_of("\n%s", screen_text(terminal));
    const char *row = strstr(screen, text_of("\n%2s ", name + 1));
    const char *letters = strstr(screen, "\n 1 ");
    require(row && letters && (letters = strstr(letters, "  a ")), "no board in:\n%.5000s", screen);
    while (letters[-1] != '\n') {
        letters--;
    }
    return (Cell){(int)(strchr(letters, name[0]) - letters),
                  count_of(text_of("%.*s", (int)(row - screen), screen), "\n")};
}

int screen_background(const Terminal *terminal, Cell cell) {
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator), (VTermPos){cell.y, cell.x},
                          &shown);
    return VTERM_COLOR_IS_INDEXED(&shown.bg) ? shown.bg.indexed.idx : -1;
}

bool screen_has_mouse(const Terminal *terminal) {
    return is_latest(terminal, "\033[?1006h", "\033[?1006l");
}

static void use_mouse(Terminal *terminal, Cell cell, bool click) {
    while (!screen_has_mouse(terminal)) {
        require(terminal_wait(terminal), "the mouse was never asked for");
    }
    vterm_mouse_move(terminal->emulator, cell.y, cell.x, VTERM_MOD_NONE);
    if (click) {
        vterm_mouse_button(terminal->emulator, 1, true, VTERM_MOD_NONE);
        vterm_mouse_button(terminal->emulator, 1, false, VTERM_MOD_NONE);
    }
    char reports[LONGEST_REPORTS] = "";
    vterm_output_read(terminal->emulator, reports, sizeof reports - 1);
    terminal_send(terminal, reports);
}

void screen_hover(Terminal *terminal, Cell cell) {
    use_mouse(terminal, cell, false);
}

void screen_click(Terminal *terminal, Cell cell) {
    use_mouse(terminal, cell, true);
}

#include "draw/ink.h"

const char *ink_code(const TerminalStyle *style, Ink ink) {
    static const char *const codes[INK_COUNT][2] = {
        [INK_PLAIN] = {"\033[0m", "\033[0m"},
        [INK_STRONG] = {"\033[0;1m", "\033[0;1m"},
        [INK_FAINT] = {"\033[0;2m", "\033[0;38;5;244m"},
        [INK_GOOD] = {"\033[0;32m", "\033[0;1;38;5;35m"},
        [INK_BAD] = {"\033[0;31m", "\033[0;1;38;5;196m"},
        [INK_ORB] = {"\033[0;1;35m", "\033[0;1;38;5;165m"},
        [INK_MARK] = {"\033[0;7m", "\033[0;7m"},
        [INK_CRASH] = {"\033[0;1;37;41m", "\033[0;1;38;5;231;48;5;160m"},
        [INK_ORANGE] = {"\033[0;33m", "\033[0;1;38;5;202m"},
        [INK_BLUE] = {"\033[0;1;34m", "\033[0;1;38;5;33m"},
        [INK_ORANGE_BODY] = {"\033[0;30;43m", "\033[0;38;5;16;48;5;215m"},
        [INK_BLUE_BODY] = {"\033[0;37;44m", "\033[0;38;5;16;48;5;75m"},
        [INK_ORANGE_HEAD] = {"\033[0;1;30;43m", "\033[0;1;38;5;16;48;5;202m"},
        [INK_BLUE_HEAD] = {"\033[0;1;37;44m", "\033[0;1;38;5;231;48;5;26m"},
    };
    return style->colour ? codes[ink][style->many_colours] : "";
}

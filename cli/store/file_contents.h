/* Whether a file holds a game or rules, even with mistakes in it, or something else. */
#ifndef STORE_FILE_CONTENTS_H
#define STORE_FILE_CONTENTS_H

typedef enum { CONTENTS_GAME, CONTENTS_RULES, CONTENTS_OTHER } FileContents;

/* What the program itself prints for people is CONTENTS_OTHER, though it may list moves. */
FileContents file_contents(const char *path);

#endif

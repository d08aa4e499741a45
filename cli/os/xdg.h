/* Slither's folders under XDG_STATE_HOME, which only its owner may read, and XDG_CACHE_HOME. */
#ifndef OS_XDG_H
#define OS_XDG_H

/* These return a path to free, or NULL with errno set. */

/* `name` within the folder. Nothing is created. */
char *state_path(const char *name);
char *cache_path(const char *name);

/* The same, having made the folders on the way to it. */
char *state_path_for_writing(const char *name);

/* A name in that subfolder that no other game will pick, having made the subfolder. */
char *state_new_path(const char *folder, const char *extension);

#endif

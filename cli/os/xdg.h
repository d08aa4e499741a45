/* Slither's folders under XDG_STATE_HOME, which only its owner may read, and XDG_CACHE_HOME. */
#ifndef OS_XDG_H
#define OS_XDG_H

/* These return a path to free, or NULL with errno set. */

/* These give the path of `name` within the folder, and create nothing. */
char *state_path(const char *name);
char *cache_path(const char *name);

/* Does the same, and makes the folders on the way to it. */
char *state_path_for_writing(const char *name);

/* Makes the subfolder, and picks a name in it that no other game will. */
char *state_new_path(const char *folder, const char *extension);

#endif

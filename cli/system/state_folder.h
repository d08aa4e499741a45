/* Slither's folder under XDG_STATE_HOME, which only its owner may read. */
#ifndef SYSTEM_STATE_FOLDER_H
#define SYSTEM_STATE_FOLDER_H

/* These return a path to free, or NULL with errno set. */

/* `name` within the folder. Nothing is created. */
char *state_path(const char *name);

/* The same, having made the folders on the way to it. */
char *state_path_for_writing(const char *name);

/* A name in that subfolder that no other game will pick, having made the subfolder. */
char *state_new_path(const char *folder, const char *extension);

#endif

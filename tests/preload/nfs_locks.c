/* Preloaded, it makes flock behave as on NFS; with NO_LOCKS set, as on NFS without a lock server.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

enum { EXCLUSIVE = 2 };

int flock(int file, int how);

int flock(int file, int how) {
    const int read_only = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY;
    errno = getenv("NO_LOCKS") ? ENOLCK : EBADF;
    return getenv("NO_LOCKS") || (how & EXCLUSIVE && read_only) ? -1 : 0;
}

// Linux's own calls for pipes, which the headers declare only under _GNU_SOURCE and Swift therefore does not see.
#include <sys/types.h>
#include <sys/uio.h>

int pipe2(int ends[2], int flags);
ssize_t vmsplice(int pipe, const struct iovec *ranges, size_t count, unsigned int flags);

static const int acetate_set_pipe_size = 1031;
static const int acetate_get_pipe_size = 1032;

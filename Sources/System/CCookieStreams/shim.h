// glibc's fopencookie, which the headers declare only under _GNU_SOURCE and Swift therefore does not see.
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    ssize_t (*read)(void *cookie, char *bytes, size_t count);
    ssize_t (*write)(void *cookie, const char *bytes, size_t count);
    int (*seek)(void *cookie, int64_t *offset, int whence);
    int (*close)(void *cookie);
} acetate_cookie_functions;

void *acetate_open_cookie(void *cookie, const char *mode, acetate_cookie_functions functions) __asm__("fopencookie");

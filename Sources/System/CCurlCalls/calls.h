// libcurl is loaded at run time, and Swift cannot call its variadic functions.
#include <stdint.h>

// Calls curl_easy_setopt or curl_easy_getinfo, whose third argument is always a long or a pointer.
static inline int acetate_call_variadic(void *function, void *handle, int key, intptr_t value) {
    return ((int (*)(void *, int, ...))function)(handle, key, value);
}

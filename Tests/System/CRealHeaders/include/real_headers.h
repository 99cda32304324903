// The libraries that are loaded at run time, as their own headers describe them. Only tests need those headers.
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// Looks up an expression by its text. Returns false if values.cpp does not list it, or a header is missing.
bool acetate_header_value(const char *expression, long *value);

#ifdef __cplusplus
}
#endif

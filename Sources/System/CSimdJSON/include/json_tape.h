#pragma once
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A parsed text, in the form that simdjson's doc/tape.md describes.
typedef struct {
    void *owner;
    const uint64_t *words;
    const uint8_t *strings;
} json_tape;

/// Returns NULL, or the library's reason for failing. Either way `tape` must then be given to `json_tape_free`.
const char *json_tape_parse(const void *bytes, size_t count, json_tape *tape);
void json_tape_free(json_tape tape);

#ifdef __cplusplus
}
#endif

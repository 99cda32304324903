#pragma once

#include <stdbool.h>

/// Whether the processor and the operating system can run code built for Haswell.
bool acetate_processor_has_avx2(void);
bool acetate_processor_has_avx512(void);

/// Swift has no prefetch, and the intrinsic is a macro.
static inline void acetate_prefetch(const void *address) { __builtin_prefetch(address); }

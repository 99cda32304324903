#pragma once

#include <stdbool.h>

/// Whether the processor and the operating system can run code built for Haswell.
bool acetate_processor_has_avx2(void);

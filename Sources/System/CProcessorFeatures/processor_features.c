#include "processor_features.h"

// Swift cannot issue CPUID.
bool acetate_processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
}

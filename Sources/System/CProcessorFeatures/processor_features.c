#include "processor_features.h"

// Swift cannot issue CPUID.
bool acetate_processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2");
}

// VBMI2 is not used. It marks the processors, from Ice Lake and Zen 4 on, that wide vectors do not slow down.
bool acetate_processor_has_avx512(void) {
    return acetate_processor_has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512vbmi2");
}

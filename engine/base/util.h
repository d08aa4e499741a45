/* Small helpers that C lacks. */
#ifndef BASE_UTIL_H
#define BASE_UTIL_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a function's arguments as it does printf's. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Marks hot code that the compiler should specialise at each call. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Marks rare code that would crowd its hot caller. */
#define NEVER_INLINE static __attribute__((noinline))

/* Marks a second copy of hot code, to be called only if the processor has AVX2. */
#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#define processor_has_avx2() (__builtin_cpu_supports("avx2") != 0)
#else
#define WITH_AVX2
#define processor_has_avx2() false
#endif

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high) {
    const float raised = value < low ? low : value;
    return raised > high ? high : raised;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline const char *plural(long long count) {
    return count == 1 ? "" : "s";
}

#endif

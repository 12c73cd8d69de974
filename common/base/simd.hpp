#pragma once

// BUCKSHOT_SIMD marks a function whose loops the compiler vectorises. On x86-64 Linux it is compiled twice,
// for AVX2 and for any processor, and the dynamic linker picks one (function multiversioning). Clang needs
// the definition to come before the first call, so only its own file may call such a function.
//
// Both give the same bits, as does WebAssembly's SIMD: the source fixes the order of every floating-point
// operation, and the build forbids fused multiply-adds. The golden test runs on each. The sanitized builds
// define BUCKSHOT_BASELINE_CPU, so that they test the version that a modern processor would never pick.

#if !defined(__x86_64__) || !defined(__gnu_linux__) || defined(BUCKSHOT_BASELINE_CPU)
#define BUCKSHOT_SIMD
#elif defined(__clang__)
#define BUCKSHOT_SIMD [[gnu::target_clones("avx2", "default")]]
#else
#define BUCKSHOT_SIMD [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#endif

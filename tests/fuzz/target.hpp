#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

#define KATA_FUZZ_TARGET(function)                                                                 \
  extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {              \
    function(std::string_view(reinterpret_cast<const char*>(data), size));                         \
    return 0;                                                                                      \
  }                                                                                                \
  static_assert(true)

namespace kata::fuzz {

/// What must be so for any input at all.
inline void promise(bool kept, const char* what) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n", what);
  std::abort();
}

} // namespace kata::fuzz

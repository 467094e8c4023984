#pragma once

#include <cstddef>

namespace kata::detail {

/// Has the processor fetch all of a value that will soon be used.
template <class T>
void prefetch(const T& value) {
  constexpr std::size_t line = 64;
  for (std::size_t at = 0; at < sizeof(T); at += line)
    __builtin_prefetch(reinterpret_cast<const char*>(&value) + at);
}

} // namespace kata::detail

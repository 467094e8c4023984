#pragma once

#include <array>
#include <cstddef>

namespace kata::lua {

/// One interpreter's memory. Small blocks are kept for reuse: a script makes thousands of little
/// tables a tick, and the C library is slow to take them all back at once.
class Blocks {
public:
  Blocks() = default;
  ~Blocks();
  Blocks(const Blocks&) = delete;
  Blocks& operator=(const Blocks&) = delete;

  /// As `realloc`, for a size above 0.
  void* resize(void* block, std::size_t size);
  /// `size` is what was last asked for.
  void release(void* block, std::size_t size);

private:
  struct Spare {
    Spare* next;
  };

  std::array<Spare*, 16> spare_{}; // by size class
  std::size_t spareBytes_ = 0;
};

} // namespace kata::lua

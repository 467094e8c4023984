#pragma once
// Copying and comparing event values by their descriptions, never by their bytes: structs have
// padding, and two plugins may lay one event out differently.

#include <kata/abi.h>

#include <cstddef>
#include <vector>

namespace kata::detail {

/// Hands out memory that all goes at once. It keeps its blocks, so steady use allocates nothing.
class Arena {
public:
  void* allocate(std::size_t size) {
    size = (size + 7) & ~std::size_t{7};
    if (size > left_) grow(size);
    std::byte* given = next_;
    next_ += size;
    left_ -= size;
    return given;
  }
  void reset() {
    used_ = left_ = 0;
    next_ = nullptr;
  }

private:
  void grow(std::size_t size);

  std::vector<std::vector<std::byte>> blocks_;
  std::size_t used_ = 0;
  std::byte* next_ = nullptr;
  std::size_t left_ = 0;
};

/// Whether a copy of the bytes is a copy of the value.
bool isFlat(const KataType& type);
/// Copies `count` values, and the text and lists that they point to.
void* copyValues(const KataType& type, const void* values, std::size_t count, Arena& arena);
/// The bytes that `copyValues` would take.
std::size_t sizeOfValues(const KataType& type, const void* values, std::size_t count);

/// Rewrites values in another layout. Fields that `from` lacks take the defaults of `to`. Text is
/// not copied.
void* convertValues(const KataType& from, const void* values, std::size_t count, const KataType& to,
                    Arena& arena);
/// Fills `value` with the type's defaults.
void setDefaults(const KataType& type, void* value);
bool equalValues(const KataType& type, const void* a, const void* b);

} // namespace kata::detail

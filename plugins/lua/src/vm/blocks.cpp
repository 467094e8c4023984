#include "vm/blocks.hpp"

#include <cstdlib>
#include <new>
#include <utility>

namespace kata::lua {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t mostSpare = 0; // reuse would hide a use after free
#else
constexpr std::size_t mostSpare = std::size_t{2} << 20;
#endif

constexpr std::size_t classOf(std::size_t size) {
  return (size + 7) / 16;
}
/// What `malloc` would give for any size of the class anyway.
constexpr std::size_t sizeOf(std::size_t sizeClass) {
  return sizeClass * 16 + 8;
}

} // namespace

Blocks::~Blocks() {
  for (Spare* spare : spare_)
    while (spare) {
      Spare* const next = spare->next;
      std::free(std::exchange(spare, next));
    }
}

void* Blocks::resize(void* block, std::size_t size) {
  const std::size_t sizeClass = classOf(size);
  if (sizeClass >= spare_.size()) return std::realloc(block, size);
  if (block || !spare_[sizeClass]) return std::realloc(block, sizeOf(sizeClass));
  spareBytes_ -= sizeOf(sizeClass);
  Spare* const given = spare_[sizeClass];
  spare_[sizeClass] = given->next;
  __builtin_prefetch(given->next);
  return given;
}

void Blocks::release(void* block, std::size_t size) {
  const std::size_t sizeClass = classOf(size);
  if (sizeClass >= spare_.size() || spareBytes_ + sizeOf(sizeClass) > mostSpare)
    return std::free(block);
  spareBytes_ += sizeOf(sizeClass);
  spare_[sizeClass] = new (block) Spare{spare_[sizeClass]};
}

} // namespace kata::lua

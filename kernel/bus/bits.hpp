#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace kata::kernel {

/// A set of small numbers. It allocates only for one that is higher than any before.
class Bits {
public:
  bool contains(std::size_t number) const {
    return number / width < words_.size() && (words_[number / width] & bitOf(number)) != 0;
  }
  void add(std::size_t number) {
    if (number / width >= words_.size()) words_.resize(number / width + 1);
    words_[number / width] |= bitOf(number);
  }
  void add(const Bits& other) {
    if (other.words_.size() > words_.size()) words_.resize(other.words_.size());
    for (std::size_t i = 0; i < other.words_.size(); ++i) words_[i] |= other.words_[i];
  }
  void remove(std::size_t number) {
    if (contains(number)) words_[number / width] ^= bitOf(number);
  }
  void clear() { std::ranges::fill(words_, 0); }

  /// From the lowest.
  template <class Visit>
  void each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i)
      for (std::uint64_t left = words_[i]; left != 0; left &= left - 1)
        visit(static_cast<std::uint32_t>(i * width + std::countr_zero(left)));
  }

private:
  static constexpr std::size_t width = 64;

  static std::uint64_t bitOf(std::size_t number) { return std::uint64_t{1} << (number % width); }

  std::vector<std::uint64_t> words_;
};

} // namespace kata::kernel

#pragma once

#include "kernel/layouts.hpp"

#include <bitset>

namespace kata::kernel {

/// A set of channels that may seem to hold a few too many: enough to skip a search with.
class Channels {
public:
  void add(const Layout& layout) { bits_[layout.channel % size] = true; }
  bool mayHold(const Layout& layout) const { return bits_[layout.channel % size]; }
  bool mayMeet(const Channels& other) const { return (bits_ & other.bits_).any(); }

private:
  static constexpr std::size_t size = 256;
  std::bitset<size> bits_;
};

} // namespace kata::kernel

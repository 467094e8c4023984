#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace kata::kernel {

/// A hash table that allocates only when it holds more than ever before. Boost's and the standard
/// library's both allocate as keys come and go, which entities do in every tick.
template <class Key, class Value>
class Table {
public:
  Value* find(const Key& key) {
    Cell& cell = cells_[locate(key)];
    return cell.used ? &cell.value : nullptr;
  }
  const Value* find(const Key& key) const { return const_cast<Table*>(this)->find(key); }

  /// Adds the key if need be. Every earlier pointer and reference is then void, as after `erase`.
  Value& operator[](const Key& key) {
    if (Value* known = find(key)) return *known;
    if (++size_ * 2 > cells_.size()) grow();
    return (cells_[locate(key)] = {key, {}, true}).value;
  }

  /// Later cells move back into the gap, so that no search ever passes a dead one.
  void erase(const Key& key) {
    std::size_t gap = locate(key);
    if (!cells_[gap].used) return;
    for (std::size_t at = next(gap); cells_[at].used; at = next(at)) {
      if (distance(home(cells_[at].key), at) < distance(gap, at)) continue;
      cells_[gap] = cells_[at];
      gap = at;
    }
    cells_[gap].used = false;
    --size_;
  }

  template <class Visit>
  void each(Visit visit) const {
    for (const Cell& cell : cells_)
      if (cell.used) visit(cell.key, cell.value);
  }

private:
  struct Cell {
    Key key{};
    Value value{};
    bool used = false;
  };

  std::size_t home(const Key& key) const {
    return (hashOf(key) * 0x9e3779b97f4a7c15) >> std::countl_zero(mask_);
  }
  std::size_t next(std::size_t at) const { return (at + 1) & mask_; }
  std::size_t distance(std::size_t from, std::size_t to) const { return (to - from) & mask_; }

  std::size_t locate(const Key& key) const {
    std::size_t at = home(key);
    while (cells_[at].used && !(cells_[at].key == key)) at = next(at);
    return at;
  }

  void grow() {
    std::vector<Cell> old(cells_.size() * 2);
    old.swap(cells_);
    mask_ = cells_.size() - 1;
    for (const Cell& cell : old)
      if (cell.used) cells_[locate(cell.key)] = cell;
  }

  static std::uint64_t hashOf(const Key& key) {
    if constexpr (requires { key.hash(); })
      return key.hash();
    else
      return std::hash<Key>()(key);
  }

  std::vector<Cell> cells_ = std::vector<Cell>(8);
  std::uint64_t mask_ = 7;
  std::size_t size_ = 0;
};

} // namespace kata::kernel

#pragma once

#include <kata/name.hpp>

#include <iterator>

namespace kata {

/// A borrowed range of retained values, as `Bus::all` returns.
template <class S>
class Retained {
public:
  class Iterator {
  public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = S;
    using difference_type = std::ptrdiff_t;
    using pointer = const S*;
    using reference = const S&;

    Iterator() = default;
    explicit Iterator(const KataRetained* at) : at_(at) {}

    const S& operator*() const { return *operator->(); }
    const S* operator->() const { return static_cast<const S*>(at_->value); }
    Iterator& operator++() { return *this = Iterator(at_ + 1); }
    Iterator operator++(int) { return Iterator(at_++); }
    bool operator==(const Iterator&) const = default;

  private:
    const KataRetained* at_ = nullptr;
  };

  explicit Retained(KataList list)
      : values_(static_cast<const KataRetained*>(list.data)), count_(list.count) {}

  Iterator begin() const { return Iterator(values_); }
  Iterator end() const { return Iterator(values_ + count_); }
  std::size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }
  const S& operator[](std::size_t index) const { return *Iterator(values_ + index); }
  /// Null if there is none.
  const S* first() const { return empty() ? nullptr : &(*this)[0]; }
  /// The plugin that retains the value at `index`.
  Name publisher(std::size_t index) const { return Name::fromId(values_[index].publisher); }

private:
  const KataRetained* values_;
  std::size_t count_;
};

} // namespace kata

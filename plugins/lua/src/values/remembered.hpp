#pragma once
// A script's memory as JSON, for saves and snapshots. This is part of the format of saves.
//
// A table with the keys 1 to n is a list, and any other an object. What JSON has no form for is a
// text that begins with ~, as a key or as a value: "~12" and "~true" (keys), "~inf", "~-inf",
// "~nan",
// "~x" and hex digits for bytes that are not UTF-8, and "~~" for a text that itself begins so. The
// key "~class" names one of the SDK's, such as Timer. A null is a default that the script has
// removed.

#include "vm/vm.hpp"

namespace kata::lua {

/// Gives the table what the one on top of the stack holds, and nothing else, and pops that.
void moveInto(lua_State* lua, const Ref& table);

/// A table, and what it holds at first.
class Remembered {
public:
  enum class Until { THE_RUN_ENDS, ERASED };
  static constexpr std::size_t mostBytes(Until until) {
    return std::size_t{until == Until::ERASED ? 1U : 2U} << 20;
  }

  /// Keeps a copy of the table at `index`.
  Remembered(Vm& vm, int index, std::string name, Until until);

  /// Pushes a new table that holds the defaults.
  void pushFresh() const;
  /// Gives the table the defaults again, in place, with `kept` over them.
  void restore(const Ref& table, Node kept) const;
  /// Gives it, in place, the defaults with the table at `index` over them.
  void replace(const Ref& table, int index) const;
  /// Pushes what `write` wrote, with no defaults.
  void pushKept(Node kept) const;
  /// What cannot be kept, such as a function, is left out, with one error in the log.
  std::string write(const Ref& table) const;
  /// Throws if so much JSON is too much.
  void requireSmall(std::size_t bytes) const;

private:
  Vm& vm_;
  std::unique_ptr<Ref> defaults_;
  std::string name_;
  Until until_;
  mutable bool complained_ = false;
};

} // namespace kata::lua

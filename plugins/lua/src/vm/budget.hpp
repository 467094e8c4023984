#pragma once

#include "vm/blocks.hpp"

#include <lua.hpp>

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_set>

namespace kata::lua {

/// What one script may spend. It is counted, and not timed, so that a script is stopped in the same
/// tick everywhere. Once any of it is spent, all of the script's code fails and nothing catches it.
class Budget {
public:
  static constexpr std::int64_t mostInstructions = 10'000'000;   ///< in a tick
  static constexpr std::size_t mostHeld = std::size_t{32} << 20; ///< as `heldBytes` reckons
  static constexpr std::size_t mostWithinTick = std::size_t{256} << 20;
  static constexpr std::size_t longestString = std::size_t{2} << 20;
  static constexpr std::size_t mostKept = std::size_t{16} << 20;

  // What work in C costs, in instructions.
  static constexpr std::int64_t call = 20;
  static constexpr std::int64_t value = 4;
  static constexpr std::int64_t search = 500;
  static constexpr std::int64_t declaration = 2000;
  static constexpr std::size_t bytesAnInstruction = 16;

  Budget();
  ~Budget();
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  lua_State* state() const { return lua_; }

  /// These raise a Lua error if it is spent.
  void charge(std::int64_t instructions) {
    if (instructions > left_) [[unlikely]]
      return overdraw();
    left_ -= instructions;
  }
  void chargeBytes(std::size_t bytes) {
    charge(static_cast<std::int64_t>(bytes / bytesAnInstruction));
  }
  void requireUnspent() const {
    if (isSpent()) [[unlikely]]
      raise();
  }
  /// For what the game can never free, such as a name. Each `id` counts once.
  void keep(std::uint64_t id, std::size_t bytes);
  /// For a string that is being put together.
  void requireLength(std::size_t bytes);

  void spend(std::string why);
  bool isSpent() const { return !whySpent_.empty(); }
  const std::string& whySpent() const { return whySpent_; }

  /// Judges what the script holds, and renews its instructions.
  void beginTick();
  /// The game is about to call the script.
  void enter() { lastLook_ = Clock::now(); }
  /// For work that cannot be counted, such as passing over the slots that a table once used.
  void watchClock();
  /// The collector runs only here, where no script can see it.
  void collectIfDue() {
    if (allocated_ > collectAt_) [[unlikely]]
      collect();
  }
  void collect();
  /// Has the collector ignore this metatable's `__mode`.
  void noteMetatable(int index);

  /// While one lives nothing is charged: whether a snapshot is taken must not change the game.
  class Free {
  public:
    explicit Free(Budget& budget);
    ~Free() { budget_.left_ = left_; }
    Free(const Free&) = delete;
    Free& operator=(const Free&) = delete;

  private:
    Budget& budget_;
    std::int64_t left_;
  };

private:
  using Clock = std::chrono::steady_clock;

  static void* allocate(void* self, void* block, std::size_t before, std::size_t size);
  static void look(lua_State* lua, lua_Debug* where);
  void noteString(std::size_t size);
  void spendInstructions();
  void overdraw();
  [[noreturn]] void raise() const;

  Blocks blocks_;
  lua_State* lua_ = nullptr;
  std::int64_t left_ = mostInstructions;
  std::int64_t sinceReckoning_ = 0; ///< instructions
  std::size_t allocated_ = 0;
  std::size_t live_ = 0; ///< after the last collection
  std::size_t collectAt_ = 0;
  std::unordered_set<std::uint64_t> kept_;
  std::size_t keptBytes_ = 0;
  Clock::time_point lastLook_;
  Clock::duration busy_{};
  std::string whySpent_;
};

/// Pushes a table of the game's own, known by that address, which does not keep its keys alive.
void pushWeakTable(lua_State* lua, const void* key);

/// The size of all that the script can still reach, or anything above `enough`. It is a sum over
/// its values, and so, unlike the size of Lua's hash tables, the same in every process. It is never
/// more than what is allocated.
std::size_t heldBytes(lua_State* lua, std::size_t enough);

} // namespace kata::lua

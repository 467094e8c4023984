#pragma once

#include "script.hpp"

#include <kata/detail/listed.hpp>
#include <kata/species.hpp>

namespace kata::lua {

/// One creature's settings, as the SDK and the script each see them.
struct KindSettings : CreatureSettings {
  Node ownKey; ///< the reader puts each of the script's own keys here, and they are read afterwards
  std::shared_ptr<Ref> table;
  detail::Behaviours used; ///< by task; null for one that is written in Lua
};

struct UsedBehaviour {
  Name task;
  BehaviourMemory memory;
};
KATA_STRUCT(UsedBehaviour, (task, memory));

/// What the SDK's behaviours remember. The script's own memory stays in Lua.
struct KindMemory {
  std::vector<UsedBehaviour> used;

  BehaviourMemory& of(Name task);
};
KATA_STRUCT(KindMemory, (used));

using KindTurn = Turn<KindMemory, KindSettings>;

/// The `it` that a kind's functions are given: one table, which stands for whichever creature is
/// having its turn.
class TurnTable {
public:
  /// `pushMemory` pushes that of one creature.
  TurnTable(Script& script, std::function<void(Entity)> pushMemory);

  /// Calls `function(it, ...)`, where `pushMore` pushes the rest and says how many, and hands the
  /// result to `take` on top of the stack.
  template <class More, class Take>
  void call(const Ref& function, KindTurn& turn, const More& pushMore, const Take& take) {
    const Lend lend{turn_, std::exchange(turn_, &turn)};
    vm_.run([&] {
      function.push();
      table_->push();
      lua_call(vm_.state(), 1 + pushMore(), 1);
      try {
        take();
      } catch (const Mistake& mistake) {
        throw mistake.at(vm_.definitionOf(function));
      }
    });
  }
  void call(const Ref& function, KindTurn& turn) {
    if (function) call(function, turn, [] { return 0; }, [] {});
  }

private:
  struct Lend {
    KindTurn*& slot;
    KindTurn* before;
    ~Lend() { slot = before; }
  };

  KindTurn& turn() const;
  int pushProperty(std::string_view key);
  void addMethods(Table& it);

  Vm& vm_;
  std::function<void(Entity)> pushMemory_;
  const Ref* table_;
  KindTurn* turn_ = nullptr;
  std::set<Name> summoned_; ///< kinds, each of which is looked up once
};

} // namespace kata::lua

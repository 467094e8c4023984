#pragma once
// Behaviours as content lists them.

#include <kata/atlas.hpp>
#include <kata/behaviours.hpp>

namespace kata::detail {

class AnyBehaviour {
public:
  AnyBehaviour() = default;
  AnyBehaviour(const AnyBehaviour&) = delete;
  AnyBehaviour& operator=(const AnyBehaviour&) = delete;
  virtual ~AnyBehaviour() = default;

  virtual Name name() const = 0;
  virtual bool finishes() const = 0;
  virtual bool wants(const Actor& it, const BehaviourMemory& memory, bool doing) const = 0;
  virtual void wake(Actor& it, BehaviourMemory& memory) const = 0;
  virtual void start(Actor& it, BehaviourMemory& memory) const = 0;
  virtual Outcome run(Actor& it, BehaviourMemory& memory) const = 0;
  virtual void stop(Actor& it, BehaviourMemory& memory) const = 0;
  virtual void die(Actor& it, BehaviourMemory& memory) const = 0;
};

/// Reports mistakes, and art that is missing. Null if `use` names none.
std::shared_ptr<const AnyBehaviour> compile(Node written, const CreatureSettings& creature,
                                            Context& game, Images& images);
/// The same for a list. A creature that `follows` is given `follow` first,
/// unless the list has it.
Behaviours compile(const std::vector<WrittenBehaviour>& written, const CreatureSettings& creature,
                   Context& game, Images& images);

/// Stops the behaviour of that name, whose settings have gone.
void abandon(Name behaviour, Actor& actor);

} // namespace kata::detail

#pragma once

#include "blows/charges.hpp"
#include "blows/health.hpp"
#include "statuses/status_files.hpp"

namespace kata::combat {

/// One status on one entity.
struct Ailment {
  Entity source;
  int stacks = 0;
  Timer time; ///< never started if it is permanent
  Ticks nextHurt = 0;
};
KATA_STRUCT(Ailment, (source, stacks, time, nextHurt));

/// Who has which status, and for how long.
class Statuses {
public:
  Statuses(Context& game, const Settings& settings, const Health& health, const Charges& charges);

  void load() { files_.load(game_, settings_); }
  /// The files may have changed under those who bear them.
  void resume();

  void apply(const ApplyEffect& request);
  void remove(const RemoveEffect& request);
  void immunise(const Immunity& immunity);
  void tick(Ticks now);
  void end(Entity entity);
  void endAll();

private:
  using Ailments = std::map<Name, Ailment>; // by the status's id

  const Status* find(Name id) const { return files_.find(id); }
  bool isImmune(Entity entity, const Status& status) const;
  bool isSpent(Entity entity, const Status& status) const;
  void show(Entity entity, const Status& status, const Ailment& ailment);
  void lift(Entity entity, Name id);
  template <class Test>
  void liftWhere(Entity entity, Test ends);

  Context& game_;
  Bus& bus_;
  const Settings& settings_;
  const Health& health_;
  const Charges& charges_;
  ActiveTraits& traits_;
  StatusFiles files_;
  Ticks now_ = 0;
  std::map<Entity, Ailments> afflicted_;
};

} // namespace kata::combat

#pragma once

#include "moments.hpp"
#include "trigger_words.hpp"

#include <kata/scripted.hpp>
#include <kata/traits.hpp>

namespace kata::detail {

/// A trigger that is ready to fire.
struct CompiledTrigger {
  Trigger written;
  const Moment* moment = nullptr;
  std::optional<KataEventType> event; ///< nothing with no `on`, or if no plugin declares it
  Node pattern;
  const KataField* self = nullptr; ///< of a moment
  const KataField* other = nullptr;
  std::vector<Expression> when;
  std::vector<std::shared_ptr<ScriptedEvents::Compiled>> publish;
  bool sound = true;    ///< it has no mistake
  bool complete = true; ///< every event that it names is known
};

/// Compiles triggers, and fires them. Who bears which is the business of `ActiveTraits`.
class Triggers {
public:
  explicit Triggers(Context& game);

  CompiledTrigger compile(const Trigger& written);
  /// Whether the event is one that the trigger is for, whoever bears it.
  bool isFor(const CompiledTrigger& trigger, const void* event, Entity bearer) const;
  /// Publishes its events if its conditions hold, its chance comes up and the limits allow.
  bool fire(const CompiledTrigger& trigger, const Occasion& occasion, bool mayWait);

private:
  void readOn(CompiledTrigger& trigger);
  void reportUnknown(Node name) const;
  void warnOfDeadSource(const Trigger& written) const;

  Context& game_;
  ScriptedEvents scripted_;
  Conditions conditions_;
  TriggerWords words_;
};

} // namespace kata::detail

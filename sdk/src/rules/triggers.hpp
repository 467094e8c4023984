#pragma once

#include "moments.hpp"
#include "trigger_words.hpp"

#include <kata/detail/written_event.hpp>
#include <kata/facts.hpp>
#include <kata/scripted.hpp>
#include <kata/traits.hpp>

namespace kata::detail {

/// A trigger as it answers one version of its event.
struct TriggerForm {
  std::optional<KataEventType> event; ///< nothing with no `on`
  const KataField* self = nullptr;    ///< of a moment
  const KataField* other = nullptr;
  std::vector<Expression> when;
  std::vector<Assignment> set;
  std::vector<std::shared_ptr<ScriptedEvents::Compiled>> publish;
};

/// A trigger that is ready to fire.
struct CompiledTrigger {
  Trigger written;
  const Moment* moment = nullptr;
  Node pattern;
  Name firedFact;                 ///< remembers one that fires `once`
  std::vector<TriggerForm> forms; ///< none if no plugin declares its event
  bool sound = true;              ///< it has no mistake
  bool forOptional = false;       ///< it may be meant for an `optional` plugin that is not on
  bool complete = true;           ///< every event that it names is known

  /// How it went when it was last tried.
  enum class Outcome { UNTRIED, UNMATCHED, NOT_CLEAR, OUTSIDE, CONDITION, CHANCE, LIMIT, FIRED };
  Outcome outcome = Outcome::UNTRIED;
  std::size_t failedCondition = 0; ///< counts through `when`

  /// The last event that it has heard: by whom, in answer to what, when, and in which version.
  std::tuple<Name, std::uint64_t, Ticks> lastHeard;
  const TriggerForm* heardAs = nullptr;
};

/// Compiles triggers, and fires them. Who bears which is the business of `ActiveTraits`.
class Triggers {
public:
  explicit Triggers(Context& game);

  /// `key` is its name in saves.
  CompiledTrigger compile(const Trigger& written, std::string_view key);
  /// Whether the event is one that the trigger is for, whoever bears it.
  bool isFor(CompiledTrigger& trigger, const TriggerForm& form, const void* event, Entity bearer,
             Ticks now) const;
  /// Publishes its events if its conditions hold, its chance comes up and the limits allow.
  bool fire(CompiledTrigger& trigger, const TriggerForm& form, const Occasion& occasion,
            bool mayWait);

private:
  std::optional<WrittenEvent> readOn(CompiledTrigger& trigger);
  TriggerForm formOf(const CompiledTrigger& trigger, const KataEventType* event);
  void checkOn(const CompiledTrigger& trigger, const KataEventType& event) const;
  void reportUnknown(const WrittenEvent& on) const;
  bool playerIsIn(const TriggerArea& area) const;
  void warnOfDeadSource(const Trigger& written) const;

  Context& game_;
  ScriptedEvents scripted_;
  FactSetter setter_;
  TriggerWords words_;
};

} // namespace kata::detail

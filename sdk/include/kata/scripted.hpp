#pragma once

#include <kata/conditions.hpp>
#include <kata/context.hpp>
#include <kata/reader.hpp>

#include <memory>

namespace kata {

/// Events that content asks for by name, as in a room's `onCleared`. One is written as `endGame` or
/// as `{showStatus: {text: It opens.}}`; keep them in a `std::vector<Node>`. `$player` may stand
/// for an entity, and `$new` mints one under the current room. Make it in the plugin's constructor.
///
/// Each comes from its author: the plugin whose file it is in, or this one for the campaign's and
/// the game's own files. What it retains goes with its entity, its author or the playthrough.
class ScriptedEvents {
public:
  explicit ScriptedEvents(Context& game);

  /// Compiles it, so that publishing reads nothing. Reports an event that no plugin declares or
  /// that reaches beyond the playthrough, and fields that it does not have. Call it from `check`.
  /// `names` resolves further entities, such as `$npc`. A text may have blanks, and a number may be
  /// an expression, on facts and on `vocabulary`.
  void check(Node event, const Reader::EntityNames& names = {},
             const Vocabulary& vocabulary = {}) const;
  /// Refuses an event that reaches beyond the playthrough, or that keeps setting itself off. So
  /// that no reward is lost, one is postponed if its author has stopped, or if nobody hears it
  /// while a plugin is off or stopped.
  void publish(Node event, const Reader::EntityNames& names = {},
               const Vocabulary& vocabulary = {}) const;
  /// Through these its blanks see facts. Give them to a `FactSetter`, to have them see what it
  /// sets.
  const Conditions& conditions() const { return conditions_; }
  /// For whoever serves `postponeEvent`: publishes it unless it must still wait, and says which.
  bool publishPostponed(Node event, Name author) const;
  /// Drops what was compiled from a document. Call it before that document's nodes are freed.
  void forget(Node document) const;

  // For the SDK's own use
  struct Compiled;
  /// As `check`, for a trigger's event, whose fields may be expressions.
  std::shared_ptr<Compiled> compile(Node event, const Vocabulary& vocabulary) const;
  static bool isKnown(const Compiled& event);
  /// It is postponed only if it `mayWait`, and has only entities and blanks to work out.
  void publish(Compiled& event, bool mayWait) const;

private:
  struct State;
  struct Form;
  using FieldHook =
      std::function<bool(Form& form, Node written, const KataType& type, void* field)>;

  Compiled& compiled(Node event, const Reader::EntityNames& names,
                     const Vocabulary& vocabulary) const;
  void read(Node event, Compiled& it, const FieldHook& computed) const;
  void checkCompiled(const Compiled& it) const;
  Form* formToPublish(Compiled& event) const;
  bool heard(const Form* form) const;
  bool send(Form* form, Name author, const Reader::EntityNames& names) const;
  Entity entityNamed(std::string_view name, const Reader::EntityNames& names) const;
  bool isLooping(Compiled& event, Node written) const;
  bool mayBeForAbsentPlugin(Node event) const;
  void postpone(const Compiled& event) const;
  void reportUnknown(Node where, std::string_view name) const;

  Context& game_;
  Conditions conditions_;
  std::shared_ptr<State> state_;
};

} // namespace kata

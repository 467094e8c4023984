#pragma once

#include <kata/context.hpp>
#include <kata/reader.hpp>

#include <memory>

namespace kata {
namespace detail {
struct WrittenEvent;
}

/// Events that content asks for by name, as in a room's `onCleared`. One is written as `endGame` or
/// as `{showStatus: {text: It opens.}}`; keep them in a `std::vector<Node>`. `$player` may stand
/// for an entity, and `$new` mints one under the current room. State is retained by this plugin,
/// until the playthrough is left. Make it in the plugin's constructor.
class ScriptedEvents {
public:
  explicit ScriptedEvents(Context& game);

  /// Reports an event that no plugin declares or that reaches beyond the playthrough, and fields
  /// that it does not have. Call it from `check`. `names` resolves further entities, like `$npc`.
  void check(Node event, const Reader::EntityNames& names = {}) const;

  /// Refuses an event that reaches beyond the playthrough, or that keeps setting itself off. One
  /// that nobody hears while a plugin is off or stopped is postponed, so that no reward is lost.
  void publish(Node event, const Reader::EntityNames& names = {}) const;

  /// Whether it is state, or a running gameplay plugin hears it.
  bool heard(Node event) const;

private:
  struct Ledger;

  /// Nothing if it is malformed or forbidden, which is reported.
  std::optional<detail::WrittenEvent> permitted(Node event) const;
  Reader reader(const Reader::EntityNames& names, bool minting) const;
  bool isLooping(Node event) const;
  bool anyPluginIsAbsent() const;
  void postpone(Node event) const;
  void reportUnknown(Node name) const;

  Context& game_;
  std::shared_ptr<Ledger> ledger_;
};

} // namespace kata

#pragma once

#include <kata/bus.hpp>
#include <kata/reader.hpp>

namespace kata::detail {

/// An event as content and scenarios write it: `endGame`, or `{showStatus: {text: It opens.}}`.
/// A name such as `slain@1` picks a version.
struct WrittenEvent {
  /// Nothing if the node has neither form, or picks a version that there is not, which is reported.
  static std::optional<WrittenEvent> from(Node node, const Bus& bus, Problems& problems);

  /// Keeps only the versions in which `attempt` finds no mistake, or else the one with the fewest.
  /// Nothing that it tells `problems` gets out.
  void keepFitting(Problems& problems, const std::function<void(const KataEventType&)>& attempt);
  /// The newest of them that someone needs it in, or else the newest.
  const KataEventType& toPublish(const Bus& bus) const;
  /// The event with its fields filled in, or nothing after mistakes. It borrows from the reader.
  std::optional<std::vector<std::uint64_t>> read(const KataEventType& type, Reader& reader) const;

  Node where;            ///< its name as it is written
  std::string_view name; ///< with no version
  Node fields;
  /// Those that it may mean, the newest first. Empty if no loaded plugin declares it.
  std::vector<KataEventType> versions;
};

/// The newest first. The list lasts until the next call.
std::span<const KataEventType> versionsOf(const Bus& bus, std::string_view event);
/// Whether it stands in the content of a plugin that lists one under `optional` which is not on.
bool mayBeForOptional(const Bus& bus, Node written);
std::vector<std::string> eventNames(const Bus& bus);

} // namespace kata::detail

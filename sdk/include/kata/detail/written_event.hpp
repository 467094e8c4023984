#pragma once

#include <kata/bus.hpp>
#include <kata/reader.hpp>

namespace kata::detail {

/// An event as content and scenarios write it: `endGame`, or `{showStatus: {text: It opens.}}`.
struct WrittenEvent {
  /// Nothing if the node has neither form, which is reported.
  static std::optional<WrittenEvent> from(Node node, const Bus& bus, Problems& problems);

  /// The event with its fields filled in, or nothing after mistakes. It borrows from the reader.
  std::optional<std::vector<std::uint64_t>> read(Reader& reader) const;

  Node name;
  Node fields;
  std::optional<KataEventType> type; ///< nothing if no loaded plugin declares it
};

std::vector<std::string> eventNames(const Bus& bus);

} // namespace kata::detail

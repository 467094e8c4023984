#pragma once

#include "kernel/kernel.hpp"
#include "session/trigger_limits.hpp"

#include <kata/extensions.h>

namespace kata::tool {

class Session;

/// The "authors" extension of <kata/extensions.h>.
class Authors {
public:
  explicit Authors(Session& session);
  Authors(const Authors&) = delete;
  Authors& operator=(const Authors&) = delete;

  void offerIn(kernel::RunOptions& options) const { options.extensions[{"authors", 1}] = &table_; }
  /// Takes back all that content has retained, which would otherwise reach the title screen and
  /// other slots' games.
  void withdrawAll();

private:
  /// What content has retained: its entity and tag, and who holds it as what.
  using Retained = std::tuple<Entity, Name, Name, std::uint32_t>;

  Name authorOf(Node written) const;
  bool publish(const kernel::Member& reader, Name author, KataRun run);
  std::size_t toPublish(std::span<const std::uint32_t> types) const;
  void remember(Name publisher, const KataRun& run);

  Session& session_;
  KataAuthors table_;
  TriggerLimits limits_;
  std::set<Retained> retained_;
  std::size_t sweptAt_ = 0; // the size of that when it was last rid of entities that have gone
};

} // namespace kata::tool

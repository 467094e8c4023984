#pragma once

#include "save_format.hpp"
#include "settings.hpp"

#include <kata/context.hpp>

namespace kata::saves {

/// Why a save is refused. The words are under `messages` in plugin.yaml.
class Refusals {
public:
  Refusals(Context& game, const Messages& messages);

  /// Notes the newest version of its section that a plugin reads. Returns whether that is news.
  bool learn(Name plugin, int version);
  /// Whether a later version of a plugin wrote it, whose section would be lost.
  bool isTooNew(const Save& save) const { return !laterIn(save).empty(); }

  /// For a slot whose save does not load. One that does is refused only while another copy of the
  /// game has it.
  std::string whyNotLoad(const Found& found) const;
  std::string whyNotWritten(const std::error_code& error) const;

  /// Tells the player and the log.
  void announce(int slot, const std::string& why) const;

private:
  std::vector<std::string> laterIn(const Save& save) const;
  Context& game_;
  const Messages& messages_;
  std::map<std::string, int> readable_;
};

} // namespace kata::saves

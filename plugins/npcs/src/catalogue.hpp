#pragma once

#include "definition.hpp"

#include <kata/atlas.hpp>

namespace kata::npcs {

/// Every NPC that the content defines.
class Catalogue {
public:
  explicit Catalogue(Context& game) : game_(game) { game.bus.reads<PluginInfo>(); }

  /// Reads npcs/*.yaml, and reports each mistake in them and each room's spawn of an unknown NPC.
  void load(Images& images);

  const Definition* find(Name id) const;
  /// The remedy for an unknown id.
  std::string suggestFor(std::string_view id) const;

private:
  void admit(Definition& npc, Images& images);
  void checkSteps(const Definition& npc) const;
  void checkFile(Node id, std::string_view what) const;
  void checkKnown(Node id, std::string_view what) const;
  void checkPrerequisites(const Definition& npc) const;
  void checkCycles() const;
  void checkSpawns() const;

  Context& game_;
  std::map<Name, Definition> npcs_;
  bool whole_ = true; ///< false once a file or an id was unreadable, and so any id might be right
};

} // namespace kata::npcs

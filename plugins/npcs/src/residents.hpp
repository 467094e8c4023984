#pragma once

#include "npc_files.hpp"
#include "progress.hpp"
#include "settings.hpp"

#include <kata/senses.hpp>

namespace kata::npcs {

struct Resident {
  Name npcId;
  Vec2 home;
  bool facingLeft = false;
  std::optional<Vec2> goal; ///< where it is strolling to
  Timer spell;              ///< of rest, or the most that the stroll may take
  bool passed = false;      ///< it has had its turn to remark, since the player came near
  Timer silence;
};
KATA_STRUCT(Resident, (npcId, home, facingLeft, goal, spell, passed, silence));

/// The NPCs in the room: their bodies and sprites, which way they face and where they stroll.
class Residents {
public:
  Residents(Context& game, const Settings& settings, const Senses& senses,
            const Catalogue<Definition>& catalogue, const Progress& progress);

  void spawn(const SpawnNpc& request);
  void forget(Entity entity) { residents_.erase(entity); }
  void dismissAll();
  /// `engaged` is the one in an interaction, which stands still.
  void think(Ticks now, Entity engaged);
  /// Stops it and turns it to the player at once, since a pause may begin before it next thinks.
  void attend(Entity entity);
  void show();

  const std::map<Entity, Resident>& all() const { return residents_; }
  /// Null if the entity is no NPC.
  const Definition* definitionOf(Entity entity) const;
  /// The nearest that has the point within its range; of two, the lower id.
  Entity nearestInRange(Vec2 point) const;

private:
  Vec2 stroll(Resident& resident, const Definition& npc, Vec2 at, Ticks now);
  void remark(Entity entity, Resident& resident, const Definition& npc, bool near, Ticks now);
  void rest(Resident& resident, Ticks now);
  void show(Entity entity, const Resident& resident, const Definition& npc);

  Context& game_;
  const Settings& settings_;
  const Senses& senses_;
  const Catalogue<Definition>& catalogue_;
  const Progress& progress_;
  std::map<Entity, Resident> residents_;
  Timer hush_; ///< after anyone's remark
};

} // namespace kata::npcs

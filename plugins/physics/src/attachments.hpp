#pragma once

#include <kata/bus.hpp>
#include <kata/events/physics.hpp>

namespace kata::physics {

/// Carries attachments along with what they follow, whoever moves that.
class Attachments {
public:
  explicit Attachments(Bus& bus) : bus_(bus) {}

  /// Catches up with the entity's newest `Attachment`, or its lack of one.
  void refresh(Entity entity);
  void moved(const Position& leader);

private:
  void carry(Entity follower, const Position& leader);
  bool circular(Entity follower) const;

  Bus& bus_;
  std::map<Entity, Entity> leaders_;
  std::multimap<Entity, Entity> followers_;
};

} // namespace kata::physics

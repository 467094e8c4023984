#include "attachments.hpp"

#include <algorithm>

namespace kata::physics {

void Attachments::refresh(Entity entity) {
  if (const auto old = leaders_.extract(entity)) {
    const auto [first, last] = followers_.equal_range(old.mapped());
    followers_.erase(
        std::find_if(first, last, [entity](const auto& pair) { return pair.second == entity; }));
  }
  const Attachment* attachment = bus_.get<Attachment>(entity);
  if (!entity || !attachment || !isFinite(xy(*attachment))) return;
  leaders_.emplace(entity, attachment->to);
  followers_.emplace(attachment->to, entity);
  if (const Position* leader = bus_.get<Position>(attachment->to)) carry(entity, *leader);
}

void Attachments::moved(const Position& leader) {
  const auto [first, last] = followers_.equal_range(leader.entity);
  for (auto pair = first; pair != last; ++pair) carry(pair->second, leader);
}

void Attachments::carry(Entity follower, const Position& leader) {
  const Attachment* attachment = bus_.get<Attachment>(follower);
  if (!attachment || bus_.get<Body>(follower) || circular(follower)) return;
  const Vec2 at = xy(leader) + xy(*attachment);
  if (isFinite(at)) bus_.retain(Position{follower, at.x, at.y, leader.velocity});
}

/// Entities that follow one another in a ring would chase each other for ever.
bool Attachments::circular(Entity follower) const {
  constexpr int longestChain = 16;
  for (int links = 0; links <= longestChain; ++links) {
    const auto found = leaders_.find(follower);
    if (found == leaders_.end()) return false;
    follower = found->second;
  }
  return true;
}

} // namespace kata::physics

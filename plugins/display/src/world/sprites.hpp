#pragma once

#include "assets/image_cache.hpp"
#include "world/motion.hpp"
#include "world/scene.hpp"
#include "world/subjects.hpp"

#include <kata/events/flourishes.hpp>

namespace kata::display {

/// The retained sprites: how far each has got in its animation, and which are flashing.
class Sprites {
public:
  Sprites(Bus& bus, const Motion& motion, const Roles& roles, const Settings& settings);

  /// Without `flashes`, what would flash is outlined instead.
  void stage(Scene& scene, ImageCache& images, const View& view, bool flashes);
  /// Those of the last frame that was staged, be they on the canvas or off it.
  std::span<const Subject> subjects() const { return subjects_; }
  /// The top of the art of one that has a `speechBubble`, likewise.
  std::optional<Vec2> headOf(Entity entity) const;

private:
  struct Key {
    Entity entity;
    Name tag;
    Name publisher;

    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const {
      return (key.entity.id * 31 + key.tag.id()) * 31 + key.publisher.id();
    }
  };
  struct Playing {
    Name animation;
    int take = 0;
    double began = 0;
    std::uint64_t staged = 0; ///< the last frame in which its sprite was still retained
  };
  struct Flash {
    FlashEntity asked;
    double began = 0;
  };

  Playing& playing(const Sprite& sprite, Name publisher);
  void stage(const Sprite& sprite, double age, Scene& scene, ImageCache& images, const View& view);
  void addArt(Scene& scene, Entity entity, Depth depth, const Scene::Stamp& art) const;
  void noteSubject(Entity entity, const Area& area);
  /// Draws the hero over everything, with a line round it, while a large enemy is about it.
  void bringHeroForward(Scene& scene);

  Bus& bus_;
  const Motion& motion_;
  const Roles& roles_;
  Color shadow_;
  ReadingSettings reading_;
  std::vector<Subject> subjects_;
  std::unordered_map<Entity, std::size_t> subjectOf_;
  std::vector<std::pair<Depth, Scene::Stamp>> hero_;
  std::unordered_map<Entity, std::optional<Vec2>> heads_;
  bool mayFlash_ = true;
  std::unordered_map<Key, Playing, KeyHash> playing_;
  std::unordered_map<Entity, Flash> flashes_;
  std::uint64_t frame_ = 0;
};

} // namespace kata::display

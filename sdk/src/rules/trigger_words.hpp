#pragma once

#include <kata/context.hpp>
#include <kata/expression.hpp>
#include <kata/math.hpp>
#include <kata/stats.hpp>

namespace kata::detail {

/// What has set a trigger off.
struct Occasion {
  Entity self;
  Entity other;
  int stacks = 1;
  const void* event = nullptr;
  std::vector<Entity>* minted = nullptr; ///< is given each `$new`
};

/// The `$` names and the functions of triggers' expressions.
class TriggerWords {
public:
  explicit TriggerWords(Context& game);

  /// `event` is null for a trigger that has no `on`. What it reads is `occasion`.
  Vocabulary vocabulary(const KataType* event, bool hasOther);

  Occasion occasion;

private:
  void addEntity(Vocabulary& words, const std::string& name, const std::function<Entity()>& read);
  void addFields(Vocabulary& words, const KataType& record, const std::string& prefix,
                 std::uint32_t offset);
  void addPlace(Vocabulary& words, const KataType* event);
  void addFunctions(Vocabulary& words);
  Vec2 placeOf(Entity entity) const;
  Entity mint();

  Context& game_;
  Bus& bus_;
  Stats stats_;
  std::vector<Entity> minted_;
};

} // namespace kata::detail

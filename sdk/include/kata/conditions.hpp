#pragma once
// `when: [has.boneKey, not defeated.demon]`: expressions on facts, all of which must hold.

#include <kata/blanks.hpp>
#include <kata/bus.hpp>
#include <kata/math.hpp>
#include <kata/random.hpp>

namespace kata {

/// The type of a content struct's `when` field.
using When = std::vector<std::string>;

/// Make it in the plugin's constructor.
class Conditions {
public:
  explicit Conditions(Bus& bus);

  bool isFact(Name fact) const;
  /// A `chance` comes out the same throughout a visit to a room, so this can be asked in every
  /// tick. It differs with `at`, the place of the thing that has the condition.
  bool hold(const When& when, Vec2 at = {}) const;
  /// For doors: like `hold`, but a fact that only a plugin which is not on provides is not waited
  /// for, unless content can set it. A manifest says `provides: {facts: [defeated.cerberus]}`.
  bool letPass(const When& when, Vec2 at = {}) const;
  /// For what is saved: like `hold`, but a fact that only stands in for a missing plugin is unset.
  bool areEarned(const When& when) const;
  /// The text in the player's language, with its blanks filled.
  std::string filled(std::string_view text) const;

  /// Mentions each fact, and reports what is no condition. `when` is the list as it was written.
  static void check(Node when, Problems& problems);
  /// The same for the blanks of a text.
  static void checkText(std::string_view text, Node where, Problems& problems);

  /// The facts, for other expressions, as `hold`, `letPass` and `areEarned` see them.
  const Expression::Facts& facts() const { return facts_; }
  const Expression::Facts& factsAtDoors() const { return factsAtDoors_; }
  const Expression::Facts& earnedFacts() const { return earnedFacts_; }

private:
  friend class FactSetter;

  bool allHold(const When& when, Vec2 at, const Expression::Facts& facts) const;
  void seed(std::string_view text, Vec2 at) const;

  Bus& bus_;
  /// What this plugin has set, which the bus may not show yet.
  std::shared_ptr<std::map<Name, Value>> justSet_;
  std::shared_ptr<Random> dice_;
  Expression::Facts facts_;
  Expression::Facts factsAtDoors_;
  Expression::Facts earnedFacts_;
  mutable std::map<std::string, std::optional<Expression>> parsed_;
  mutable std::map<std::string, Blanks, std::less<>> texts_;
};

} // namespace kata

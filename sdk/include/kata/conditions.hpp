#pragma once
// `when: [has.boneKey, not defeated.demon]`: expressions on facts, all of which must hold.

#include <kata/bus.hpp>
#include <kata/expression.hpp>

namespace kata {

/// The type of a content struct's `when` field.
using When = std::vector<std::string>;

/// Make it in the plugin's constructor.
class Conditions {
public:
  explicit Conditions(Bus& bus);

  bool isFact(Name fact) const;
  bool hold(const When& when) const;
  /// For doors: like `hold`, but a fact that only a plugin which is not on provides is not waited
  /// for, unless content can set it. A manifest says `provides: {facts: [defeated.cerberus]}`.
  bool letPass(const When& when) const;

  /// Mentions each fact, and reports what is no condition. `when` is the list as it was written.
  static void check(Node when, Problems& problems);

  /// The facts, for other expressions, as `hold` and `letPass` see them.
  const Expression::Facts& facts() const { return facts_; }
  const Expression::Facts& factsAtDoors() const { return factsAtDoors_; }

private:
  bool allHold(const When& when, const Expression::Facts& facts) const;

  Bus& bus_;
  Expression::Facts facts_;
  Expression::Facts factsAtDoors_;
  mutable std::map<std::string, std::optional<Expression>> parsed_;
};

} // namespace kata

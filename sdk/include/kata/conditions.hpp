#pragma once
// `when: [has.boneKey, not defeated.demon]`: conditions on facts, all of which must hold.

#include <kata/bus.hpp>
#include <kata/problems.hpp>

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

  /// Mentions each fact, and reports conditions that are not "fact" or "not fact". `when` is the
  /// list as it was written.
  static void check(Node when, Problems& problems);

private:
  Bus& bus_;
};

} // namespace kata

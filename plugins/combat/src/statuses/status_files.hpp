#pragma once
// What the files under effects/ hold. docs/content/rules.md says what each key means.

#include "settings.hpp"

#include <kata/traits.hpp>

namespace kata::combat {

enum class Refresh { RENEW, EXTEND, KEEP };
KATA_ENUM(Refresh, (RENEW, EXTEND, KEEP));

struct StatusIcon {
  Name image;
  Name animation;
  Node source;
};
KATA_STRUCT(StatusIcon, (image, animation));

struct StatusLook : StatusIcon {
  float lift = 0.2F;
  Color glow = transparent;
  float glowRadius = 1.5F;

  static constexpr std::array rules{between("lift", -5, 5), between("glowRadius", 0, 20)};
};
KATA_STRUCT_EXTENDS(StatusLook, StatusIcon, (lift, glow, glowRadius));

struct Status : Traits {
  static constexpr float longest = 1e6F; ///< seconds

  Name id;
  std::string name;
  Name base;
  float seconds = 0;
  bool permanent = false;
  Refresh refresh = Refresh::RENEW;
  int maxStacks = 1;
  float damage = 0;
  float interval = 1;
  Name damageType;
  StatusLook look;
  StatusIcon icon;
  Color color{143, 227, 136};
  Name sound = "sounds/combat/status.wav";

  std::vector<Effect> chain; ///< itself, and then its bases
  Name traitsName;

  bool isA(Effect effect) const { return List<Effect>(chain).contains(effect); }

  static constexpr std::array rules{between("seconds", 0.01, 1e6),
                                    between("maxStacks", 1, 1000),
                                    between("damage", 0, 1e6),
                                    between("interval", 0.05, 3600),
                                    mentions("base", "effects", KATA_ERROR),
                                    dealsDamageType,
                                    forPlayers("name")};
};
KATA_STRUCT_EXTENDS(Status, Traits,
                    (id, name, base, seconds, permanent, refresh, maxStacks, damage, interval,
                     damageType, look, icon, color, sound));

class StatusFiles {
public:
  /// Reads and checks them all, and defines their traits.
  void load(Context& game, const Settings& settings);
  /// Null if there is none.
  const Status* find(Effect effect) const;
  const Status* find(Name id) const;
  std::vector<std::string> ids() const;

private:
  std::map<Effect, Status> all_;
};

} // namespace kata::combat

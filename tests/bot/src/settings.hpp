#pragma once
// plugin.yaml explains each of these.

#include <kata/describe.hpp>
#include <kata/rules.hpp>

#include <map>
#include <vector>

namespace kata::bot {

struct FootworkSettings {
  float speed = 1;
  float dashDistance = 0;
  float dashTime = 1;
  float dashSafeTime = 0;
  float margin = 0;
  float afterglow = 0;
  float chargeSpeed = 1;
  float homingTime = 0;
  float cloudCost = 0;
  std::map<Name, float> hazards;
  std::map<Name, float> lasting;
  std::vector<Name> holes;

  static constexpr std::array rules{positive("speed"), positive("dashTime"), positive("margin"),
                                    positive("chargeSpeed")};
};
KATA_STRUCT(FootworkSettings, (speed, dashDistance, dashTime, dashSafeTime, margin, afterglow,
                               chargeSpeed, homingTime, cloudCost, hazards, lasting, holes));

struct Attack {
  Name weapon;
  Name key;
  float reach = 1;
  float seconds = 0;
  float mobility = 1;
  int crowd = 1;
  bool boss = false;
  bool ranged = false;

  static constexpr std::array rules{required("weapon"), required("key"), positive("reach")};
};
KATA_STRUCT(Attack, (weapon, key, reach, seconds, mobility, crowd, boss, ranged));

struct Use {
  Name itemId;
  bool gift = false;
  float healthBelow = 1;
  int crowd = 0;
  float within = 0;
  bool boss = false;
  float every = 1;

  static constexpr std::array rules{required("itemId")};
};
KATA_STRUCT(Use, (itemId, gift, healthBelow, crowd, within, boss, every));

struct Wish {
  Name itemId;
  int count = 1;

  static constexpr std::array rules{required("itemId")};
};
KATA_STRUCT(Wish, (itemId, count));

struct DoorWish {
  std::string says;
  float healthBelow = 1;
  int goldAbove = -1;

  static constexpr std::array rules{required("says")};
};
KATA_STRUCT(DoorWish, (says, healthBelow, goldAbove));

enum class Style { DODGE, TAP, STAND };
KATA_ENUM(Style, (DODGE, TAP, STAND));

struct Settings {
  Style style = Style::DODGE;
  Name weapon;
  float reactionTime = 0;
  float lapses = 0;
  float pace = 0;
  int choices = 0;
  float patience = 1;
  float boldAfter = 1;
  float stuckAfter = 1;
  Name restsAt;
  std::vector<Name> smashes;
  std::vector<Name> ignores;
  std::vector<Name> lastRooms;
  std::vector<DoorWish> doors;
  FootworkSettings footwork;
  std::map<Name, float> grudges;
  std::vector<Attack> attacks;
  std::map<Name, std::vector<Attack>> attacksWith;
  std::vector<Use> uses;
  Name currency;
  int spree = 0;
  std::vector<Wish> wishes;

  const std::vector<Attack>& repertoire() const {
    return weapon ? attacksWith.at(weapon) : attacks;
  }

  static constexpr std::array rules{atLeast("reactionTime", 0), between("lapses", 0, 1),
                                    atLeast("pace", 0.05),      positive("patience"),
                                    positive("stuckAfter"),     positive("spree")};
};
KATA_STRUCT(Settings, (style, weapon, reactionTime, lapses, pace, choices, patience, boldAfter,
                       stuckAfter, restsAt, smashes, ignores, lastRooms, doors, footwork, grudges,
                       attacks, attacksWith, uses, currency, spree, wishes));

} // namespace kata::bot

#pragma once

#include <descent/events.hpp>
#include <kata/bus.hpp>

namespace kata::test {

/// Gives the player the first five boons of each of the six gods.
inline void grantThirtyBoons(Bus& bus) {
  bus.publishes<GrantBoon>();
  for (const char* boon :
       {"forkedBlow",   "thunderstroke", "thunderclap", "ballLightning", "cloudGatherer",
        "seekingArrow", "quarry",        "partingShot", "huntersMoon",   "silverCrescent",
        "expressPost",  "twinSerpents",  "cutpurse",    "elsewhere",     "stolenHour",
        "breakers",     "threeProngs",   "bowWave",     "springTide",    "shipwreck",
        "makersMark",   "fallingAnvil",  "hotCoals",    "underEtna",     "whiteHeat",
        "firstFrost",   "briarPath",     "narcissus",   "retinue",       "unquietDead"})
    bus.publish(GrantBoon{boon});
  bus.flush();
}

inline bool holdsThirtyBoons(Bus& bus) {
  bus.reads<BoonHeld>();
  return bus.all<BoonHeld>().size() == 30;
}

} // namespace kata::test

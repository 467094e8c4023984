#pragma once
// The actions that the hero answers to, besides each weapon's own.

#include <kata/name.hpp>

#include <array>

namespace kata::player::actions {

inline const Name up("up");
inline const Name down("down");
inline const Name left("left");
inline const Name right("right");
inline const Name dash("dash");
inline const Name attack("attack");
inline const Name heavyAttack("heavyAttack");
inline const Name interact("interact");

inline const Name nextWeapon("nextWeapon");

inline const std::array all{up, down, left, right, dash, attack, heavyAttack, interact, nextWeapon};

} // namespace kata::player::actions

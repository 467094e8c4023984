#pragma once

#include "hound.hpp"

namespace kata::cerberus {

/// Reports each animation that the settings' atlases lack.
void checkArt(Context& game, const Settings& settings, Node written);

/// Has a head play one of its poses once.
void gesture(Head& head, Name pose, float seconds);
/// A head flinches only if it is doing nothing else.
void flinch(Fight fight, Side side);
void roar(Fight fight);

void showChain(Fight fight, Vec2 wallAnchor);
/// Retains the four layers, the auras, the lights and the health bars.
void showHound(Fight fight);
void showHeadDeath(Fight fight, Side side);

} // namespace kata::cerberus

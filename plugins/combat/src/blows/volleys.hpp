#pragma once

#include <kata/events/projectiles.hpp>
#include <kata/stats.hpp>

namespace kata::combat {

/// The shots that one request comes to under its source's stats, each with its own direction.
/// `fanStep` is the degrees between two of them if it has no `spread`.
std::vector<LaunchProjectile> volleyOf(LaunchProjectile request, const Stats& stats, float fanStep);

} // namespace kata::combat

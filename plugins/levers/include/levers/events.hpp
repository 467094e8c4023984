#pragma once
// What `levers` announces.

#include <kata/describe.hpp>

namespace kata {

/// A lever, a floor plate or a cracked wall has changed. The fact `lever.<name>` already says so.
struct LeverMoved {
  Entity entity;
  Name name;
  bool on = true;
};
KATA_EVENT(LeverMoved, "leverMoved", 1, (entity, name, on));

} // namespace kata

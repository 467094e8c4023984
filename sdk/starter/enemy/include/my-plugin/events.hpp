#pragma once
// What `my-plugin` announces. Any plugin may include this.

#include <kata/describe.hpp>

namespace my_plugin_mod {

/// The hammer has struck the floor, whether or not it hit anyone.
struct Slammed {
  kata::Entity entity;
};
KATA_EVENT(Slammed, "myPluginSlammed", 1, (entity));

} // namespace my_plugin_mod

#pragma once

#include "console/transcript.hpp"

#include <kata/context.hpp>

namespace kata::devtools {

/// Events as they are typed: a name, and then its fields as YAML, with or without braces.
class TypedEvents {
public:
  TypedEvents(Context& game, Transcript& out);

  /// State is retained by this plugin, until it is withdrawn.
  void publish(std::string_view line, bool withdrawn = false);
  /// Prints every retained value of that name.
  void list(std::string_view name);

private:
  std::optional<KataEventType> find(std::string_view name, bool retained);
  std::optional<Entity> entityNamed(std::string_view name);

  Bus& bus_;
  Transcript& out_;
  Entity last_;
};

} // namespace kata::devtools

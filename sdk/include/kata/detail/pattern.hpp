#pragma once
// The fields of a trigger's `on`, or a scenario's `expect` or `state`, held against real events.

#include <kata/content.hpp>

namespace kata::detail {

using Bindings = std::map<std::string, Entity, std::less<>>;

/// Reports fields that the type does not have, and values that could never match.
void checkPattern(Node pattern, const KataType& type, Problems& problems, std::string_view key);

struct Likeness {
  int same = 0;
  int different = 0;
};

/// Compares each field that the pattern gives. A `$name` that is not in `names` matches any entity,
/// and is added.
Likeness compare(Node pattern, const KataType& type, const void* value, Bindings& names,
                 const Content& content);

} // namespace kata::detail

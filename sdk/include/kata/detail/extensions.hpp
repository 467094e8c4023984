#pragma once

#include <kata/extensions.h>

#include <stdexcept>
#include <string>

namespace kata::detail {

/// Null unless the game is being studied, and not played.
inline const KataSurvey* surveyOf(const KataHost& host) {
  return static_cast<const KataSurvey*>(host.extension(host.context, "survey", 2));
}

/// One that every game has.
template <class Table>
const Table& extensionOf(const KataHost& host, const char* name) {
  const auto* table = static_cast<const Table*>(host.extension(host.context, name, 1));
  if (!table)
    throw std::runtime_error(std::string("this program offers no extension '") + name + "'");
  return *table;
}

} // namespace kata::detail

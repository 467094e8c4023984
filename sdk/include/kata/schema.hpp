#pragma once

#include <kata/describe.hpp>

namespace kata {

/// A JSON Schema of what the content reader accepts for a described type, for editors.
std::string schemaOf(const KataType& type);

} // namespace kata

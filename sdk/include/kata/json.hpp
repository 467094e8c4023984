#pragma once

#include <kata/describe.hpp>

namespace kata {

/// A described value as one line of JSON, which the content reader reads back.
std::string toJson(const KataType& type, const void* value);

template <class T>
std::string toJson(const T& value) {
  return toJson(typeOf<T>(), &value);
}

} // namespace kata

#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace kata::baker {

struct Place {
  int line = 1;
  int column = 1;
};

/// A fault in the source of art or sound. Whoever opened the file adds its name.
struct SourceError : std::runtime_error {
  SourceError(Place where, const std::string& problem, const std::string& remedy)
      : std::runtime_error(problem + "\n  " + remedy), place(where) {}
  Place place;
};

namespace limits {
constexpr int sourceBytes = 1 << 20;
constexpr int canvasSide = 1024;
constexpr int sheetSide = 4096;
constexpr int nesting = 32;
constexpr int statements = 2'000'000;
constexpr std::int64_t pixelWork = 500'000'000;
constexpr std::int64_t storedPixels = 16'000'000;
constexpr double magnitude = 100'000;
} // namespace limits

} // namespace kata::baker

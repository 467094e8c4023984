#pragma once

#include "session/session.hpp"

#include <kata/testing.hpp>

#include <filesystem>

namespace kata::test {

std::filesystem::path buildFolder();
std::filesystem::path sourceFolder();
std::string contentsOf(const std::filesystem::path& file);

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// A folder that goes when the test ends. Plugins go in its `mods/`.
class Scratch {
public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::filesystem::path write(const std::string& name, std::string_view text) const;
  /// A plugin of version 1.0.0 with a copy of a library from tests/fixtures, or none. `more` is
  /// the rest of its manifest.
  void plugin(const std::string& id, const std::string& fixture, const std::string& more = "");

  /// These run every plugin made here, and no other.
  TestSetup testSetup() const;
  tool::Setup sessionSetup() const;

  /// Runs the executable in this folder, with no display and no real home.
  Outcome katabasis(const std::string& arguments) const;

  std::filesystem::path path;

private:
  std::vector<std::string> ids_;
};

} // namespace kata::test

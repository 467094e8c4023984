#pragma once

#include "session.hpp"

namespace kata::tool {

enum Status { SUCCESS = 0, FAILED = 1, COULD_NOT_RUN = 2 };

/// The command line.
struct Options {
  Setup setup;
  std::string room;
  std::optional<std::int64_t> seed;
  std::filesystem::path trace;
  std::filesystem::path userDir;
  std::vector<std::filesystem::path> scenarios;
  bool show = false;
  bool settings = false;
};

Status play(const Options& options);
Status check(const Options& options);
Status runScenarios(const Options& options);
Status listPlugins(const Options& options);

} // namespace kata::tool

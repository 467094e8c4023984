#pragma once
// What came of some scenarios, for a CI job to read.

#include "check/findings.hpp"
#include "scenario/profile.hpp"

#include <filesystem>
#include <fstream>

namespace kata::tool {

struct ScenarioResult {
  std::string file;
  bool passed = false;
  bool ran = true; ///< false if a mistake kept it from starting
  float seconds = 0;
  std::vector<ListedProblem> problems;
  std::vector<PluginTime> profile; ///< with --profile
};
KATA_STRUCT(ScenarioResult, (file, passed, ran, seconds, problems, profile));

struct ScenarioReport {
  int passed = 0;
  int failed = 0;
  std::vector<ScenarioResult> scenarios;
};
KATA_STRUCT(ScenarioReport, (passed, failed, scenarios));

/// Making one empties the file, so that a run that crashes leaves no earlier verdict behind. Both
/// members throw if it cannot be written.
class JunitFile {
public:
  explicit JunitFile(std::filesystem::path path);
  void write(const ScenarioReport& report);

private:
  void flush();

  std::filesystem::path path_;
  std::ofstream file_;
};

} // namespace kata::tool

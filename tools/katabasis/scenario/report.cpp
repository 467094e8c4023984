#include "scenario/report.hpp"

#include "platform/outputs.hpp"

#include <kata/text.hpp>

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace kata::tool {
namespace {

using boost::property_tree::ptree;

template <class T>
void setAttribute(ptree& element, const std::string& name, const T& value) {
  element.put_child("<xmlattr>." + name, ptree(fmt::format("{}", value)));
}

std::string inFull(const ListedProblem& it) {
  const std::string place = it.file.empty() ? ""
                            : it.line == 0  ? it.file + ": "
                                           : fmt::format("{}:{}:{}: ", it.file, it.line, it.column);
  return printable(fmt::format("{}{}: {}\n{}", place, it.severity, it.message,
                               it.remedy.empty() ? "" : "  " + it.remedy + '\n'));
}

ptree testCase(const ScenarioResult& result) {
  const std::filesystem::path file = printable(result.file);
  ptree test;
  setAttribute(test, "name", file.stem().string());
  setAttribute(test, "classname", file.has_parent_path() ? file.parent_path().string() : ".");
  setAttribute(test, "file", file.string());
  setAttribute(test, "time", fmt::format("{:.3f}", result.seconds));
  std::string text;
  for (const ListedProblem& problem : result.problems) text += inFull(problem);
  if (result.passed) {
    if (!text.empty()) test.put_child("system-err", ptree(text));
    return test;
  }
  const auto first = std::ranges::find(result.problems, "error", &ListedProblem::severity);
  setAttribute(test.put_child(result.ran ? "failure" : "error", ptree(text)), "message",
               first == result.problems.end() ? "" : printable(first->message));
  return test;
}

} // namespace

JunitFile::JunitFile(std::filesystem::path path) : path_(std::move(path)) {
  refuseToOverwrite(path_, "a JUnit report",
                    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<testsuites name=\"katabasis\"");
  file_.open(path_);
  flush();
}

void JunitFile::write(const ScenarioReport& report) {
  const auto notRun = std::ranges::count(report.scenarios, false, &ScenarioResult::ran);
  float seconds = 0;
  ptree document;
  setAttribute(document.put_child("testsuites", {}), "name", "katabasis");
  ptree& suite = document.put_child("testsuites.testsuite", {});
  for (const ScenarioResult& result : report.scenarios) {
    suite.add_child("testcase", testCase(result));
    seconds += result.seconds;
  }
  setAttribute(suite, "name", "scenarios");
  setAttribute(suite, "tests", report.scenarios.size());
  setAttribute(suite, "failures", report.failed - notRun);
  setAttribute(suite, "errors", notRun);
  setAttribute(suite, "time", fmt::format("{:.3f}", seconds));
  write_xml(file_, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
  flush();
}

void JunitFile::flush() {
  if (!file_.flush())
    throw std::runtime_error(fmt::format(
        "the report cannot be written to '{}'\n  check that its folder exists and has room",
        path_.string()));
}

} // namespace kata::tool

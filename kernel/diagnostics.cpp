#include "kernel/diagnostics.hpp"

#include <kata/text.hpp>

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <algorithm>

namespace kata::kernel {
namespace {

constexpr std::size_t mostPrinted = 500;
constexpr std::size_t largestLog = std::size_t{8} << 20;
constexpr std::size_t longestMessage = std::size_t{16} << 10;

std::string forTheLog(std::string_view text) {
  return printable(text.substr(0, longestMessage));
}

spdlog::level::level_enum levelOf(KataSeverity severity) {
  using namespace spdlog::level;
  constexpr std::array levels{debug, info, warn, warn, warn, err};
  return levels.at(severity);
}

} // namespace

std::string Finding::brief() const {
  if (!where.raw()) return message;
  const std::filesystem::path file = where.raw()->file;
  const std::string folder = (file.parent_path() / "").string();
  std::string text = message;
  if (const std::size_t at = text.find(folder); at != std::string::npos)
    text.erase(at, folder.size());
  const std::uint32_t line = where.raw()->line;
  return fmt::format("{}{}: {}", file.filename().string(),
                     line == 0 ? "" : fmt::format(":{}", line), text);
}

Diagnostics::Diagnostics(std::ostream& terminal)
    : problems([this](auto... problem) { report(problem...); }) {
  auto sink = std::make_shared<spdlog::sinks::ostream_sink_st>(terminal);
  sink->set_pattern("%v");
  sink->set_level(spdlog::level::warn);
  logger_ = std::make_shared<spdlog::logger>("katabasis", std::move(sink));
  logger_->set_level(spdlog::level::debug);
  logger_->flush_on(spdlog::level::info);
}

void Diagnostics::logTo(const std::filesystem::path& file) {
  try {
    auto sink =
        std::make_shared<spdlog::sinks::rotating_file_sink_st>(file.string(), largestLog, 2);
    sink->set_pattern("%Y-%m-%d %T.%e %l %v");
    logger_->sinks().push_back(std::move(sink));
  } catch (const spdlog::spdlog_ex& error) {
    problems.warning({}, fmt::format("this run keeps no log: {}", error.what()),
                     "name a folder that can be written to, with --user-dir");
  }
}

void Diagnostics::log(KataSeverity severity, Name source, std::string_view message) {
  if (muted) return;
  logger_->log(levelOf(severity), "{}: {}", source.text(), forTheLog(message));
  if (onTrouble && severity >= KATA_WARNING) onTrouble({severity, {}, forTheLog(message)}, source);
}

void Diagnostics::forget() {
  reported_.clear();
  findings_.clear();
  places_.clear();
}

void Diagnostics::report(KataSeverity severity, Node where, std::string_view what,
                         std::string_view remedy) {
  if (severity < KATA_WARNING && !reportsNotes) return;
  const std::string name = nameOfPlace && where.raw() ? nameOfPlace(where) : "";
  const std::string message = name.empty() ? std::string(what) : fmt::format("{} ({})", what, name);
  if (severity == KATA_FLAW) severity = flawsAreErrors ? KATA_ERROR : KATA_WARNING;
  if (onTrouble && severity >= KATA_WARNING)
    onTrouble({severity, where, message, std::string(remedy)}, {});
  if (muted) return;
  const char* label = severity == KATA_ERROR     ? ""
                      : severity == KATA_WARNING ? "warning: "
                                                 : "note: ";
  const std::string text = fmt::format("{}: {}{}{}{}", where.raw() ? where.place() : "katabasis",
                                       label, message, remedy.empty() ? "" : "\n  ", remedy);
  if (reported_.contains(text)) return;
  errors_ += severity == KATA_ERROR ? 1 : 0;
  warnings_ += severity == KATA_WARNING ? 1 : 0;
  // However many warnings come before it, the first error says why the game stays shut.
  const auto isError = [](const Finding& it) { return it.severity == KATA_ERROR; };
  if (reported_.size() >= mostPrinted &&
      (severity != KATA_ERROR || std::ranges::any_of(findings_, isError)))
    return;
  reported_.insert(text);
  if (const KataNode* raw = where.raw()) {
    auto& [place, file] = places_.emplace_back(KataNode(), raw->file ? raw->file : "");
    place = {.line = raw->line, .column = raw->column, .file = file.c_str()};
    where = Node(&place);
  }
  const bool loading = activity.plugin && std::string_view(activity.step) == Activity::loading;
  findings_.push_back(
      {severity, where, message, std::string(remedy), loading ? activity.plugin : ""});
  logger_->log(levelOf(severity), "{}", forTheLog(text));
  if (reported_.size() == mostPrinted)
    logger_->warn("katabasis: that makes {} problems; the rest are only counted", mostPrinted);
}

} // namespace kata::kernel

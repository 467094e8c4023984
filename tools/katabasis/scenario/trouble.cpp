#include "scenario/trouble.hpp"

#include <kata/format.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

constexpr std::size_t mostKept = 500;

} // namespace

// What the window or the speakers complain of fails nothing, so that --show changes no verdict.
void Trouble::follow(Session& session, const std::filesystem::path& file) {
  file_ = file.string();
  step_ = session.documents.placeOf(file_);
  session.diagnostics.onTrouble = [this, &session](const kernel::Finding& finding, Name source) {
    const char* atWork = session.diagnostics.activity.plugin;
    const auto* plugin = session.assembly.plan.find(source ? source.str() : atWork ? atWork : "");
    ListedProblem problem = tool::listed(finding);
    if (source) problem.message = fmt::format("{}: {}", source, problem.message);
    note(std::move(problem), plugin && plugin->manifest.needsWindow());
  };
}

void Trouble::note(ListedProblem problem, bool ofTheWindow) {
  const bool own = problem.file == file_;
  const bool verdict = own && problem.severity == "error";
  failed_ = failed_ || verdict || (started_ && entries_.size() == mostKept);
  auto entry = std::ranges::find_if(entries_, [&](const Entry& it) {
    return it.problem.message == problem.message && it.problem.file == problem.file &&
           it.problem.line == problem.line;
  });
  if (entry == entries_.end()) {
    if (entries_.size() == mostKept) return;
    entry = entries_.insert(entry, {std::move(problem)});
  }
  entry->fresh = true;
  if (!entry->step && !verdict && !ofTheWindow && (own || started_)) entry->step = step_;
}

bool Trouble::expect(std::string_view text) {
  bool found = false;
  for (Entry& entry : entries_) {
    if (!entry.fresh || entry.problem.message.find(text) == std::string::npos) continue;
    entry.fresh = false;
    entry.expected = found = true;
  }
  return found;
}

std::string Trouble::unexpected() const {
  std::string lines;
  for (const Entry& entry : entries_)
    if (entry.step && !entry.expected) lines += "\n    " + entry.problem.message;
  return lines;
}

bool Trouble::judge(Problems& problems) {
  for (const Entry& entry : std::vector(entries_)) {
    if (!entry.step || entry.expected) continue;
    failed_ = true;
    constexpr std::size_t longestQuote = 100;
    const std::string& message = entry.problem.message;
    const std::size_t cut = std::min(message.find('\n'), message.find(' ', longestQuote));
    problems.error(*entry.step,
                   fmt::format("the run had a problem that no step expects: {}{}",
                               message.substr(0, cut), cut == std::string::npos ? "" : " ..."),
                   "mend it, or add the step `- problem: TEXT` with some of its text");
  }
  return !failed_;
}

std::vector<ListedProblem> Trouble::listed() const {
  std::vector<ListedProblem> all;
  for (const Entry& entry : entries_)
    if (!entry.expected) all.push_back(entry.problem);
  return all;
}

} // namespace kata::tool

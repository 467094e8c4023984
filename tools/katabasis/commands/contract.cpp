// `katabasis contract`

#include "commands/commands.hpp"
#include "contract/changes.hpp"
#include "contract/plugin_contract.hpp"
#include "platform/crash_guard.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <iostream>

namespace kata::tool {
namespace {

struct ContractVerdict {
  std::string id, version, against, needs;
  bool passed = false;
  std::vector<Change> changes;
};
KATA_STRUCT(ContractVerdict, (id, version, against, needs, passed, changes));

ContractVerdict judge(const Contract& before, const Contract& now) {
  ContractVerdict verdict{now.id, now.version, before.version,
                          "",     false,       changesBetween(before, now)};
  const Version needed =
      versionAfter(parseVersion(before.version).value(),
                   verdict.changes.empty() ? Raise::none : verdict.changes[0].raises);
  verdict.needs = needed.str();
  const Version version = parseVersion(now.version).value();
  // 2.0.0-beta.1 may bring what 2.0.0 will.
  verdict.passed = version >= needed ||
                   (needed > parseVersion(before.version) && version.numbers >= needed.numbers);
  return verdict;
}

void print(const ContractVerdict& it, const kernel::Manifest& plugin, const std::string& file,
           Problems& problems) {
  printLine(fmt::format("{} {} against {}: {}", it.id, it.version, it.against,
                        it.changes.empty() ? "no change"
                                           : fmt::format("this needs version {}", it.needs)));
  for (const auto& [raises, what] : it.changes)
    printLine(fmt::format("  {:<5}  {}", enumName(raises), what));
  std::cout.flush();
  if (it.passed) return;
  problems.error(plugin.source["version"],
                 fmt::format("version {} is too low: it needs {}", it.version, it.needs),
                 fmt::format("write `version: {}`, or take the changes back. If nobody has been "
                             "given {}, write {} again instead",
                             it.needs, it.against, file));
}

} // namespace

Status contract(const Options& options) {
  Session session(std::cerr);
  const CrashGuard guard(session);
  Problems& problems = session.diagnostics.problems;
  session.diagnostics.reportsNotes = false;
  if (!session.load(
          withPlugin(options.subject, playersSetup(options, session), session.documents)) ||
      !session.definitions.names().isWhole())
    return COULD_NOT_RUN;
  if (!session.assembly.plan.isOn(options.subject))
    throw std::runtime_error(fmt::format("{} is not on\n  leave out --disable", options.subject));
  const kernel::Manifest& plugin = session.assembly.plan.find(options.subject)->manifest;
  if (plugin.standIn)
    throw std::runtime_error(fmt::format(
        "there is only the contract of {}, in {}\n  name the plugin itself with --plugin-dir",
        plugin.id, plugin.folder.string()));

  const std::string text = contractOf(plugin, session);
  if (options.against.empty()) {
    std::cout << text << std::flush;
    if (!std::cout) throw std::runtime_error("the contract could not be written");
    return SUCCESS;
  }
  const auto before = readContract(session.documents.load(options.against), problems);
  const auto now = readContract(session.documents.parse(text, contractFile), problems);
  if (before && before->id != plugin.id)
    problems.error(before->source["id"],
                   fmt::format("this is the contract of {}, and not of {}", before->id, plugin.id),
                   "name the right file. A plugin with another id is another plugin");
  if (!before || !now || before->id != plugin.id) return COULD_NOT_RUN;

  const ContractVerdict verdict = judge(*before, *now);
  if (options.json)
    fmt::print("{}\n", toJson(verdict));
  else
    print(verdict, plugin, options.against.string(), problems);
  return verdict.passed ? SUCCESS : FAILED;
}

} // namespace kata::tool

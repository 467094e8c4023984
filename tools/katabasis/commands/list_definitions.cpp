// `katabasis list`

#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>
#include <iostream>

namespace kata::tool {
namespace {

struct ListedDefinition {
  std::string id, plugin, file;
  std::int64_t line = 0;
  std::string category;
};
KATA_STRUCT(ListedDefinition, (id, plugin, file, line, category));

std::vector<ListedDefinition> definitionsIn(const std::string& category, Session& session) {
  const Names& names = session.definitions.names();
  std::vector<ListedDefinition> listed;
  if (!names.defined.contains(category)) return listed;
  for (const auto& [name, definition] : names.defined.at(category)) {
    if (!session.assembly.plan.isOn(definition.by)) continue;
    const KataNode place = definition.where.raw() ? *definition.where.raw() : KataNode{.file = ""};
    listed.push_back(
        {name, session.definitions.authorOf(definition), place.file, place.line, category});
  }
  return listed;
}

void print(const std::vector<ListedDefinition>& all) {
  std::map<std::string, std::pair<std::size_t, std::size_t>> widths;
  for (const ListedDefinition& it : all) {
    auto& [id, plugin] = widths[it.category];
    id = std::max(id, it.id.size());
    plugin = std::max(plugin, it.plugin.size());
  }
  for (std::string heading; const auto& [id, plugin, file, line, category] : all) {
    if (std::exchange(heading, category) != category) printLine(category + ':');
    printLine(fmt::format("  {:<{}}  {:<{}}  {}:{}", id, widths[category].first, plugin,
                          widths[category].second, file, line));
  }
}

} // namespace

Status listDefinitions(const Options& options) {
  Session session(std::cerr);
  const CrashGuard guard(session);
  session.load(playersSetup(options, session));

  const Names& names = session.definitions.names();
  std::set<std::string> categories;
  for (const auto& [id, category] : names.categories) categories.insert(id);
  for (const auto& [id, definitions] : names.defined) categories.insert(id);
  const std::string& wanted = options.subject;
  if (!wanted.empty() && !categories.contains(wanted))
    session.diagnostics.problems.error(
        {}, fmt::format("no plugin that is on has the category '{}'", wanted),
        suggest(wanted, std::vector(categories.begin(), categories.end())));

  std::vector<ListedDefinition> all;
  for (const std::string& category : categories)
    if (wanted.empty() || category == wanted)
      std::ranges::move(definitionsIn(category, session), std::back_inserter(all));
  if (options.json)
    fmt::print("{}\n", toJson(all));
  else
    print(all);
  return session.diagnostics.errors() == 0 ? SUCCESS : FAILED;
}

} // namespace kata::tool

// `katabasis plugins`

#include "commands.hpp"

#include <kata/json.hpp>

#include <fmt/core.h>

#include <iostream>

namespace kata::tool {
namespace {

void printSettings(Node settings, const std::string& path) {
  for (const auto& [key, value] : settings.entries()) {
    const std::string name = fmt::format("{}.{}", path, key.text());
    if (value.entries().empty())
      fmt::print("      {} = {}\n", name,
                 value.isScalar() ? std::string(value.text()) : toJson(value));
    printSettings(value, name);
  }
}

} // namespace

Status listPlugins(const Options& options) {
  Session session(std::cerr);
  const kernel::Plan plan = session.plan(options.setup);
  std::size_t widest = 0;
  for (const auto* group : {&plan.on, &plan.off})
    for (const auto& plugin : *group) widest = std::max(widest, plugin.manifest.id.size());

  const auto print = [&](const kernel::PlannedPlugin& plugin, const std::string& place,
                         const std::string& note) {
    fmt::print("{:>4}  {:<{}}  {:<7}  {}\n", place, plugin.manifest.id, widest,
               plugin.manifest.version, note);
    if (options.settings) printSettings(plugin.settings, plugin.manifest.id);
  };
  if (plan.on.empty()) fmt::print("No plugin is on.\n");
  for (std::size_t i = 0; i < plan.on.size(); ++i)
    print(plan.on[i], std::to_string(i + 1), plan.on[i].manifest.description);
  for (const auto& plugin : plan.off) print(plugin, "off", plugin.reason);
  return session.diagnostics.errors() == 0 ? SUCCESS : FAILED;
}

} // namespace kata::tool

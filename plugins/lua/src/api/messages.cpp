#include "api/api.hpp"
#include "values/documents.hpp"

#include <kata/text.hpp>

namespace kata::lua {
namespace {

std::string brief(const std::string& text) {
  constexpr int longest = 2000;
  return cutToCells(text.substr(0, 4UL * longest), longest);
}

} // namespace

void addMessages(Script& script, Table& kata) {
  using Level = std::pair<const char*, KataSeverity>;
  Vm& vm = script.vm;
  Table log(vm, "kata.log");
  for (const Level& level : {Level{"debug", KATA_DEBUG}, Level{"info", KATA_INFO},
                             Level{"warning", KATA_WARNING}, Level{"error", KATA_ERROR}})
    log.function(level.first, [&vm, level](const std::string& message) {
      const KataHost& host = vm.game.bus.host();
      if (vm.mayLog()) host.log(host.context, level.second, Text(brief(message)).raw());
    });
  kata.adopt("log");

  using Report = std::pair<const char*, decltype(&Problems::error)>;
  Table problems(vm, "kata.problems");
  for (const Report& report : {Report{"error", &Problems::error}, Report{"flaw", &Problems::flaw},
                               Report{"warning", &Problems::warning}})
    problems.function(report.first, [&script, &vm, report](Any where, const std::string& message,
                                                           const std::string& remedy) {
      vm.budget.charge(Budget::search);
      if (script.hasStarted() && !vm.mayLog()) return;
      (vm.game.problems.*report.second)(placeOf(vm, where.index), brief(message), brief(remedy));
    });
  problems.function("mention", [&vm](Name category, Name name, Any where) {
    vm.budget.charge(Budget::search);
    vm.game.problems.mention(category.text(), name.text(), placeOf(vm, where.index), KATA_FLAW);
  });
  kata.adopt("problems");
}

} // namespace kata::lua

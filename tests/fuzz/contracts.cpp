// A contract.json, whose events are then declared as they are for a plugin that it stands in for.

#include "assembly/contract.hpp"
#include "kernel/bus/layouts.hpp"
#include "kernel/content/documents.hpp"
#include "target.hpp"

namespace kata::fuzz {
namespace {

void readContract(std::string_view text) {
  Problems problems([](KataSeverity, Node, std::string_view message, std::string_view remedy) {
    promise(!message.empty() && !remedy.empty(), "a mistake has a remedy");
  });
  kernel::Documents documents(problems);
  const Node document = documents.parse(std::string(text), "contract.json");
  const auto contract = document.raw() ? tool::readContract(document, problems) : std::nullopt;
  promise(contract.has_value() == (problems.errors() == 0), "a refusal has a reason");
  if (!contract) return;
  kernel::Layouts layouts;
  for (const tool::ContractEvent& event : contract->events)
    layouts.declare({event.name.c_str(), static_cast<std::uint32_t>(event.version),
                     event.retained ? 1U : 0U, event.type},
                    "test", problems);
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::readContract);

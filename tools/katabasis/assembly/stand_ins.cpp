#include "assembly/stand_ins.hpp"

#include "assembly/contract.hpp"

#include <fmt/format.h>

namespace kata::tool {

kernel::Manifest standInFor(const std::filesystem::path& contract, kernel::Documents& documents,
                            Problems& problems) {
  const std::filesystem::path folder = contract.parent_path();
  const std::optional<Contract> it = readContract(documents.load(contract), problems);
  if (!it)
    return {.id = std::filesystem::weakly_canonical(folder).filename().string(),
            .source = documents.placeOf(contract),
            .folder = folder,
            .usable = false};
  kernel::Manifest manifest{.id = it->id,
                            .version = it->version,
                            .description = "A stand-in: there is only its contract.",
                            .implements = it->implements,
                            .settings = it->settings,
                            .patchable = it->patchable,
                            .source = it->source,
                            .folder = folder,
                            .standIn = true};
  for (const auto& [category, names] : it->provides)
    manifest.provides[category].assign(names.begin(), names.end());
  return manifest;
}

void declareStandIns(kernel::Kernel& kernel, Problems& problems) {
  for (const kernel::RunningPlugin& plugin : kernel.plugins()) {
    const kernel::Manifest& manifest = plugin.manifest();
    if (!manifest.standIn) continue;
    problems.notice(
        manifest.source["id"],
        fmt::format("this contract stands in for {}, so nothing of that plugin runs", manifest.id));
    const Contract contract = readContract(manifest.source, problems).value();
    for (const ContractEvent& it : contract.events) {
      const KataEventType event{it.name.c_str(), static_cast<std::uint32_t>(it.version),
                                it.retained ? 1U : 0U, it.type};
      const int uses = (it.publishes ? KATA_PUBLISHES : 0) | (it.hears ? KATA_HEARS : 0) |
                       (it.request ? KATA_ASKS : 0) | (it.beyondPlaythrough ? KATA_BEYOND : 0);
      if (!it.sdk) kernel.bus().declare(plugin.member, event, static_cast<std::uint32_t>(uses));
    }
  }
}

} // namespace kata::tool

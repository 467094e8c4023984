#include "assembly/culprits.hpp"

#include <algorithm>

namespace kata::tool {
namespace {

/// An error, and the plugins that it points to. It outlasts its session.
struct PlacedMistake {
  std::string identity;
  std::string reason;
  std::string within;  ///< the plugin in whose folder it is written
  std::string loading; ///< the plugin whose library failed, unless another's file is at fault
};

std::string fingerprintOf(const kernel::Finding& finding) {
  return finding.where.place() + finding.message;
}

std::string pluginThatHolds(Node where, const kernel::Plan& plan) {
  const kernel::PlannedPlugin* holder = where.raw() ? plan.holderOf(where.raw()->file) : nullptr;
  return holder ? holder->manifest.id : "";
}

std::optional<PlacedMistake> firstMistake(const Session& session) {
  const auto& findings = session.diagnostics.findings();
  const auto first = std::ranges::find(findings, KATA_ERROR, &kernel::Finding::severity);
  if (first == findings.end()) return std::nullopt;
  const std::string within = pluginThatHolds(first->where, session.assembly.plan);
  const bool own = !first->where.raw() || within == first->loading;
  return PlacedMistake{fingerprintOf(*first), first->brief(), within, own ? first->loading : ""};
}

/// A mod's mistake may show anywhere, as when it takes away what a shipped room names. So this
/// looks for the first mod, in load order, with which it appears. Empty if it does with none.
std::string modThatCauses(const PlacedMistake& mistake, const std::vector<std::string>& mods,
                          const Setup& setup, const Loader& load) {
  const auto isAbsentWithout = [&](const std::string& first) {
    Setup trial = setup;
    for (auto mod = std::ranges::find(mods, first); mod != mods.end(); ++mod)
      trial.leftOut[*mod] = "on trial";
    return std::ranges::count(load(trial, true).diagnostics.findings(), mistake.identity,
                              fingerprintOf) == 0;
  };
  const auto after = std::ranges::partition_point(mods, isAbsentWithout);
  return after == mods.begin() ? "" : after[-1];
}

} // namespace

bool loadWithoutCulprits(Setup& setup, const Loader& load) {
  while (true) {
    const Session& session = load(setup, false);
    if (session.diagnostics.errors() == 0) return true;
    const std::optional<PlacedMistake> mistake = firstMistake(session);
    if (!mistake) return false;
    const std::vector<std::string> mods = session.assembly.mods;
    const bool dispensable = !session.assembly.indispensable.contains(mistake->loading);
    std::string culprit = mistake->within;
    if (std::ranges::count(mods, culprit) == 0)
      culprit = modThatCauses(*mistake, mods, setup, load);
    if (culprit.empty() && dispensable && !setup.watch) culprit = mistake->loading;
    if (culprit.empty() || !setup.leftOut.emplace(culprit, mistake->reason).second) return false;
  }
}

} // namespace kata::tool

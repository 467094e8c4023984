#include "check/optional_parts.hpp"

#include "assembly/settings_patches.hpp"
#include "session/session.hpp"

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Dependency;
using kernel::Plan;

std::string lackedBy(const std::string& id, const Plan& plan) {
  if (plan.isOn(id))
    for (const Dependency& wish : plan.find(id)->manifest.wishes)
      if (!plan.isOn(wish.id)) return wish.id;
  return "";
}

/// The same, or else a plugin that it lists and of which there is only the contract.
std::string lackedOrPromisedBy(const std::string& id, const Plan& plan) {
  if (!plan.isOn(id)) return "";
  const kernel::Manifest& manifest = plan.find(id)->manifest;
  for (const auto* list : {&manifest.needs, &manifest.wishes})
    for (const Dependency& other : *list)
      if (plan.isOn(other.id) && plan.find(other.id)->manifest.standIn) return other.id;
  return lackedBy(id, plan);
}

/// Whether a stand-in's contract has this name or file.
bool promises(const kernel::Manifest& standIn, std::string_view name) {
  std::vector<Node> lists{standIn.source["files"]};
  for (const auto& [category, names] : standIn.source["defines"].entries()) lists.push_back(names);
  return std::ranges::any_of(
      lists, [&](Node list) { return std::ranges::count(list.items(), name, &Node::text) != 0; });
}

void addIds(Node node, std::vector<std::string>& ids) {
  if (node["id"].isScalar()) ids.emplace_back(node["id"].text());
  if (node.raw())
    for (const KataNode* inner : std::span(node.raw()->values, node.raw()->count))
      addIds(Node(inner), ids);
}

/// The steps from `node` down to what is written at that place, the last first. An entry of a list
/// has no key.
std::optional<std::vector<Node::Entry>> wayTo(Node node, Node place) {
  std::vector<Node::Entry> inner = node.entries();
  if (node.isList())
    for (const Node item : node.items()) inner.push_back({{}, item});
  const auto isThere = [&](Node it) {
    return it.raw() && it.raw()->kind == place.raw()->kind && it.place() == place.place();
  };
  for (const Node::Entry& step : inner) {
    if (isThere(step.key) || isThere(step.value)) return std::vector{step};
    if (auto way = wayTo(step.value, place)) {
      way->push_back(step);
      return way;
    }
  }
  return std::nullopt;
}

/// An export has no copy of a campaign that was off, to look a file up in.
bool isPartial(const Session& session) {
  std::error_code none;
  return !session.assembly.game.campaign &&
         !std::filesystem::exists(session.setup.home / "content", none);
}

} // namespace

std::string OptionalParts::lackedAt(Node written) const {
  const Plan& plan = session_.assembly.plan;
  std::string plugin = session_.resources.layerOf(written).plugin;
  if (const auto* holder =
          plugin.empty() && written.raw() ? plan.holderOf(written.raw()->file) : nullptr;
      holder && !holder->manifest.script.empty())
    plugin = holder->manifest.id;
  return lackedBy(plugin, plan);
}

bool OptionalParts::needsTrial() const {
  const Plan& plan = session_.assembly.plan;
  return std::ranges::any_of(plan.on, [&](const kernel::PlannedPlugin& it) {
    return it.manifest.standIn || !lackedBy(it.manifest.id, plan).empty();
  });
}

void OptionalParts::noteFailure(const kernel::Finding& it) {
  const Plan& plan = session_.assembly.plan;
  const kernel::Resources::Layer layer = session_.resources.layerOf(it.where);
  const std::string absent = lackedOrPromisedBy(layer.plugin, plan);
  if (absent.empty() || (it.severity != KATA_ERROR && !it.where["remove"])) return;
  const std::string name(it.where.text());
  if (const auto patched = kernel::patchedBy(layer.path); patched && it.where["id"]) {
    // A merged entry has the place of the one beneath. So this has found nothing to change, and
    // cannot stand alone.
    std::vector<std::string> ids;
    addIds(session_.resources.document(*patched), ids);
    std::erase(ids, it.where["id"].text());
    if (nearestName(it.where["id"].text(), ids).empty())
      takeOut(it.where, {absent, {.where = it.where}, it.message});
  } else if (it.message.starts_with("there is no ") && it.message.ends_with("'" + name + "'")) {
    // A name that its reader has looked for by itself, such as that of an image.
    const bool slip = it.remedy.starts_with("did you mean");
    if (lackedBy(layer.plugin, plan).empty() ? promises(plan.find(absent)->manifest, name) : !slip)
      takeOut(it.where, {absent, {.where = it.where}, it.message});
  }
}

bool OptionalParts::trial(const std::function<void()>& load) {
  kernel::Diagnostics& diagnostics = session_.diagnostics;
  const std::size_t before = parts_.size();
  std::vector<kernel::Finding> found;
  auto usual = std::exchange(diagnostics.onTrouble, [&](const kernel::Finding& it, Name) {
    if (!session_.resources.layerOf(it.where).plugin.empty()) found.push_back(it);
  });
  diagnostics.muted = onTrial_ = true;
  load();
  for (const kernel::Finding& it : std::vector(found)) noteFailure(it);
  diagnostics.muted = onTrial_ = false;
  diagnostics.onTrouble = std::move(usual);
  return parts_.size() > before;
}

void OptionalParts::judge(const Mention& mention, const Names& names) {
  Problems& problems = session_.diagnostics.problems;
  if (!names.lacks(mention)) return;
  const std::string promiser = names.promiserOf(mention);
  const auto skipped = skippedIds_.find(mention.name);
  const std::string absent = !promiser.empty()              ? promiser
                             : skipped != skippedIds_.end() ? skipped->second
                                                            : lackedAt(mention.where);
  if (absent.empty()) {
    names.judge(mention, problems);
  } else if (mention.severity != KATA_ERROR) {
    names.judge({mention.category, mention.name, mention.where, {}, KATA_NOTICE}, problems);
  } else if (onTrial_) {
    takeOut(mention.where, {absent, mention});
  } else {
    problems.error(mention.where,
                   fmt::format("there is no {} '{}'", names.categories.at(mention.category).noun,
                               mention.name),
                   fmt::format("mend its name. If it belongs to {}, start the game again", absent));
  }
}

// A name in a list of names, such as conditions, cannot go alone: the rest would then ask for less.
void OptionalParts::takeOut(Node where, Reason reason) {
  if (session_.resources.layerOf(where).path.empty()) return;
  const auto way = wayTo(session_.documents.load(where.raw()->file), where);
  if (!way) return;
  auto step = std::ranges::find_if(*way, [](auto& it) { return !it.key && it.value.isMap(); });
  if (step == way->end()) step = std::ranges::find_if(*way, [](auto& it) { return !!it.key; });
  if (step == way->end()) return;
  for (const Node id : {step->value["id"], step->key})
    if (id.isScalar() && id.text() != reason.mention.name)
      skippedIds_.emplace(id.text(), reason.absent);
  parts_.try_emplace({where.raw()->file, std::string(step->key.text()), toJson(step->value)},
                     std::move(reason));
}

Node OptionalParts::sifted(Node node) const {
  if (!node.isMap() && !node.isList()) return node;
  std::vector<Node> keys;
  std::vector<Node> values;
  for (std::size_t i = 0; i < node.raw()->count; ++i) {
    const Node key = node.isMap() ? Node(node.raw()->keys[i]) : Node();
    const Node value(node.raw()->values[i]);
    if (parts_.contains({node.raw()->file, std::string(key.text()), toJson(value)})) continue;
    if (node.isMap()) keys.push_back(key);
    values.push_back(sifted(value));
  }
  return session_.documents.make(*node.raw(), keys, values);
}

void OptionalParts::apply(kernel::Resources& layers, const kernel::Resources& switchedOff,
                          const Plan& plan) const {
  std::set<std::string> files;
  for (const auto& [part, reason] : parts_)
    if (!plan.isOn(reason.absent) || plan.find(reason.absent)->manifest.standIn)
      files.insert(part.file);
  layers.sift = [this, files](Node document) {
    return files.contains(document.raw()->file) ? sifted(document) : document;
  };
  checkPatches(layers, switchedOff, plan);
}

void OptionalParts::checkPatches(const kernel::Resources& layers,
                                 const kernel::Resources& switchedOff, const Plan& plan) const {
  Problems& problems = session_.diagnostics.problems;
  for (const auto& [path, patches] : layers.patchesIn("")) {
    if (layers.locate(path) || switchedOff.locate(path) ||
        std::filesystem::path(path).begin()->string() == settingsFolder)
      continue;
    auto listed = layers.list(std::filesystem::path(path).parent_path().string());
    if (listed.empty()) listed = layers.list("");
    const std::vector<std::string> known(listed.begin(), listed.end());
    std::vector<std::string> stems;
    stems.reserve(known.size());
    for (const std::filesystem::path each : known) stems.push_back(each.stem().string());
    const bool slip = !nearestName(std::filesystem::path(path).stem().string(), stems).empty();

    const std::string message = fmt::format("there is no '{}' to patch", path);
    for (const kernel::Resources::Source& patch : patches) {
      const Node place = session_.documents.placeOf(patch.file);
      const std::string absent = lackedOrPromisedBy(patch.plugin, plan);
      if (absent.empty() && !slip && isPartial(session_))
        problems.notice(place, message + ", so this is skipped as meant for another game");
      else if (absent.empty() || (lackedBy(patch.plugin, plan).empty() &&
                                  !promises(plan.find(absent)->manifest, path)))
        problems.error(place, message, suggest(path, known));
      else if (slip && !lackedBy(patch.plugin, plan).empty())
        problems.flaw(place, message, suggest(path, known));
      else
        problems.notice(place,
                        fmt::format("{}, so this is skipped as meant for {}", message, absent));
    }
  }
}

void OptionalParts::report(const Names& names) const {
  Problems& problems = session_.diagnostics.problems;
  for (const auto& [part, reason] : parts_) {
    const Mention& it = reason.mention;
    if (it.category.empty())
      problems.notice(it.where, fmt::format("{}, so this is skipped as meant for {}",
                                            reason.message, reason.absent));
    else if (names.promiserOf(it).empty())
      names.judge({it.category, it.name, it.where, {}, KATA_NOTICE}, problems);
    else
      problems.notice(it.where, fmt::format("only the contract of {} has '{}', so this is skipped",
                                            reason.absent, it.name));
  }
}

} // namespace kata::tool

// `creatures` mentions each entry of its folder under the name of its base, in the category `bases`
// and bases first. It passes on the spawns of those kinds after that, as `variantSpawns`.

#include <kata/variants.hpp>

#include "spawn_checks.hpp"

#include <kata/definitions.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>

#include <algorithm>

namespace kata::detail {
namespace {

/// A map of some of another's entries.
class Selection {
public:
  Selection(Node map, const std::vector<std::string_view>& keys, bool those) {
    for (const auto& [key, value] : map.entries()) {
      if ((std::ranges::count(keys, key.text()) != 0) != those) continue;
      keys_.push_back(key.raw());
      values_.push_back(value.raw());
    }
    if (keys_.empty()) return;
    node_ = *map.raw();
    node_.count = keys_.size();
    node_.keys = keys_.data();
    node_.values = values_.data();
  }

  Selection(const Selection&) = delete;
  Selection& operator=(const Selection&) = delete;

  Node node() const { return Node(keys_.empty() ? nullptr : &node_); }
  std::string json() const { return keys_.empty() ? "" : toJson(node()); }

private:
  std::vector<const KataNode*> keys_;
  std::vector<const KataNode*> values_;
  KataNode node_{};
};

Node withOf(const Content& content, const SpawnEntity& spawn) {
  return spawn.with.json.empty() ? Node() : content.parse(spawn.with);
}

} // namespace

AnyVariants::AnyVariants(Context& game, Name kind, std::shared_ptr<void> settings, Form form)
    : game_(game), kind_(kind), form_(std::move(form)), served_{{kind, true}} {
  all_[{kind, ""}] = std::move(settings);
  game.shared<SpawnChecks>().kinds[kind].varied = true;
  ActiveTraits& traits = ActiveTraits::of(game);
  game.onCheck([this, &traits] {
    void* own = all_.at({kind_, ""}).get();
    const Node written = game_.settingsNode().at(kind_.text());
    define(game_, "bases", kind_.text(), written);
    form_.prepare(own, written, kind_);
    traits.define(kind_, form_.traits(own));
  });
  onMention(game, "bases", [this](std::string_view base, Node entry) { addVariant(base, entry); });
  onMention(game, "kinds", [this](std::string_view name, Node spawn) {
    if (name == kind_.text()) checkSpawn(kind_, spawn["with"]);
  });
  onMention(game, "variantSpawns", [this](std::string_view name, Node spawn) {
    if (serves(name)) checkSpawn(name, spawn["with"]);
  });
}

bool AnyVariants::serves(Name kind) const {
  return kind == kind_ || (served_.size() > 1 && served_.contains(kind));
}

Name AnyVariants::nameOf(const Variety& variety) {
  if (variety.with.empty()) return variety.kind;
  return fmt::format("{}.{:08x}", variety.kind, static_cast<std::uint32_t>(nameId(variety.with)));
}

std::vector<std::string_view> AnyVariants::keysBesidesSettings(Node with) const {
  std::vector<std::string_view> keys;
  for (const auto& [key, value] : with.entries()) {
    // `entrance: true` is the plugin's to read, even if it has a group of settings of that name.
    const KataField* field = findField(form_.type, key.text());
    if (!field || (field->type->kind == KATA_RECORD && value.isScalar()))
      keys.push_back(key.text());
  }
  return keys;
}

Variety AnyVariants::varietyOf(const SpawnEntity& spawn) const {
  const Node with = withOf(game_.content, spawn);
  return {spawn.kind, Selection(with, keysBesidesSettings(with), false).json()};
}

std::string AnyVariants::otherKeys(const SpawnEntity& spawn) const {
  const Node with = withOf(game_.content, spawn);
  if (!with.isMap()) return spawn.with.json.str();
  return Selection(with, keysBesidesSettings(with), true).json();
}

void AnyVariants::addVariant(Name base, Node entry) {
  const Name id = entry["id"].text();
  if (!serves(base)) {
    if (id != kind_) served_.erase(id); // a hot reload may have given it another base
    return;
  }
  constexpr std::array<std::string_view, 2> own{"id", "base"};
  define(game_, "bases", id.text(), entry["id"]);
  served_[id] = true;
  std::erase_if(all_,
                [id](const auto& it) { return it.first.first == id && !it.first.second.empty(); });
  derive({id}, find({base}).get(), entry, own);
  ++edition_;
}

void AnyVariants::checkSpawn(Name kind, Node with) {
  const auto& checks = game_.shared<SpawnChecks>().kinds[kind_].checks;
  const bool anyIsRead = !checks.empty() || (readsOtherKeys && readsOtherKeys());
  const std::vector<std::string_view> others = keysBesidesSettings(with);
  if (with && (with.isMap() || !anyIsRead)) {
    derive({kind, Selection(with, others, false).json()}, find({kind}).get(), with,
           anyIsRead ? others : std::span<const std::string_view>());
    ++edition_;
  }

  const auto rest = std::make_shared<Selection>(with, others, true);
  if (rest->node() && !checks.empty()) game_.own(rest); // mentions point into it
  for (const auto& check : checks) check(with.isMap() ? rest->node() : with);
  if (!checks.empty() || !anyIsRead) return;
  std::vector<std::string> known;
  for (const KataField& field : fieldsOf(form_.type)) known.emplace_back(field.name);
  for (const auto& [key, value] : rest->node().entries())
    if (!nearestName(key.text(), known).empty())
      game_.problems.warning(key, fmt::format("'{}' is no setting of '{}'", key.text(), kind),
                             suggest(key.text(), known));
}

// What has mistakes replaces nothing, since the reload that brought it will be refused.
void AnyVariants::derive(const Variety& variety, const void* base, Node changes,
                         std::span<const std::string_view> skipped) {
  const int errors = game_.problems.errors();
  const std::shared_ptr<void> settings = form_.copy(base);
  Traits& traits = form_.traits(settings.get());
  const Traits inherited = std::exchange(traits, {});
  Reader(game_.problems).readOver(changes, form_.type, form_.described(settings.get()), skipped);
  traits.inherit(inherited);
  if (variety.with.empty() && !changes["id"]) return; // a `with` that has no setting in it

  const std::pair key(variety.kind, variety.with);
  const Name name =
      all_.contains(key) ? Name(fmt::format("{}.trial", variety.kind)) : nameOf(variety);
  for (const Name each : {name, nameOf(variety)}) {
    form_.prepare(settings.get(), changes, each);
    ActiveTraits::of(game_).define(each, traits);
    if (game_.problems.errors() != errors) {
      all_.try_emplace(key, form_.copy(base));
      return;
    }
    if (each == nameOf(variety)) break;
  }
  all_[key] = settings;
}

const std::shared_ptr<void>& AnyVariants::find(const Variety& variety) {
  if (const auto known = all_.find({variety.kind, variety.with}); known != all_.end())
    return known->second;
  const std::shared_ptr<void>& plain =
      variety.with.empty() ? all_.at({kind_, ""}) : find({variety.kind});
  if (variety.with.empty()) return plain;
  derive(variety, plain.get(), game_.content.parse({variety.with}), {});
  return all_.at({variety.kind, variety.with});
}

} // namespace kata::detail

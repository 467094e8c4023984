// What no one plugin can check, because it would have to know what the others serve and define.

#include "check/survey.hpp"
#include "session/contracts.hpp"

#include <kata/providers.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace kata::tool {
namespace {

using Names = std::vector<std::string>;

/// A field that names content, in any event. The content is the files of a folder or, with a
/// `list`, the entries of that list in them.
struct Reference {
  const char* field;
  const char* noun;
  const char* folder;
  const char* list = nullptr;
  const char* event = nullptr; ///< the only one, for a field whose name is a common word
};
constexpr std::array references{Reference{"roomId", "room", "rooms"},
                                Reference{"dialogueId", "dialogue", "dialogues"},
                                Reference{"cutsceneId", "cutscene", "cutscenes"},
                                Reference{"itemId", "item", "items", "items"},
                                Reference{"shopId", "shop", "items", "shops"},
                                Reference{"lootId", "loot table", "items", "loot"},
                                Reference{"npcId", "NPC", "npcs", "npcs"},
                                Reference{"kind", "kind", "kinds", nullptr, "spawnEntity"}};

std::string_view factIn(Node condition) {
  const std::string_view text = condition.text();
  return text.starts_with("not ") ? text.substr(text.find_last_of(' ') + 1) : text;
}

bool hasField(const KataType& type, std::string_view name) {
  return std::ranges::any_of(std::span(type.fields, type.count),
                             [&](const KataField& field) { return field.name == name; });
}

class References {
public:
  explicit References(Session& session)
      : session_(session), problems_(session.diagnostics.problems),
        byPlugins_(session.diagnostics.findings()), uses_(eventUses(session.kernel())) {
    for (const Reference& reference : references) defined_[reference.field] = namesOf(reference);
  }

  void checkRequests() const {
    for (const EventUse& use : uses_) {
      if (isServed(use) || !isRequest(use.type.name)) continue;
      for (const std::string& id : use.publishers)
        if (const auto* plugin = session_.assembly.plan.find(id))
          problems_.warning(
              plugin->manifest.source["id"],
              fmt::format("{} asks for '{}', which no plugin that is on serves", id, use.type.name),
              "enable the plugin that serves it, unless the game is meant to do without");
    }
  }

  void checkScripted(const Survey::Scripted& event) const {
    const std::string_view name = event.name.text();
    const auto use = std::ranges::find_if(uses_, [&](const EventUse& it) {
      return it.type.name == name && (isServed(it) || it.type.retained != 0);
    });
    if (use == uses_.end()) {
      problems_.warning(event.name, fmt::format("no plugin that is on serves '{}'", name),
                        "enable the plugin that serves it, or remove this");
      return;
    }
    for (const Reference& reference : references) {
      if (name == "defineRoom" || (reference.event && name != reference.event)) continue;
      if (const Node value = event.fields[reference.field])
        checkAmong(value, defined_.at(reference.field), reference.noun);
      else if (isRequest(name) && hasField(*use->type.type, reference.field))
        problems_.error(event.name, fmt::format("'{}' names no {}", name, reference.noun),
                        fmt::format("write {{{}: {{{}: ...}}}}", name, reference.field));
    }
    if (name == "enterRoom") checkEntry(event.fields["roomId"], event.fields["entry"]);
  }

  void checkFacts() {
    for (const std::string_view path : session_.resources.list("")) {
      if (!path.ends_with(".yaml")) continue;
      const Node document = session_.resources.document(path);
      if (!document.raw()) return; // it cannot be read, and might set any fact
      gatherFacts(document);
    }
    const Bus& bus = session_.driver().bus;
    for (const std::string& fact : providedNames(bus, "facts")) set_.push_back(fact);
    for (const std::string& id : defined_.at("itemId")) set_.push_back("has." + id);
    for (const std::string& id : defined_.at("npcId")) set_.push_back("completed." + id);

    for (const Node condition : conditions_) {
      const std::string_view fact = factIn(condition);
      const PluginInfo* provider = providerOf(bus, "facts", fact);
      const bool listed = fact.starts_with("has.") || fact.starts_with("completed.");
      if (std::ranges::count(set_, fact) != 0 || isReported(condition, byPlugins_)) continue;
      if (provider && (!listed || provider->status != PluginStatus::ON)) continue;
      problems_.warning(
          condition, fmt::format("nothing sets the fact '{}'", fact),
          nearestName(fact, set_).empty()
              ? "set it somewhere, or list it under its plugin's `provides: {facts: }`"
              : suggest(fact, set_));
    }
  }

private:
  /// A host may watch a request go by, and cannot serve one.
  bool isServed(const EventUse& use) const {
    return std::ranges::any_of(use.hearers, [&](const std::string& id) {
      const kernel::RunningPlugin* plugin = session_.kernel().find(id);
      return !plugin || !plugin->member.host || !isRequest(use.type.name);
    });
  }

  void checkAmong(Node value, const Names& known, std::string_view noun) const {
    if (std::ranges::count(known, value.text()) == 0 && !isReported(value, byPlugins_))
      problems_.error(value, fmt::format("there is no {} '{}'", noun, value.text()),
                      suggest(value.text(), known));
  }

  void checkEntry(Node roomId, Node entry) const {
    const Node room = session_.resources.document(fmt::format("rooms/{}.yaml", roomId.text()));
    if (!room || !entry) return;
    Names known;
    for (const Node point : room["entryPoints"].items()) known.emplace_back(point["id"].text());
    checkAmong(entry, known, "entry point");
  }

  Names namesOf(const Reference& reference) const {
    Names names = providedNames(session_.driver().bus, reference.folder);
    for (const std::string_view path : session_.resources.list(reference.folder)) {
      if (!path.ends_with(".yaml")) continue;
      if (!reference.list)
        names.push_back(
            std::filesystem::path(path).lexically_relative(reference.folder).replace_extension());
      else
        for (const Node entry : session_.resources.document(path)[reference.list].items())
          names.emplace_back(entry["id"].text());
    }
    return names;
  }

  void gatherFacts(Node node) {
    if (node.isList())
      for (const Node item : node.items()) gatherFacts(item);
    for (const auto& [key, value] : node.entries()) {
      for (const Node item : value.items()) {
        if ((key.text() == "when" || key.text() == "againWhen") && item.isScalar())
          conditions_.push_back(item);
        if (key.text() == "set") set_.emplace_back(factIn(item));
      }
      if (key.text() == "setFact") set_.emplace_back(value["name"].text());
      if (key.text() == "set")
        for (const auto& entry : value.entries()) set_.emplace_back(entry.key.text());
      gatherFacts(value);
    }
  }

  Session& session_;
  Problems& problems_;
  std::vector<kernel::Finding> byPlugins_;
  std::vector<EventUse> uses_;
  std::map<std::string, Names> defined_; // by field
  Names set_;
  std::vector<Node> conditions_;
};

} // namespace

void checkReferences(Session& session, const Survey& survey) {
  References all(session);
  if (session.assembly.plan.resolved) all.checkRequests();
  for (const Survey::Scripted& event : survey.scripted) all.checkScripted(event);
  all.checkFacts();
}

} // namespace kata::tool

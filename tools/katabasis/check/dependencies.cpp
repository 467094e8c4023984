#include "check/dependencies.hpp"

#include "check/stray_files.hpp"
#include "check/wiring.hpp"
#include <kata/version.hpp>

#include <kata/format.hpp>
#include <kata/json.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kata::tool {
namespace {

using kernel::Dependency;
using Source = kernel::Resources::Source;
/// Any one of them would do. An empty id is the campaign or the game, which nobody has to name.
using Plugins = std::vector<std::string>;

class Dependencies {
public:
  explicit Dependencies(Session& session)
      : session_(session), plan_(session.assembly.plan), content_(session.resources) {}

  void noteDocuments() {
    for (const std::string_view path : content_.list("")) {
      if (!path.ends_with(".yaml")) continue;
      Plugins readers;
      for (const kernel::RunningPlugin& plugin : session_.kernel().plugins())
        if (plugin.instance->context().asked.contains(std::string(path)))
          readers.push_back(plugin.manifest().id);
      const std::vector<Source> sources = content_.sources(path);
      for (const Source& source : sources) {
        const Node file = session_.documents.placeOf(source.file);
        note(file, readers, fmt::format("reads {}", path));
        if (&source != sources.data()) note(file, ownersOf(path), fmt::format("has {}", path));
      }
    }
  }

  void noteSettings() {
    for (const auto& [id, files] : session_.assembly.settingsPatches)
      for (const std::string& file : files)
        note(session_.documents.placeOf(file), {id}, "has the settings that it patches");
  }

  void noteMedia(const Survey& survey) {
    for (const Node name : mediaNamed(session_, survey))
      note(name, ownersOf(name.text()), fmt::format("has {}", name.text()));
  }

  void noteMentions() {
    const Names& names = session_.definitions.names();
    const std::vector<EventUse> events = eventUses(session_.kernel());
    for (const Mention& mention : session_.definitions.mentions()) {
      if (mention.category == "events") noteEvent(mention, events);
      const auto kept = names.categories.find(mention.category);
      if (kept == names.categories.end() || mention.severity == KATA_NOTICE) continue;
      Plugins authors;
      for (const Definition* definition : names.find(mention.category, mention.name))
        std::ranges::copy(authorsOf(*definition), std::back_inserter(authors));
      note(mention.where, authors, fmt::format("has the {} '{}'", kept->second.noun, mention.name));
      note(mention.where, {kept->second.keeper}, fmt::format("keeps the {}", mention.category));
    }
  }

  void report() const {
    for (const auto& [id, uses] : unnamed_) {
      const kernel::Manifest& manifest = plan_.find(id)->manifest;
      std::vector<std::string> reasons;
      std::vector<std::string> entries;
      entries.reserve(manifest.needs.size() + uses.size());
      if (manifest.engine) entries.push_back("katabasis: " + asWritten(manifest.engine->range));
      for (const Dependency& needed : manifest.needs)
        entries.push_back(fmt::format("{}: {}", needed.asked, asWritten(needed.range)));
      for (const auto& [other, use] : uses) {
        const Version version =
            parseVersion(plan_.find(other)->manifest.version).value_or(Version());
        reasons.push_back(fmt::format("{} {}", other, use.reason));
        entries.push_back(
            version.preRelease.empty()
                ? fmt::format("{}: ^{}.{}", other, version.numbers[0], version.numbers[1])
                : fmt::format("{}: ^{}", other, version.str()));
      }
      session_.diagnostics.problems.warning(
          uses.begin()->second.where,
          fmt::format("{} uses plugins that its manifest does not name: {}", id,
                      fmt::join(reasons, "; ")),
          fmt::format("write `requires: {{{}}}` in its plugin.yaml, or put under `optional` any "
                      "that it can do without",
                      fmt::join(entries, ", ")));
    }
  }

private:
  struct Use {
    Node where;
    std::string reason;
  };

  static std::string asWritten(const std::string& range) {
    return range.starts_with('^') || range.starts_with('~') ? range : toJson(range);
  }

  void noteEvent(const Mention& mention, const std::vector<EventUse>& events) {
    Plugins users;
    for (const EventUse& use : events) {
      if (use.type.name != mention.name) continue;
      if (use.ofTheSdk) return;
      for (const auto* ids : {&use.hearers, &use.readers, &use.publishers})
        std::ranges::copy(*ids, std::back_inserter(users));
    }
    note(mention.where, users, fmt::format("knows the event '{}'", mention.name));
  }

  /// Whoever has a file at that path, be it hidden by a later one.
  Plugins ownersOf(std::string_view path) const {
    Plugins owners;
    for (const Source& source : content_.replaced(path)) owners.push_back(source.plugin);
    if (content_.locate(path)) owners.push_back(content_.sources(path)[0].plugin);
    return owners;
  }

  Plugins authorsOf(const Definition& definition) const {
    if (content_.layerOf(definition.where).path.empty()) return {definition.by};
    std::vector<Node> places = session_.definitions.replacedBy(definition.where);
    places.push_back(definition.where);
    Plugins authors;
    for (const Node place : places) {
      const kernel::Resources::Layer layer = content_.layerOf(place);
      std::ranges::copy(ownersOf(layer.path), std::back_inserter(authors));
      authors.push_back(layer.plugin);
    }
    return authors;
  }

  bool names(const std::string& id, const std::string& other) {
    const auto [named, fresh] = named_.try_emplace(id);
    if (fresh) {
      named->second = plan_.withRequired(id);
      for (const Dependency& wish : plan_.find(id)->manifest.wishes)
        named->second.merge(plan_.withRequired(wish.id));
    }
    return named->second.contains(other);
  }

  // One that names this plugin is made to go with it.
  void note(Node where, const Plugins& used, const std::string& reason) {
    const std::string id = content_.layerOf(where).plugin;
    const auto isFine = [&](const std::string& other) {
      return !plan_.find(other) || names(id, other) || names(other, id);
    };
    if (!id.empty() && !used.empty() && std::ranges::none_of(used, isFine))
      unnamed_[id].try_emplace(used[0], Use{where, reason});
  }

  Session& session_;
  const kernel::Plan& plan_;
  const kernel::Resources& content_;
  std::map<std::string, std::set<std::string>> named_;
  std::map<std::string, std::map<std::string, Use>> unnamed_; // by user, and then by what it uses
};

} // namespace

void checkDependencies(Session& session, const Survey& survey) {
  Dependencies all(session);
  all.noteDocuments();
  all.noteSettings();
  all.noteMentions();
  all.noteMedia(survey);
  all.report();
}

} // namespace kata::tool

#include "catalogue.hpp"

#include "art.hpp"

#include <kata/format.hpp>
#include <kata/schema.hpp>

#include <set>

namespace kata::npcs {
namespace {

struct NpcFile {
  std::vector<Definition> npcs;

  static constexpr std::array rules{required("npcs")};
};
KATA_STRUCT(NpcFile, (npcs));

Node prerequisiteNode(const Definition& npc, Name needed) {
  for (const Node item : npc.source["requiresCompleted"].items())
    if (item.text() == needed.text()) return item;
  return npc.source;
}

} // namespace

void Catalogue::load(Images& images) {
  describeFolder<NpcFile>(game_, "npcs");
  for (const std::string& file : game_.content.ids("npcs")) {
    const Node document = game_.content.document("npcs/" + file + ".yaml");
    NpcFile listed;
    Reader(game_.problems).read(document, listed);
    if (!document["npcs"]) whole_ = false;
    for (Definition& npc : listed.npcs) admit(npc, images);
  }
  for (const auto& [id, npc] : npcs_) checkPrerequisites(npc);
  checkCycles();
  checkSpawns();
}

const Definition* Catalogue::find(Name id) const {
  const auto found = npcs_.find(id);
  return found == npcs_.end() ? nullptr : &found->second;
}

std::string Catalogue::suggestFor(std::string_view id) const {
  if (npcs_.empty()) return "define it under `npcs:` in a file of the content folder npcs/";
  std::vector<std::string> known;
  known.reserve(npcs_.size());
  for (const auto& [name, npc] : npcs_) known.push_back(name.str());
  return suggest(id, known);
}

void Catalogue::admit(Definition& npc, Images& images) {
  const Node written = npc.source;
  if (!npc.id) whole_ = false;
  if (!written.isMap()) return;
  measureArt(game_, images, npc);
  checkSteps(npc);
  for (const char* key : {"when", "againWhen"}) Conditions::check(written[key], game_.problems);
  if (!npc.id) return;

  const Node id = written.at("id");
  if (npc.id.text().find_first_of(" \t\n") != std::string_view::npos)
    game_.problems.error(id, fmt::format("the NPC id '{}' has a space in it", npc.id),
                         "write one word, as in oldSage: it becomes the fact completed.oldSage");
  if (const auto [first, fresh] = npcs_.emplace(npc.id, npc); !fresh)
    game_.problems.error(id,
                         fmt::format("the NPC id '{}' is already used at {}", npc.id,
                                     first->second.source.at("id").place()),
                         "give it an id of its own, or change that one with a .patch.yaml file");
}

void Catalogue::checkSteps(const Definition& npc) const {
  if (!attempted(npc, "dialogueId") && !attempted(npc, "cutsceneId"))
    game_.problems.error(npc.source, "this NPC has no dialogue and no cutscene",
                         "add `dialogueId:`, `cutsceneId:` or both");
  // The files are that plugin's: with it off, or another in its place, none is needed.
  const auto* narrative = game_.bus.get<PluginInfo>(Name("narrative"));
  if (narrative == nullptr || narrative->status != PluginStatus::ON) return;
  if (npc.dialogueId) checkFile(npc.source["dialogueId"], "dialogue");
  if (npc.cutsceneId) checkFile(npc.source["cutsceneId"], "cutscene");
}

void Catalogue::checkFile(Node id, std::string_view what) const {
  const std::string folder = fmt::format("{}s", what);
  const std::vector<std::string> known = game_.content.ids(folder);
  if (std::ranges::binary_search(known, id.text())) return;
  const std::string nearest = nearestName(id.text(), known);
  game_.problems.flaw(id, fmt::format("there is no {} '{}'", what, id.text()),
                      nearest.empty()
                          ? fmt::format("write {}/{}.yaml in a content folder; an id is the "
                                        "file's name without its folder and ending",
                                        folder, id.text())
                          : fmt::format("did you mean '{}'?", nearest));
}

void Catalogue::checkKnown(Node id, std::string_view what) const {
  if (!whole_ || id.text().empty() || npcs_.contains(id.text())) return;
  game_.problems.error(id, fmt::format("{} the unknown NPC '{}'", what, id.text()),
                       suggestFor(id.text()));
}

void Catalogue::checkPrerequisites(const Definition& npc) const {
  for (const Node needed : npc.source["requiresCompleted"].items()) {
    checkKnown(needed, fmt::format("'{}' requires", npc.id));
    if (needed.text() == npc.id.text())
      game_.problems.error(needed, fmt::format("'{}' requires itself", npc.id),
                           "list only other NPCs: this one could never be completed");
  }
}

// Depth first, with a path of its own rather than recursion, since a chain may be of any length.
void Catalogue::checkCycles() const {
  struct Visit {
    const Definition* npc;
    std::size_t next = 0;
  };
  std::set<Name> reached;
  for (const auto& [id, first] : npcs_) {
    std::vector<Visit> path;
    if (reached.insert(id).second) path.push_back({&first});
    while (!path.empty()) {
      const Definition& npc = *path.back().npc;
      if (path.back().next == npc.requiresCompleted.size()) {
        path.pop_back();
        continue;
      }
      const Definition* needed = find(npc.requiresCompleted[path.back().next++]);
      if (needed == nullptr || needed == &npc) continue;
      if (reached.insert(needed->id).second) {
        path.push_back({needed});
        continue;
      }
      std::string cycle;
      for (auto at = std::ranges::find(path, needed, &Visit::npc); at != path.end(); ++at)
        cycle += fmt::format("{} requires ", at->npc->id);
      if (cycle.empty()) continue;
      game_.problems.error(prerequisiteNode(npc, needed->id),
                           fmt::format("these NPCs wait in a cycle: {}{}", cycle, needed->id),
                           "remove one of those prerequisites, so that one NPC can come first");
    }
  }
}

// `rooms` checks where a spawn stands, and all else about its file.
void Catalogue::checkSpawns() const {
  for (const std::string& room : game_.content.ids("rooms")) {
    const Node document = game_.content.document("rooms/" + room + ".yaml");
    for (const Node spawn : document["npcSpawns"].items()) {
      checkKnown(spawn["npcId"], "the room spawns");
      if (spawn["with"])
        game_.problems.warning(spawn["with"], "an NPC spawn's 'with' has no effect",
                               "remove it, and write these keys in the NPC's definition");
    }
  }
}

} // namespace kata::npcs

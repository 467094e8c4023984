#include "yarn/yarn.hpp"

#include "yarn/passages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace kata::narrative::yarn {
namespace {

/// One for each passage, which has yet to be given its conditions and its line.
std::vector<Way*> addNodes(const File& file, Script& script, Problems& problems) {
  std::vector<Way*> ways;
  std::map<std::string_view, const Passage*> first;
  for (const Passage& passage : file.passages) {
    const std::string_view title = passage.title.text();
    const bool grouped = !passage.when.empty();
    if (const auto [twin, fresh] = first.emplace(title, &passage);
        !fresh && (!grouped || twin->second->when.empty()))
      problems.error(
          passage.title,
          fmt::format("there is already a node '{}', at {}", title, twin->second->title.place()),
          "give it another title, or give each a `when:` to make them a group");
    const Name node = grouped && title != startTitle ? std::string(title)
                                                     : fmt::format("{}/{}", file.id.text(), title);
    ways.push_back(
        &script.nodes.emplace(title, Way{.to = {file.id}, .node = node, .grouped = grouped})
             ->second);
  }
  return ways;
}

Line entrance(const File& file) {
  const auto start = std::ranges::find(file.passages, startTitle,
                                       [](const Passage& it) { return it.title.text(); });
  const Node title = (start == file.passages.end() ? file.passages[0] : *start).title;
  return {.source = title,
          .turn = Turn::JUMP,
          .title = Expression::constant(ValueType::TEXT, std::string(title.text()))};
}

/// Whether the node surely leads back to itself with nothing shown. The walk finds all other loops.
bool isSilentLoop(const Way& node, const Script& script) {
  constexpr int furthest = 200;
  Address at = node.to;
  for (int step = 0; step < furthest; ++step) {
    const Line* line = script.line(at);
    if (!line || line->shows() || !line->when.tests.empty() || line->when.once) return false;
    if (line->turn == Turn::NEXT) {
      at.line = line->next;
      continue;
    }
    if ((line->turn != Turn::JUMP && line->turn != Turn::DETOUR) || !line->title.isConstant())
      return false;
    const std::vector<const Way*> ways = script.nodesCalled(line->title.shown({}), at.file);
    if (ways.empty() || ways[0]->grouped) return false;
    at = ways[0]->to;
    if (at == node.to) return true;
  }
  return false;
}

} // namespace

void compile(const std::vector<Source>& sources, const World& world, Places& places,
             Problems& problems) {
  Script& script = world.script;
  std::set<Name> broken;
  const auto blaming = [&](Name file, const auto& work) {
    const int before = problems.errors();
    work();
    if (problems.errors() != before) broken.insert(file);
  };

  std::vector<File> files;
  std::map<Name, std::vector<Way*>> ways;
  for (const Source& it : sources)
    blaming(it.id, [&] {
      files.push_back(readFile(it.id, it.path, it.text, places, problems));
      ways[it.id] = addNodes(files.back(), script, problems);
    });
  Values values(world, places);
  values.learn(files);
  for (const File& file : files)
    blaming(file.id, [&] {
      Passages passages(file.id, world, values, places, problems);
      if (!file.passages.empty()) passages.lines.push_back(entrance(file));
      for (std::size_t i = 0; i < file.passages.size(); ++i)
        passages.compile(file.passages[i], *ways.at(file.id)[i]);
      script.files[file.id] = std::move(passages.lines);
    });
  for (const File& file : files)
    for (std::size_t i = 0; i < file.passages.size() && !broken.contains(file.id); ++i)
      if (isSilentLoop(*ways.at(file.id)[i], script))
        blaming(file.id, [&] {
          problems.error(file.passages[i].title, "this node is in a loop that shows nothing",
                         "give the loop a line, or a condition that ends it");
        });
  for (const Name file : broken) script.files[file].reset();
}

} // namespace kata::narrative::yarn

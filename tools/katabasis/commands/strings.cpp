// `katabasis strings`

#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"

#include <kata/format.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// Who wrote a text, and where, with no folder of this machine.
struct Reference {
  std::string author;
  std::string path;
  std::uint32_t line = 0;

  auto operator<=>(const Reference&) const = default;
};

Reference referenceOf(const SourceText::Place& place, Session& session) {
  const fs::path file = place.file;
  if (file.empty()) return {place.reader, place.reader};
  const Node node = session.documents.placeOf(file);
  if (const auto layer = session.resources.layerOf(node); !layer.path.empty()) {
    const std::string author = session.definitions.authorOf({.where = node});
    return {author,
            (fs::path(author) / "content" / fs::path(layer.path).replace_filename(file.filename()))
                .generic_string(),
            place.line};
  }
  if (const kernel::PlannedPlugin* holder = session.assembly.plan.holderOf(file);
      holder && std::ranges::count(session.assembly.game.files, file) == 0) {
    const kernel::Manifest& plugin = holder->manifest;
    return {plugin.id, (plugin.id / file.lexically_relative(plugin.folder)).generic_string(),
            place.line};
  }
  return {"game", file.filename().string(), place.line};
}

std::string oneLine(std::string text) {
  std::ranges::replace_if(text, [](unsigned char it) { return it < ' '; }, ' ');
  return text;
}

std::string entryFor(const TextKey& key, const SourceText& source,
                     const std::set<Reference>& references) {
  constexpr std::size_t mostNotes = 4;
  std::string entry = "\n";
  for (std::size_t count = 0; const std::string& note : source.notes)
    if (count++ < mostNotes) entry += fmt::format("#. {}\n", oneLine(note));
  if (source.cells > 0) entry += fmt::format("#. At most {} cells.\n", source.cells);
  for (const Reference& it : references)
    entry +=
        fmt::format("#: {}{}\n", oneLine(it.path), it.line == 0 ? "" : fmt::format(":{}", it.line));
  if (!key.context.empty()) entry += fmt::format("msgctxt {}\n", poString(key.context));
  entry += fmt::format("msgid {}\n", poString(key.english));
  if (source.plural.empty()) return entry + "msgstr \"\"\n";
  return entry +
         fmt::format("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", poString(source.plural));
}

std::string headerFor(const std::string& project) {
  return fmt::format(
      R"(# Keep each {{placeholder}} and [markup] tag as it is spelt; they may move. Translate the words in quotes.
# A Chinese, Japanese or Korean character takes two cells, and any other one.
#, fuzzy
msgid ""
msgstr ""
{}
"PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
)",
      poString(fmt::format("Project-Id-Version: {}\n", oneLine(project))));
}

} // namespace

Status printStrings(const Options& options) {
  Session session(std::cerr);
  const CrashGuard guard(session);
  session.diagnostics.reportsNotes = false;
  const std::string& wanted = options.subject;
  Setup setup = playersSetup(options, session);
  if (!wanted.empty() && wanted != "campaign" && wanted != "game")
    setup = withPlugin(wanted, setup, session.documents);
  setup.collectsTexts = true;
  if (!session.load(setup)) return FAILED;

  std::multimap<Reference, std::string> entries; // in the order in which they are written
  for (const auto& [key, source] : session.languages.texts()) {
    std::set<Reference> references;
    for (const SourceText::Place& place : source.places)
      if (Reference it = referenceOf(place, session); wanted.empty() || it.author == wanted)
        references.insert(std::move(it));
    if (!references.empty())
      entries.emplace(*references.begin(), entryFor(key, source, references));
  }
  const kernel::PlannedPlugin* plugin = session.assembly.plan.find(wanted);
  fmt::print("{}", headerFor(plugin           ? wanted + ' ' + plugin->manifest.version
                             : wanted.empty() ? session.assembly.game.gameId
                                              : wanted));
  for (const auto& [reference, entry] : entries) fmt::print("{}", entry);
  return SUCCESS;
}

} // namespace kata::tool

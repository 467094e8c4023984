// `katabasis show`: a merged file or setting as YAML, with where each value came from.

#include "assembly/settings_patches.hpp"
#include "commands/commands.hpp"

#include <kata/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

class Printer {
public:
  explicit Printer(const Session& session) {
    addLayer(session.setup.home / "content", "campaign");
    for (const auto& plugin : session.assembly.plan.on)
      addLayer(plugin.manifest.folder, plugin.manifest.id);
    for (const fs::path& folder : session.assembly.game.contentDirs) addLayer(folder, "game");
  }

  /// `lead` is what goes before the value on its line, and `indent` before its further lines.
  void print(Node value, const std::string& lead, const std::string& indent) const {
    if (value.isMap() && !value.entries().empty()) {
      for (bool first = true; const auto& [key, inner] : value.entries())
        printEntry((std::exchange(first, false) ? lead : indent) + scalar(key) + ':', inner,
                   indent);
    } else if (value.isList() && !value.items().empty()) {
      for (bool first = true; const Node item : value.items())
        print(item, (std::exchange(first, false) ? lead : indent) + "- ", indent + "  ");
    } else if (value.text().ends_with('\n')) {
      printLine(lead + "|", value);
      for (std::string_view rest = value.text(); !rest.empty();) {
        const std::size_t length = rest.find('\n') + 1;
        tool::printLine(indent + std::string(rest.substr(0, length - 1)));
        rest.remove_prefix(length);
      }
    } else {
      printLine(lead + (value.isScalar() ? scalar(value) : toJson(value)), value);
    }
  }

  std::string origin(const std::string& file) const {
    for (const auto& [folder, name] : layers_)
      if (file.starts_with(folder)) return fmt::format("{}: {}", name, file.substr(folder.size()));
    return "game: " + file;
  }

private:
  void addLayer(const fs::path& folder, const std::string& name) {
    layers_.emplace(layers_.begin(), (folder / "").string(), name);
  }

  void printEntry(const std::string& key, Node value, const std::string& indent) const {
    const bool nested = (value.isMap() || value.isList()) && value.raw()->count != 0;
    if (nested) tool::printLine(key);
    print(value, nested ? indent + "  " : key + ' ', indent + "  ");
  }

  void printLine(const std::string& text, Node value) const {
    tool::printLine(
        fmt::format("{:<40}  # {}:{}", text, origin(value.raw()->file), value.raw()->line));
  }

  static std::string scalar(Node value) {
    const bool plain = value.raw()->quoted == 0 && value.text().find('\n') == std::string::npos;
    return plain ? std::string(value.text()) : toJson(value);
  }

  std::vector<std::pair<std::string, std::string>> layers_;
};

/// Nothing if there is no such setting, which is reported.
Node settingAt(std::string_view path, const kernel::PlannedPlugin& plugin, Problems& problems) {
  Node value = plugin.settings;
  for (path.remove_prefix(plugin.manifest.id.size()); !path.empty();) {
    path.remove_prefix(1);
    const std::string_view key = path.substr(0, path.find('.'));
    path.remove_prefix(key.size());
    if (!value[key].raw()) {
      std::vector<std::string> known;
      for (const auto& entry : value.entries()) known.emplace_back(entry.key.text());
      problems.error({}, fmt::format("{} has no setting '{}' there", plugin.manifest.id, key),
                     suggest(key, known));
      return {};
    }
    value = value[key];
  }
  return value;
}

/// A patch of settings stands for its plugin, since the settings have no file of their own.
std::string subjectMeant(const std::string& written) {
  const fs::path path = kernel::contentPath(written);
  if (path.parent_path() != settingsFolder) return written;
  const fs::path name = path.extension() == ".yaml" ? path.stem() : path.filename();
  return (name.extension() == ".patch" ? name.stem() : name).string();
}

void showFile(const std::string& path, Session& session) {
  const Printer printer(session);
  for (const char* part = "from"; const auto& source : session.resources.sources(path))
    printLine(
        fmt::format("# {} {}", std::exchange(part, "patched by"), printer.origin(source.file)));
  for (const auto& source : session.resources.replaced(path))
    printLine("# in place of " + printer.origin(source.file));
  if (!kernel::contentPath(path).ends_with(".yaml")) return;
  if (const Node document = session.resources.document(path); document.raw())
    printer.print(document, "", "");
}

} // namespace

Status show(const Options& options) {
  Session session(std::cerr);
  Problems& problems = session.diagnostics.problems;
  session.setup = playersSetup(options, session);
  session.assembly = assemble(session.setup, session.documents, problems);
  session.resources = session.mount(session.assembly);
  patchSettings(session.assembly, session.resources, session.documents, problems);

  const std::string subject = subjectMeant(options.subject);
  const kernel::PlannedPlugin* owner = nullptr;
  std::vector<std::string> known;
  for (const auto& plugin : session.assembly.plan.on) {
    known.push_back(plugin.manifest.id);
    if ((subject + '.').starts_with(plugin.manifest.id + '.')) owner = &plugin;
  }
  for (const std::string_view path : session.resources.list("")) known.emplace_back(path);

  if (session.resources.locate(subject)) {
    showFile(subject, session);
  } else if (session.resources.locate(subject + ".yaml") && !owner) {
    showFile(subject + ".yaml", session);
  } else if (const auto* off = session.assembly.plan.find(subject.substr(0, subject.find('.')));
             off && !owner) {
    problems.error({}, fmt::format("{} is off: {}", off->manifest.id, off->reason),
                   fmt::format("add --enable {}", off->manifest.id));
  } else if (!owner) {
    problems.error(
        {}, fmt::format("'{}' is no content file, and no plugin that is on", subject),
        nearestName(subject, known).empty()
            ? "give a path such as rooms/selection.yaml, or a setting such as player.speed"
            : suggest(subject, known));
  } else if (const Node value = settingAt(subject, *owner, problems); value.raw()) {
    Printer(session).print(value, "", "");
  }
  return session.diagnostics.errors() == 0 ? SUCCESS : FAILED;
}

} // namespace kata::tool

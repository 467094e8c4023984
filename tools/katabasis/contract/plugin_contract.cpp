#include "contract/plugin_contract.hpp"

#include "assembly/contract.hpp"
#include "check/wiring.hpp"

#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/json.hpp>
#include <kata/text.hpp>

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using namespace detail;
using kernel::Manifest;

Json defaultsOf(const KataType& record) {
  std::vector<std::uint64_t> value(record.size);
  setDefaults(record, value.data());
  return Json::parse(toJson(record, value.data()));
}

Json describeFields(const KataType& record) {
  const Json defaults = defaultsOf(record);
  Json all = Json::array();
  for (const KataField& field : fieldsOf(record)) {
    const KataType* type = field.type;
    std::size_t lists = 0;
    for (; type->kind == KATA_LIST; ++lists) type = type->element;
    Json it{{"name", field.name},
            {"type", std::string(lists, '[') + kindNames.at(type->kind) + std::string(lists, ']')}};
    if (!categoryOf(*type).empty()) it["category"] = categoryOf(*type);
    if (type->kind == KATA_ENUMERATION)
      for (const auto& [name, value] : enumeratorsOf(*type))
        it["values"].push_back({{"name", name}, {"value", value}});
    if (type->kind == KATA_RECORD) it["fields"] = describeFields(*type);
    const Json& standard = defaults[field.name];
    const bool unnamed =
        field.type->kind == KATA_ENUMERATION && standard.get<std::string>().empty();
    if (!unnamed && (field.type->kind != KATA_RECORD || standard != defaultsOf(*type)))
      it["default"] = standard;
    all.push_back(std::move(it));
  }
  return all;
}

std::string publishedHeaders(const Manifest& plugin) {
  std::string text;
  std::error_code none;
  for (const auto& entry : fs::recursive_directory_iterator(plugin.folder / "include", none))
    if (entry.is_regular_file()) text += readFile(entry).value_or("");
  return text;
}

/// Events of the SDK that are no requests to `check`, and yet announce nothing.
bool isErrand(std::string_view event) {
  constexpr std::array errands{"checkpoint",       "emitParticles", "flashEntity",   "floatText",
                               "playAnimation",    "playSound",     "postponeEvent", "removeEntity",
                               "returnToLastSave", "say",           "shakeCamera",   "showBanner",
                               "showTitle",        "stopCutscene",  "stopDialogue",  "targetSought",
                               "wayFound"};
  return std::ranges::count(errands, event) != 0;
}

// Others rely on what it announces and on what it serves. What it merely hears or asks for is its
// own business, unless its header shows that the event is its own. So is the SDK's state, such as
// a sprite, by which it only shows itself.
Json describeEvents(const Manifest& plugin, Session& session) {
  kernel::Kernel& kernel = session.kernel();
  const kernel::Member& member = kernel.find(plugin.id)->member;
  const std::string headers = publishedHeaders(plugin);
  std::set<std::string> required = session.assembly.plan.withRequired(plugin.id);
  required.erase(plugin.id);
  const auto isRequired = [&](const std::string& id) { return required.contains(id); };

  Json all = Json::array();
  for (const EventUse& use : eventUses(kernel)) {
    if (use.ofTheSdk && (use.type.retained != 0 ||
                         (!use.request && (use.beyondPlaythrough || isErrand(use.type.name)))))
      continue;
    const KataType* own = nullptr;
    bool publishes = false;
    bool hears = false;
    for (std::uint32_t id = 1; kernel.layouts().contains(id); ++id) {
      const KataEventType& event = kernel.layouts()[id].event;
      if (event.name != std::string_view(use.type.name) || event.version != use.type.version ||
          !member.may(id, KATA_PUBLISHES | KATA_HEARS | KATA_READS))
        continue;
      own = event.type;
      publishes = publishes || member.may(id, KATA_PUBLISHES);
      hears = hears || member.may(id, KATA_HEARS | KATA_READS);
    }
    const bool inHeader =
        !use.ofTheSdk && headers.find(toJson(Text(use.type.name))) != std::string::npos;
    const bool borrowed = !use.ofTheSdk && (std::ranges::any_of(use.publishers, isRequired) ||
                                            std::ranges::any_of(use.hearers, isRequired));
    if (!own || (!inHeader && (borrowed || !(use.request ? hears : publishes)))) continue;

    Json it{{"name", use.type.name}, {"version", use.type.version}};
    for (const auto& [key, holds] :
         {std::pair("publishes", publishes && !use.request),
          {"hears", hears && (use.request || (inHeader && use.type.retained == 0 && !publishes))},
          {"retained", use.type.retained != 0},
          {"request", use.request},
          {"beyondPlaythrough", use.beyondPlaythrough},
          {"sdk", use.ofTheSdk}})
      if (holds) it[key] = true;
    it["fields"] = describeFields(*own);
    all.push_back(std::move(it));
  }
  return all;
}

std::map<std::string, std::set<std::string>> definedBy(const std::string& id, Session& session) {
  Definitions& definitions = session.definitions;
  std::map<std::string, std::set<std::string>> all;
  for (const auto& [category, names] : definitions.names().defined) {
    const auto& kept = definitions.names().categories;
    const bool anyCase = kept.contains(category) && kept.at(category).anyCase;
    for (const auto& [name, it] : names) {
      const auto isOwn = [&](Node place) { return session.resources.layerOf(place).plugin == id; };
      if (!it.provided && (definitions.authorOf(it) == id ||
                           std::ranges::any_of(definitions.replacedBy(it.where), isOwn)))
        all[category].insert(anyCase ? lowerCase(name) : name);
    }
  }
  return all;
}

/// What editors and file managers leave behind.
bool isScratchFile(const fs::path& file) {
  constexpr std::array endings{".bak", ".db", ".ini", ".orig", ".swp", ".tmp"};
  return std::ranges::count(endings, file.extension()) != 0;
}

/// A value takes one line if that is short, so that a change shows as a short difference.
std::string laidOut(const Json& value, const std::string& indent, std::size_t room) {
  std::vector<std::string> parts;
  const auto fill = [&](bool wrapped) {
    parts.clear();
    for (const auto& [key, inner] : value.items()) {
      const std::string lead = value.is_object() ? Json(key).dump() + ": " : "";
      parts.push_back(lead);
      parts.back() +=
          laidOut(inner, std::string(indent.size() + 2, ' '), wrapped ? 100 : std::string::npos);
    }
  };
  if (!value.is_structured()) return value.dump();
  const char* brackets = value.is_object() ? "{}" : "[]";
  fill(false);
  std::string line = fmt::format("{}{}{}", brackets[0], fmt::join(parts, ", "), brackets[1]);
  if (indent.size() + line.size() <= room) return line;
  fill(true);
  return fmt::format("{0}\n{1}  {2}\n{1}{3}", brackets[0], indent,
                     fmt::join(parts, ",\n  " + indent), brackets[1]);
}

} // namespace

std::string contractOf(const Manifest& plugin, Session& session) {
  std::set<std::string> categories;
  for (const auto& [id, category] : session.definitions.names().categories)
    if (category.keeper == plugin.id) categories.insert(id);
  std::set<std::string> files;
  for (const auto& [file, layer] : session.resources.layers())
    if (layer.plugin == plugin.id && !kernel::patchedBy(layer.path) && !isScratchFile(layer.path))
      files.insert(layer.path);
  std::map<std::string, std::set<std::string>> provides;
  for (const auto& [category, names] : plugin.provides)
    for (const Name name : names) provides[category.str()].insert(name.str());

  Json all{{"format", Contract::newestFormat},
           {"id", plugin.id},
           {"version", plugin.version},
           {"events", describeEvents(plugin, session)},
           {"settings", plugin.settings ? Json::parse(toJson(plugin.settings)) : Json::object()}};
  if (plugin.patchable || plugin.role == kernel::Role::HOST)
    all["patchable"] = plugin.patchable.value_or(std::vector<std::string>());
  if (!plugin.implements.empty()) all["implements"] = plugin.implements;
  all["provides"] = provides;
  all["defines"] = definedBy(plugin.id, session);
  all["categories"] = categories;
  all["files"] = files;
  return laidOut(all, "", 0) + '\n';
}

} // namespace kata::tool

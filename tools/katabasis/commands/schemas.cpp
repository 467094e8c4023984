// `katabasis schemas`: JSON Schemas, from the descriptions that the plugins read their files with.

#include "assembly/settings_patches.hpp"
#include "check/survey.hpp"
#include "check/wiring.hpp"
#include "commands/commands.hpp"
#include "platform/crash_guard.hpp"
#include "platform/outputs.hpp"
#include "scenario/scenario.hpp"

#include <kata/files.hpp>
#include <kata/format.hpp>
#include <kata/provided_action.hpp>
#include <kata/schema.hpp>
#include <kata/text.hpp>

#include <nlohmann/json.hpp>

#include <iostream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

template <class T>
Json schemaFor() {
  return Json::parse(schemaOf(typeOf<T>()));
}

/// For what is laid over other values: nothing is required, and in a patch an entry can be removed.
Json partial(Json schema, bool patch) {
  if (!schema.is_object()) return schema;
  schema.erase("required");
  if (schema.value("type", Json()) == "string") schema["type"] = Json::array({"string", "null"});
  for (const char* many : {"properties", "anyOf"})
    if (schema.contains(many))
      for (Json& inner : schema[many]) inner = partial(inner, patch);
  for (const char* one : {"items", "additionalProperties"})
    if (schema.contains(one)) schema[one] = partial(schema[one], patch);
  if (patch && schema.contains("properties")) schema["properties"]["remove"] = schemaFor<bool>();
  return schema;
}

/// As in `hud: off`, or with settings.
Json choiceOf(Json settings) {
  settings.update(schemaFor<bool>());
  settings["type"].push_back("object");
  return settings;
}

Json mapOf(const Json& properties) {
  return {{"type", Json::array({"object", "null"})}, {"properties", properties}};
}

/// By plugin.
Json settingsSchemas(const Session& session, const Survey& survey) {
  Json all = Json::object();
  for (const auto& [manifest, settings, reason] : session.assembly.plan.on) {
    const auto found = survey.schemas.find(settings.raw());
    all[manifest.id] = found == survey.schemas.end() ? mapOf(Json::object())
                                                     : partial(Json::parse(found->second), false);
    all[manifest.id]["description"] = manifest.description;
  }
  return all;
}

/// Leaves out of a schema of settings those that content cannot patch.
Json patchablePart(Json schema, const kernel::Manifest& manifest, const std::string& path = "") {
  const Patchable extent = patchable(manifest, path);
  if (extent != Patchable::IN_PART) return extent == Patchable::YES ? schema : Json(false);
  if (schema.contains("properties"))
    for (const auto& [key, inner] : schema["properties"].items())
      inner = patchablePart(inner, manifest, path.empty() ? key : fmt::format("{}.{}", path, key));
  return schema;
}

/// One event or a list. A field's value is left open, since it may be a pattern.
Json eventsSchema(Session& session) {
  Json events = Json::object();
  for (const EventUse& use : eventUses(session.kernel())) {
    Json& event = events[use.type.name]; // with the fields of all its versions
    if (event.is_null()) event = {{"properties", Json::object()}, {"additionalProperties", false}};
    for (const KataField& field : detail::fieldsOf(*use.type.type))
      event["properties"][field.name] = Json::object();
  }
  return {{"properties", events}, {"items", {{"$ref", "#/definitions/events"}}}};
}

Json scenarioSchema(Session& session, const Json& settings) {
  Json step = schemaFor<WrittenStep>();
  for (const char* verb : {"publish", "withdraw", "expect", "never", "state", "noState"})
    step["properties"][verb] = {{"$ref", "#/definitions/events"}};
  Json scenario = schemaFor<Scenario>();
  scenario["properties"]["steps"] = {{"anyOf", {{{"type", "array"}, {"items", step}}, step}}};
  scenario["properties"]["settings"] = mapOf(settings);
  scenario["definitions"]["events"] = eventsSchema(session);
  return scenario;
}

Json pluginSchema() {
  const Json action = {{"anyOf", {schemaFor<Name>(), schemaFor<ProvidedAction>()}}};
  Json plugin = schemaFor<kernel::Manifest>();
  plugin["properties"]["provides"]["properties"]["actions"] = {
      {"anyOf", {{{"type", "array"}, {"items", action}}, action}}};
  return plugin;
}

Json gameSchema(const Json& settings) {
  Json game = schemaFor<GameFile>();
  Json& plugins = game["properties"]["plugins"] = mapOf(Json::object());
  plugins["additionalProperties"] = choiceOf(Json::object());
  for (const auto& [id, schema] : settings.items()) plugins["properties"][id] = choiceOf(schema);
  return game;
}

/// A folder that no plugin has described is known from a document that `Content::load` has read.
std::map<std::string, std::string> folderSchemas(Session& session, const Survey& survey) {
  std::map<std::string, std::string> folders = survey.folders;
  for (const fs::path path : session.resources.list("")) {
    if (path.extension() != ".yaml") continue;
    const auto found = survey.schemas.find(session.resources.document(path.string()).raw());
    if (found != survey.schemas.end() && found->first)
      folders.try_emplace(path.begin()->stem().string(), found->second);
  }
  return folders;
}

std::map<std::string, Json> allSchemas(Session& session, const Survey& survey) {
  std::map<std::string, Json> all;
  for (const auto& [folder, schema] : folderSchemas(session, survey)) {
    std::string name = folder;
    std::ranges::replace(name, '/', '.');
    all[name] = Json::parse(schema);
    all[name + ".patch"] = partial(all[name], true);
  }
  const Json settings = settingsSchemas(session, survey);
  for (const kernel::PlannedPlugin& plugin : session.assembly.plan.on)
    if (const kernel::Manifest& it = plugin.manifest;
        it.settings && patchable(it, "") != Patchable::NO)
      all[fmt::format("{}.{}.patch", settingsFolder, it.id)] =
          patchablePart(partial(settings[it.id], true), it);
  all["plugin"] = pluginSchema();
  all["game"] = gameSchema(settings);
  all["scenario"] = scenarioSchema(session, settings);
  if (all.contains("rooms"))
    all["scenario"]["properties"]["room"] = {{"anyOf", {schemaFor<Name>(), all["rooms"]}}};
  return all;
}

} // namespace

Status writeSchemas(const Options& options) {
  Survey survey;
  survey.wantsSchemas = true;
  Session session(std::cerr);
  const CrashGuard guard(session);
  Setup setup = playersSetup(options, session);
  survey.offerIn(setup);
  const bool sound = session.load(setup);
  std::map<fs::path, std::string> files;
  for (const auto& [name, schema] : allSchemas(session, survey)) {
    Json document{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", name}};
    const std::string heading = document.dump(2);
    document.update(schema);
    document["properties"]["$schema"] = {{"type", "string"}};
    const fs::path file = fs::path(options.subject) / (name + ".schema.json");
    refuseToOverwrite(file, "a schema", heading.substr(0, heading.rfind('\n')));
    files[file] = document.dump(2) + '\n';
  }
  for (const auto& [name, text] : survey.files) {
    const fs::path file = fs::path(options.subject) / name;
    refuseToOverwrite(file, "a file for editors", text.substr(0, text.find('\n')));
    files[file] = text;
  }
  for (const auto& [file, text] : files) {
    replaceFile(file, text);
    std::cout << printable(file.string()) << '\n';
  }
  return sound ? SUCCESS : FAILED;
}

} // namespace kata::tool

// `katabasis schemas`: JSON Schemas, from the descriptions that the plugins read their files with.

#include "commands.hpp"
#include "scenario.hpp"
#include "survey.hpp"

#include <kata/files.hpp>
#include <kata/schema.hpp>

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
  for (const char* many : {"properties", "anyOf"})
    if (schema.contains(many))
      for (Json& inner : schema[many]) inner = partial(inner, patch);
  for (const char* one : {"items", "additionalProperties"})
    if (schema.contains(one)) schema[one] = partial(schema[one], patch);
  if (patch && schema.contains("properties") && schema["properties"].contains("id"))
    schema["properties"]["remove"] = {{"type", "boolean"}};
  return schema;
}

/// By plugin.
Json settingsSchemas(const Session& session, const Survey& survey) {
  Json all = Json::object();
  for (const auto& [manifest, settings, reason] : session.assembly.plan.on) {
    const auto found = survey.schemas.find(settings.raw());
    all[manifest.id] = found == survey.schemas.end() ? Json{{"type", "object"}}
                                                     : partial(Json::parse(found->second), false);
    all[manifest.id]["description"] = manifest.description;
  }
  return all;
}

std::map<std::string, Json> allSchemas(Session& session, const Survey& survey) {
  std::map<std::string, Json> all{{"plugin", schemaFor<kernel::Manifest>()},
                                  {"game", schemaFor<kernel::GameFile>()},
                                  {"scenario", schemaFor<Scenario>()}};
  const Json settings = settingsSchemas(session, survey);
  all["scenario"]["properties"]["settings"] = {{"type", "object"}, {"properties", settings}};
  Json& plugins = all["game"]["properties"]["plugins"] = {{"type", "object"}};
  for (const auto& [id, schema] : settings.items())
    plugins["properties"][id] = {{"anyOf", {{{"type", "boolean"}}, schema}}};

  for (const fs::path path : session.resources.list("")) {
    if (path.extension() != ".yaml") continue;
    const auto found = survey.schemas.find(session.resources.document(path.string()).raw());
    if (found == survey.schemas.end()) continue;
    const std::string folder = fs::path(*path.begin()).stem();
    all[folder] = Json::parse(found->second);
    all[folder + ".patch"] = partial(all[folder], true);
  }
  return all;
}

} // namespace

Status writeSchemas(const Options& options) {
  Survey survey;
  survey.wantsSchemas = true;
  Session session(std::cerr);
  Setup setup = playersSetup(options, session);
  survey.offerIn(setup);
  const bool sound = session.load(setup);
  for (const auto& [name, schema] : allSchemas(session, survey)) {
    Json document{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", name}};
    document.update(schema);
    const fs::path file = fs::path(options.subject) / (name + ".schema.json");
    replaceFile(file, document.dump(2) + '\n');
    std::cout << file.string() << '\n';
  }
  return sound ? SUCCESS : FAILED;
}

} // namespace kata::tool

#pragma once
// A contract.json: what others may rely on in one version of a plugin.

#include <kata/reader.hpp>

#include <memory>

namespace kata::tool {

inline constexpr const char* contractFile = "contract.json";

/// What a field's `type` calls each KataKind but a list, which is its element's in brackets.
inline constexpr std::array kindNames{"",      "bool",   "byte",  "int",  "int64",
                                      "float", "double", "Color", "enum", "Entity",
                                      "Name",  "Text",   "Data",  "",     "struct"};

struct ContractEvent {
  std::string name;
  int version = 1;
  bool publishes = false;
  bool hears = false;
  bool retained = false;
  bool request = false;
  bool beyondPlaythrough = false;
  bool sdk = false; ///< the SDK declares it, and the plugin only uses it
  std::vector<Node> fields;

  const KataType* type = nullptr; ///< made from `fields`
  Node source;
  static constexpr std::array rules{required("name"), between("version", 1, 1e6)};
};
KATA_STRUCT(ContractEvent,
            (name, version, publishes, hears, retained, request, beyondPlaythrough, sdk, fields));

/// The keys that a manifest has too mean the same here.
struct Contract {
  static constexpr int newestFormat = 1;
  using NamesByCategory = std::map<std::string, std::vector<std::string>>;

  int format = newestFormat;
  std::string id;
  std::string version;
  std::vector<ContractEvent> events;
  Node settings;
  std::optional<std::vector<std::string>> patchable;
  std::map<std::string, std::string> implements;
  NamesByCategory provides;
  NamesByCategory defines;
  std::vector<std::string> categories; ///< that it keeps
  std::vector<std::string> files;      ///< of its content, but for patches

  Node source;
  std::shared_ptr<void> types; ///< what the events point to
  static constexpr std::array rules{required("id"), required("version")};
};
KATA_STRUCT(Contract, (format, id, version, events, settings, patchable, implements, provides,
                       defines, categories, files));

/// Nothing if it has mistakes, which are reported.
std::optional<Contract> readContract(Node document, Problems& problems);

} // namespace kata::tool

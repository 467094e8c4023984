#include "save.hpp"

#include <boost/crc.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace kata::saves {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 1;
constexpr int deepestSection = 100;

/// Of bytes and not of values, so that it does not depend on how a library prints numbers.
std::string checksumOf(std::string_view body) {
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return fmt::format("{:08x}", crc.checksum());
}

/// A discarded value if it is no JSON, or so deep that copying it could overflow the stack.
Json parse(std::string_view text, int deepest) {
  bool shallow = true;
  Json json = Json::parse(
      text, [&](int depth, auto, auto&) { return shallow = shallow && depth <= deepest; }, false);
  return shallow ? std::move(json) : Json(Json::value_t::discarded);
}

Json encodeSection(const Section& section) {
  Json json{{"version", section.version}};
  if (Json data = parse(section.data, deepestSection); !data.is_discarded())
    json["data"] = std::move(data);
  else
    json["text"] = section.data; // a plugin that writes its own section may write YAML
  return json;
}

Save decodeFormat1(const Json& json) {
  Save save{.roomId = json.at("roomId"),
            .place = json.at("place"),
            .played = json.at("ticksPlayed"),
            .savedAt = json.at("savedAt"),
            .serial = json.at("serial")};
  for (const auto& [plugin, section] : json.at("sections").items())
    save.sections[plugin] = {section.at("version"), section.contains("text")
                                                        ? section.at("text").get<std::string>()
                                                        : section.at("data").dump()};
  return save;
}

} // namespace

std::string encode(const Save& save) {
  Json json{{"roomId", save.roomId},   {"place", save.place},   {"ticksPlayed", save.played},
            {"savedAt", save.savedAt}, {"serial", save.serial}, {"sections", Json::object()}};
  for (const auto& [plugin, section] : save.sections)
    json["sections"][plugin] = encodeSection(section);
  const std::string whole = json.dump(2, ' ', false, Json::error_handler_t::replace);
  const std::string body = whole.substr(whole.find('\n') + 1) + '\n';
  return fmt::format("{{\"format\": {}, \"checksum\": \"{}\",\n{}", format, checksumOf(body), body);
}

Found decode(std::string_view text) {
  try {
    const Json json = parse(text, 2 * deepestSection);
    // Before the checksum, which a later format may work out in another way.
    if (json.at("format").get<double>() > format) return {SlotStatus::TOO_NEW};
    if (json.at("format") != format ||
        json.at("checksum") != checksumOf(text.substr(text.find('\n') + 1)))
      return {SlotStatus::DAMAGED};
    return {SlotStatus::GOOD, decodeFormat1(json)};
  } catch (const Json::exception&) {
    return {SlotStatus::DAMAGED};
  }
}

} // namespace kata::saves

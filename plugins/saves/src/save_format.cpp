#include "save_format.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace kata::saves {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format = 2;
constexpr int deepestSection = 100;

/// Of bytes and not of values, so that it does not depend on how a library prints numbers.
std::string checksumOf(std::string_view body) {
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return fmt::format("{:08x}", crc.checksum());
}

/// As it was written, whatever has been done to its line ends. JSON's own texts hold none.
std::string withPlainLineEnds(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i)
    if (!text.substr(i).starts_with("\r\n") && !text.substr(i).starts_with("\r\r\n"))
      plain += text[i] == '\r' ? '\n' : text[i];
  plain.erase(plain.find_last_not_of('\n') + 1);
  return plain + '\n';
}

/// From the text, which need not be whole.
std::optional<std::int64_t> serialIn(std::string_view text) {
  constexpr std::string_view key = "\n  \"serial\": ";
  const std::size_t at = text.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  std::int64_t serial = 0;
  const auto [end, error] = std::from_chars(&text[at] + key.size(), text.end(), serial);
  return error == std::errc() && end != text.end() && *end == ',' ? std::optional(serial)
                                                                  : std::nullopt;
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

/// Format 2 only adds keys to format 1.
Save saveIn(const Json& json) {
  Save save{.roomId = json.at("roomId"),
            .place = json.at("place"),
            .played = json.at("ticksPlayed"),
            .savedAt = json.at("savedAt"),
            .serial = json.at("serial"),
            .game = json.value("game", ""),
            .plugins = json.value("plugins", decltype(Save::plugins)()),
            .title = json.value("title", "")};
  for (const auto& [plugin, section] : json.at("sections").items())
    save.sections[plugin] = {section.at("version"), section.contains("text")
                                                        ? section.at("text").get<std::string>()
                                                        : section.at("data").dump()};
  return save;
}

} // namespace

std::string encode(const Save& save) {
  Json json{{"roomId", save.roomId},   {"place", save.place},   {"ticksPlayed", save.played},
            {"savedAt", save.savedAt}, {"serial", save.serial}, {"game", save.game},
            {"plugins", save.plugins}};
  if (!save.title.empty()) json["title"] = save.title;
  json["sections"] = Json::object();
  for (const auto& [plugin, section] : save.sections)
    json["sections"][plugin] = encodeSection(section);
  const std::string whole = json.dump(2, ' ', false, Json::error_handler_t::replace);
  const std::string body = whole.substr(whole.find('\n') + 1) + '\n';
  return fmt::format("{{\"format\": {}, \"checksum\": \"{}\",\n{}", format, checksumOf(body), body);
}

Found decode(std::string_view bytes) {
  const std::string text = withPlainLineEnds(bytes);
  Found found{.status = SlotStatus::DAMAGED, .serial = serialIn(text)};
  try {
    const Json json = parse(text, 2 * deepestSection);
    // Before the checksum, which a later format may work out in another way.
    if (json.at("format").get<double>() > format) {
      found.status = SlotStatus::TOO_NEW;
    } else if (json.at("format") == (json.contains("game") ? format : 1) &&
               json.at("checksum") == checksumOf(text.substr(text.find('\n') + 1))) {
      found.save = saveIn(json);
      found.status = SlotStatus::GOOD;
    }
    return found;
  } catch (const Json::exception&) {
    return found;
  }
}

} // namespace kata::saves

#include "save_format.hpp"
#include "target.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace kata::fuzz {
namespace {

/// With a first line that fits the rest, since no mutation would guess a checksum.
std::string sealed(std::string_view text, int format) {
  const std::string_view body = text.substr(text.find('\n') + 1);
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return fmt::format("{{\"format\": {}, \"checksum\": \"{:08x}\",\n{}", format, crc.checksum(),
                     body);
}

void loadSave(std::string_view text) {
  for (const std::string& file : {std::string(text), sealed(text, 1), sealed(text, 2)}) {
    const saves::Found found = saves::decode(file);
    if (!found.loads()) continue;
    promise(saves::decode(saves::encode(found.save)).loads(), "what loads can be saved and loaded");
  }
}

} // namespace
} // namespace kata::fuzz

KATA_FUZZ_TARGET(kata::fuzz::loadSave);

#include "platform/outputs.hpp"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>

namespace kata::tool {

namespace {

std::string withoutDigits(std::string text) {
  std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
  return text;
}

} // namespace

void refuseToOverwrite(const std::filesystem::path& file, std::string_view sort,
                       std::string_view beginning) {
  std::error_code none;
  if (!std::filesystem::is_regular_file(file, none) || std::filesystem::is_empty(file, none))
    return;
  constexpr std::size_t roomForNumbers = 40;
  std::string found(beginning.size() + roomForNumbers, '\0');
  std::ifstream(file).read(found.data(), std::ssize(found));
  if (!withoutDigits(found).starts_with(withoutDigits(std::string(beginning))))
    throw std::runtime_error(
        fmt::format("that would write over '{}', which is not {} that the game wrote\n"
                    "  name another place to write to, or remove that file",
                    file.string(), sort));
}

} // namespace kata::tool

#include "outputs.hpp"

#include <fmt/core.h>

#include <fstream>
#include <stdexcept>

namespace kata::tool {

void refuseToOverwrite(const std::filesystem::path& file, std::string_view sort,
                       std::string_view beginning) {
  std::error_code none;
  if (!std::filesystem::is_regular_file(file, none) || std::filesystem::is_empty(file, none))
    return;
  std::string found(beginning.size(), '\0');
  std::ifstream(file).read(found.data(), std::ssize(found));
  if (found != beginning)
    throw std::runtime_error(
        fmt::format("that would write over '{}', which is not {} that the game wrote\n"
                    "  name another place to write to, or remove that file",
                    file.string(), sort));
}

} // namespace kata::tool

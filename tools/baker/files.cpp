#include "files.hpp"

#include <fmt/format.h>

#include <fstream>

namespace kata::baker {

namespace fs = std::filesystem;

std::runtime_error fault(const fs::path& file, std::string_view problem, std::string_view remedy) {
  return std::runtime_error(fmt::format("{}: {}\n  {}", file.string(), problem, remedy));
}

std::string readText(const fs::path& file, std::size_t most) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw fault(file, "cannot be read", "Check its permissions.");
  std::string text(most + 1, '\0');
  stream.read(text.data(), std::ssize(text));
  text.resize(stream.gcount());
  return text;
}

void writeText(const fs::path& file, std::string_view text) {
  if (!(std::ofstream(file, std::ios::binary) << text << std::flush))
    throw fault(file, "cannot be written", "Check the folder's permissions.");
}

SourcePlace placeOf(const fs::path& source) {
  const fs::path file = fs::absolute(source).lexically_normal();
  for (fs::path art = file.parent_path(); art.has_relative_path(); art = art.parent_path()) {
    if (art.filename() != "art") continue;
    const fs::path owner = art.parent_path();
    return {owner.filename() == "content" ? owner : owner / "content",
            file.lexically_relative(art)};
  }
  throw fault(source, "is not in a folder named art", "Move it to art/, beside plugin.yaml.");
}

} // namespace kata::baker

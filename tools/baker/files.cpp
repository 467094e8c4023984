#include "files.hpp"

#include <kata/platform.hpp>

#include <fmt/format.h>

#include <cstdlib>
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

std::optional<std::string> bytesOf(const fs::path& file) {
  if (!fs::exists(fs::symlink_status(file))) return std::nullopt;
  return fs::is_regular_file(file) ? readText(file, fs::file_size(file)) : "";
}

std::string bytesWrittenBy(std::string_view extension,
                           const std::function<bool(const fs::path&)>& write) {
  const fs::path temporary = fs::temp_directory_path();
  const auto noRoom = [&] {
    return fault(temporary, "cannot take a temporary file", "Make room there, or set TMPDIR.");
  };
  fs::path folder;
  try {
    folder = platform::makeUniqueFolder(temporary / "katabasis-bake-");
  } catch (const std::system_error&) {
    throw noRoom();
  }
  const std::shared_ptr<void> tidy(nullptr, [&](void*) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  });
  const fs::path file = folder / fmt::format("baked{}", extension);
  if (!write(file)) throw noRoom();
  return readText(file, fs::file_size(file));
}

std::string digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string withUnixLineEnds(std::string_view text) {
  std::string result(text);
  std::erase(result, '\r');
  return result;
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

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace kata::baker {

std::runtime_error fault(const std::filesystem::path& file, std::string_view problem,
                         std::string_view remedy);

/// Reads one byte past `most`, so that the caller can tell a longer file.
std::string readText(const std::filesystem::path& file, std::size_t most);

/// Nothing if the path is free. What is no file, such as a folder or a broken link, has no bytes.
std::optional<std::string> bytesOf(const std::filesystem::path& file);

/// SFML encodes only to files, so `write` is lent a temporary one. Throws if it returns false.
std::string bytesWrittenBy(std::string_view extension,
                           const std::function<bool(const std::filesystem::path&)>& write);

/// FNV-1a, as 16 hexadecimal digits.
std::string digest(std::string_view bytes);

/// A git checkout may have turned them into CRLF.
std::string withUnixLineEnds(std::string_view text);

struct SourcePlace {
  std::filesystem::path content; ///< its owner's content folder
  std::filesystem::path withinArt;
};

/// Throws when the source is not below a folder named `art`.
SourcePlace placeOf(const std::filesystem::path& source);

} // namespace kata::baker

#include "mods/archive.hpp"

#include "assembly/plugin_folders.hpp"
#include "kernel/content/resources.hpp"
#include "mods/refusal.hpp"
#include "platform/outputs.hpp"

#include <kata/text.hpp>

#include <fmt/ranges.h>
#include <zip.h>

#include <algorithm>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

// A Unix mode, in the upper half of an entry's attributes.
constexpr std::uint32_t kindBits = 0170000U << 16;
constexpr std::uint32_t symbolicLink = 0120000U << 16;
constexpr std::uint32_t plainFile = 0100644U << 16;
constexpr std::uint32_t programMode = 0100755U << 16;

constexpr auto getItAgain =
    "download it again, or ask its authors for one made by `katabasis pack`";

std::string textOfError(int code) {
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  std::string text = zip_error_strerror(&error);
  zip_error_fini(&error);
  return text;
}

std::vector<std::string> partsOf(std::string_view path) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; end != std::string_view::npos; path.remove_prefix(end + 1)) {
    end = path.find_first_of("/\\");
    if (const std::string_view part = path.substr(0, end); !part.empty() && part != ".")
      parts.emplace_back(part);
  }
  return parts;
}

/// Windows drops the spaces and dots that end a name, and a colon names a drive there.
bool leadsOut(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') ||
         std::ranges::any_of(partsOf(path), [](const std::string& part) {
           return part.find(':') != std::string::npos ||
                  part.find_first_not_of(". ") == std::string::npos;
         });
}

/// With its closing slash, if it has any folder.
std::string folderOf(const std::string& path) {
  return path.substr(0, path.rfind('/') + 1);
}

std::ptrdiff_t rankAsManifest(const std::string& path) {
  return std::ranges::find(manifestNames, lowerCase(path.substr(folderOf(path).size()))) -
         manifestNames.begin();
}

} // namespace

Archive::Archive(const fs::path& file) : name_(file.filename().string()) {
  int error = 0;
  zip_t* opened = zip_open(file.string().c_str(), ZIP_RDONLY, &error);
  if (!opened)
    refuse(fmt::format("cannot be read as a zip ({})", textOfError(error)),
           lowerCase(name_).ends_with(".zip") ? getItAgain
                                              : "name the plugin's folder, once it is unpacked");
  zip_.reset(opened, zip_discard);
  list();
  keepOnlyThePlugin();
}

void Archive::refuse(const std::string& why, const std::string& remedy) const {
  throw Refusal(fmt::format("{} {}", name_, why), remedy);
}

void Archive::list() {
  const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
  if (count > mostEntries)
    refuse(fmt::format("holds more than {} files", mostEntries),
           "if you trust it, unpack it yourself");
  std::uint64_t bytes = 0;
  std::set<std::string> spellings;
  for (zip_int64_t index = 0; index < count; ++index) {
    zip_stat_t entry;
    std::uint32_t attributes = 0;
    if (zip_stat_index(zip_.get(), index, 0, &entry) != 0) refuse("is damaged", getItAgain);
    zip_file_get_external_attributes(zip_.get(), index, 0, nullptr, &attributes);
    const std::string_view name = entry.name;
    const std::vector<std::string> parts = partsOf(name);
    if (leadsOut(name))
      refuse(fmt::format("would write outside its folder, as '{}'", name), "do not trust it");
    if ((attributes & kindBits) == symbolicLink)
      refuse(fmt::format("holds a link, '{}', which could lead outside its folder", name),
             getItAgain);
    if (std::ssize(parts) > deepest)
      refuse(fmt::format("has folders more than {} deep", deepest), getItAgain);
    if (entry.size > mostBytes - bytes)
      refuse(fmt::format("would unpack to more than {} MiB", mostBytes >> 20),
             "if you trust it, unpack it yourself");
    bytes += entry.size;
    if (parts.empty() || name.ends_with('/') || name.ends_with('\\') ||
        std::ranges::any_of(parts, kernel::isLitter))
      continue;
    if (entry.encryption_method != ZIP_EM_NONE)
      refuse("needs a password", "unpack it, and install the folder");
    const std::string path = fmt::to_string(fmt::join(parts, "/"));
    if (!spellings.insert(lowerCase(path)).second)
      refuse(fmt::format("holds '{}' twice, letter case aside", path), getItAgain);
    entries_[path] = {entry.index, entry.size};
  }
}

// A manifest further down in a plugin's folder is of a build or a test.
void Archive::keepOnlyThePlugin() {
  std::map<std::string, std::string> manifests; // by folder
  for (const auto& [path, entry] : entries_) {
    if (rankAsManifest(path) == std::ssize(manifestNames)) continue;
    std::string& best = manifests.try_emplace(folderOf(path), path).first->second;
    if (rankAsManifest(path) < rankAsManifest(best)) best = path;
  }
  std::vector<std::string> roots;
  for (const auto& [folder, path] : manifests)
    if (roots.empty() || !folder.starts_with(roots.back())) roots.push_back(folder);
  if (roots.empty())
    refuse("holds no plugin.yaml", "if it holds another archive, unpack it and install that one");
  if (roots.size() > 1)
    refuse(fmt::format("holds several plugins, such as {} and {}", roots[0], roots[1]),
           "unpack it, and install each folder that you want");

  manifest_ = manifests.at(roots[0]).substr(roots[0].size());
  for (const auto& [path, entry] : std::exchange(entries_, {}))
    if (path.starts_with(roots[0])) entries_[path.substr(roots[0].size())] = entry;
}

std::vector<std::string> Archive::paths() const {
  std::vector<std::string> all;
  all.reserve(entries_.size());
  for (const auto& [path, entry] : entries_) all.push_back(path);
  return all;
}

// A byte more than the list gives is asked for: that finds a size which lies, and has the checksum
// tested.
std::string Archive::read(const std::string& path) const {
  const auto [index, size] = entries_.at(path);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(zip_.get(), index, 0), zip_fclose);
  if (!file)
    refuse(fmt::format("cannot be unpacked ({}: {})", path, zip_strerror(zip_.get())),
           "unpack it with another program, and install the folder");
  std::string bytes(size, '\0');
  char beyond = 0;
  if (zip_fread(file.get(), bytes.data(), size) != std::ssize(bytes) ||
      zip_fread(file.get(), &beyond, 1) != 0)
    refuse(fmt::format("is damaged: '{}' is not what its list says", path), getItAgain);
  return bytes;
}

FileTree Archive::readAll() const {
  FileTree tree;
  for (const auto& [path, entry] : entries_) tree.files[path] = read(path);
  return tree;
}

void writeZip(const fs::path& file, const FileTree& tree) {
  refuseToOverwrite(file, "a zip", "PK");
  const auto unwritable = [&](const std::string& why) {
    return std::runtime_error(fmt::format(
        "{} cannot be written: {}\n  check that you may write there, and that the disk has room",
        file.string(), why));
  };
  int error = 0;
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
      zip_open(file.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, &error), zip_discard);
  if (!archive) throw unwritable(textOfError(error));
  constexpr zip_uint16_t firstDayOf2000 = (20 << 9) | (1 << 5) | 1;
  constexpr zip_uint32_t effort = 6;
  std::deque<std::string> kept; // until it is closed
  for (const auto& [path, source] : tree.files) {
    const std::string& bytes = kept.emplace_back(bytesOf(source));
    zip_source_t* data = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive.get(), path.c_str(), data, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
      zip_source_free(data);
      throw unwritable(fmt::format("{}: {}", path, zip_strerror(archive.get())));
    }
    zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, effort);
    zip_file_set_dostime(archive.get(), index, 0, firstDayOf2000, 0);
    zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX,
                                     isProgram(source) ? programMode : plainFile);
  }
  if (zip_close(archive.get()) != 0) throw unwritable(zip_strerror(archive.get()));
  std::ignore = archive.release();
}

} // namespace kata::tool

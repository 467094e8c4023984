#include "mods/file_tree.hpp"

#include "kernel/content/resources.hpp"
#include "mods/refusal.hpp"

#include <kata/files.hpp>
#include <kata/platform.hpp>

#include <fmt/format.h>

#include <fstream>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

fs::path makeWorkplace(const fs::path& within) {
  fs::create_directories(within);
  return platform::makeUniqueFolder(within / ".unfinished-");
}

} // namespace

void FileTree::addFolder(const std::string& under, const fs::path& folder,
                         const fs::path& original) {
  if (!fs::is_directory(folder)) return;
  Problems problems(
      [](KataSeverity, Node where, std::string_view message, std::string_view remedy) {
        throw Refusal(fmt::format("{}: {}", where.place(), message), std::string(remedy));
      });
  kernel::Documents documents(problems);
  for (const fs::path& file : kernel::filesIn(folder, original, documents, problems))
    files[(under / file.lexically_relative(folder)).generic_string()] = file;
}

void FileTree::add(const std::string& under, const FileTree& other) {
  for (const auto& [path, source] : other.files) files[fmt::format("{}/{}", under, path)] = source;
}

void FileTree::writeInto(const fs::path& folder) const {
  for (const auto& [path, source] : files) {
    const fs::path file = folder / path;
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytesOf(source) << std::flush))
      throw std::system_error(errno, std::generic_category(), file.string());
    if (isProgram(source))
      fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                      fs::perm_options::add);
  }
}

bool isProgram(const FileTree::Source& source) {
  const auto* file = std::get_if<fs::path>(&source);
  return file && (fs::status(*file).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

std::string bytesOf(const FileTree::Source& source) {
  const auto* file = std::get_if<fs::path>(&source);
  if (!file) return std::get<std::string>(source);
  if (auto bytes = readFile(*file)) return std::move(*bytes);
  throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory),
                          file->string());
}

Workplace::Workplace(const fs::path& within) : path(makeWorkplace(within)) {}

Workplace::~Workplace() {
  std::error_code inUse;
  fs::remove_all(path, inUse);
}

void Workplace::putInPlace(const fs::path& made, const fs::path& name) {
  if (fs::exists(fs::symlink_status(name)))
    platform::swapNames(made, name);
  else
    fs::rename(made, name);
}

} // namespace kata::tool

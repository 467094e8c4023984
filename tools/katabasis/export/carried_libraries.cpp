#include "export/carried_libraries.hpp"

#include "export/installation.hpp"
#include "platform/process.hpp"

#include <fmt/format.h>

namespace kata::tool {
namespace {

namespace fs = std::filesystem;

/// Debian's notices point to the licences that many packages share.
void addSharedLicences(FileTree& tree) {
  const std::string under = fmt::format("{}/", licencesFolder);
  std::string notices;
  for (const auto& [path, source] : tree.files)
    if (path.starts_with(under)) notices += bytesOf(source);
  std::error_code notDebian;
  for (const fs::path& licence : fs::directory_iterator("/usr/share/common-licenses", notDebian))
    if (notices.find(licence.string()) != std::string::npos)
      tree.files.try_emplace(under + "common-licenses/" + licence.filename().string(), licence);
}

} // namespace

void addLibraries(const std::vector<fs::path>& plugins, FileTree& tree, Problems& problems) {
  for (const auto& [file, spare, notice] : librariesNeededBy(plugins)) {
    const std::string first = fmt::format("{}/{}", librariesFolder, file.filename().string());
    const std::string second =
        fmt::format("{}/spare/{}", librariesFolder, file.filename().string());
    if (tree.files.contains(first) || tree.files.contains(second)) continue;
    tree.files[spare ? second : first] = file;
    if (fs::exists(notice))
      tree.files[fmt::format("{}/{}.txt", licencesFolder,
                             notice.parent_path().filename().string())] = notice;
    else
      problems.warning({}, fmt::format("this system has no licence notice for {}", file.string()),
                       fmt::format("add one to {}/ before you hand the game on", licencesFolder));
  }
  addSharedLicences(tree);
}

} // namespace kata::tool

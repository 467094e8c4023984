#pragma once

#include "kernel/content/documents.hpp"
#include "kernel/content/paths.hpp"
#include "kernel/content/stamp.hpp"

#include <map>
#include <optional>

namespace kata::kernel {

/// Content folders laid over one another. Only files found when a folder was mounted can be
/// reached, so no content path leaves its folder.
class Resources {
public:
  Resources(Documents& documents, Problems& problems)
      : documents_(&documents), problems_(&problems) {}

  /// Its files replace those mounted before, and its patches apply after theirs. Where two plugins
  /// replace one file or patch one value, load order decides, and that is worth a warning unless
  /// the later one `follows` the other on purpose. Links may lead within it, or into `original`.
  void mount(const std::filesystem::path& folder, const std::string& plugin = "",
             const std::set<std::string>& follows = {}, const std::filesystem::path& original = {});
  /// A malformed document under this folder is a flaw, and no error.
  void tolerate(std::string_view folder);
  /// All files under this folder count, so two at one path are no clash. Say it before mounting.
  void gather(std::string_view folder);
  bool isGathered(std::string_view path) const;
  /// Lays a document or a patch that has no file of its own over all others.
  void add(std::string_view path, Node document);

  /// Null if there is no such file.
  const std::string* locate(std::string_view path) const;
  /// No node if it is missing, or cannot be read (which is reported).
  Node document(std::string_view path);
  std::vector<std::string_view> list(std::string_view folder) const;

  /// The paths that have come, gone or been written to since `before` was mounted. The documents
  /// of the others are taken over.
  std::vector<std::string> changesSince(const Resources& before);

  struct Layer {
    std::size_t order = 0; ///< from the first that was mounted
    std::string plugin;    ///< empty for a folder that is no plugin's
    std::string path;      ///< of the file, within the layer
  };
  /// Of a node's file. One that is in no content folder lies over them all.
  Layer layerOf(Node node) const;
  /// Of every file that was mounted, patches and those that are replaced included.
  const std::map<std::string, Layer, std::less<>>& layers() const { return layers_; }
  /// Whether only load order decides between two plugins: the later does not follow the other, or
  /// each follows the other.
  bool rivals(const std::string& earlier, const std::string& later) const;

  /// Two rivals have both had their say on something, which has been warned of.
  struct Clash {
    std::string earlier, later, over;

    auto operator<=>(const Clash&) const = default;
  };
  void noteClash(Clash clash) const { clashed_.insert(std::move(clash)); }
  /// In what has been mounted and read so far.
  const std::set<Clash>& clashed() const { return clashed_; }

  struct Source {
    std::string file;
    std::string plugin; ///< empty for a folder that is no plugin's
    Stamp stamp;
    const KataNode* given = nullptr; ///< the document, where there is no file

    bool operator==(const Source&) const = default;
  };
  /// The winning file, and then its patches. Empty if there is no such file.
  std::vector<Source> sources(std::string_view path) const;
  /// The files that the winning one hides, earliest first.
  std::vector<Source> replaced(std::string_view path) const;
  /// The patches under a folder, or all of them, by the path that they change, whether or not that
  /// has a file.
  std::map<std::string, std::vector<Source>> patchesIn(std::string_view folder) const;
  /// One file's document, as it is written but for what `sift` takes out.
  Node read(const Source& source) const;
  /// What warns as `patch` is at odds with a rival among `patches`. It borrows both.
  Documents::Clashes clashes(const Source& patch, const std::vector<Source>& patches) const;

  /// Makes a document of a file for which `isTiledMap` holds.
  std::function<Node(const Resources&, const Source&, Documents&)> readMap;
  /// Like `locate`, for a file that goes into another's document, which then changes with it.
  const std::string* locateFor(const Source& user, std::string_view path) const;

  /// If it is set, each file's document passes through it.
  std::function<Node(Node document)> sift;

private:
  struct Entry {
    std::vector<Source> files; // the last wins
    std::vector<Source> patches;
    std::optional<Node> document;
  };

  /// Null if there is no such file.
  const Entry* entryOf(std::string_view path) const;
  void replace(Entry& entry, const Source& source, const std::string& path);
  Node patched(const Entry& entry);
  bool differs(const std::string& path, const Resources& before) const;

  Documents* documents_;
  Problems* problems_;
  std::map<std::string, Entry, std::less<>> entries_;
  std::map<std::string, std::set<std::string>> follows_; // by plugin
  std::map<std::string, Layer, std::less<>> layers_;     // by file
  std::size_t mounted_ = 0;
  std::set<std::string> tolerated_;
  std::set<std::string> gathered_;
  mutable std::set<Clash> clashed_;
  mutable std::map<std::string, std::set<std::string>>
      used_; // the paths, by the file that uses them
};

} // namespace kata::kernel

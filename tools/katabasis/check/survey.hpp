#pragma once

#include "session/session.hpp"

#include <kata/extensions.h>

namespace kata::tool {

/// The "survey" extension of <kata/extensions.h>: what plugins find as they check their content.
class Survey {
public:
  struct Scripted {
    Node name;
    Node fields;
  };

  Survey();
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  /// The survey must outlive the session.
  void offerIn(Setup& setup) const { setup.run.extensions[{"survey", 1}] = &table_; }

  bool wantsSchemas = false;
  std::map<const KataNode*, std::string> schemas;
  std::map<std::string, std::string> folders; ///< the schema of the documents in each
  std::vector<Scripted> scripted;

private:
  KataSurvey table_;
};

/// Who does what with one event. All that is no plugin counts as `kernel`.
struct EventUse {
  KataEventType type; ///< its longest form
  std::vector<std::string> publishers, hearers, readers;
  bool beyondPlaythrough = false;
};
/// By name and version.
std::vector<EventUse> eventUses(kernel::Kernel& kernel);

/// Warns of what is asked for, by a plugin or by content, and that nothing serves or defines.
void checkReferences(Session& session, const Survey& survey);
/// Reports images and sounds that are named and missing, and documents that are misfiled.
void checkFiles(Session& session, const Survey& survey);
/// Whether a plugin has already found fault with this value.
bool isReported(Node value, std::span<const kernel::Finding> findings);

} // namespace kata::tool

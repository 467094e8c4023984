#pragma once

#include "session/session.hpp"

#include <kata/extensions.h>

namespace kata::tool {

/// The "survey" extension of <kata/extensions.h>: what plugins find as they check their content.
class Survey {
public:
  Survey();
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  /// The survey must outlive the session.
  void offerIn(Setup& setup) const { setup.run.extensions[{"survey", 2}] = &table_; }

  bool wantsSchemas = false;
  std::map<const KataNode*, std::string> schemas;
  std::map<std::string, std::string> folders; ///< the schema of the documents in each
  std::map<std::string, std::string> files;   ///< further ones for editors, by name

private:
  KataSurvey table_;
};

} // namespace kata::tool

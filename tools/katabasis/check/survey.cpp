#include "check/survey.hpp"

#include "assembly/plugin_manifests.hpp"

namespace kata::tool {

Survey::Survey() : table_{sizeof(table_), this} {
  using detail::as;
  table_.wantsSchema = [](void* self, const KataNode*) noexcept -> std::uint32_t {
    return as<Survey>(self).wantsSchemas ? 1 : 0;
  };
  table_.schema = [](void* self, const KataNode* value, KataText schema) noexcept {
    as<Survey>(self).schemas[value] = Text(schema).str();
  };
  table_.folder = [](void* self, KataText folder, KataText schema) noexcept {
    as<Survey>(self).folders[Text(folder).str()] = Text(schema).str();
  };
  table_.file = [](void* self, KataText name, KataText text) noexcept {
    if (isIdentifier(Text(name).view()))
      as<Survey>(self).files[Text(name).str()] = Text(text).str();
  };
}

} // namespace kata::tool

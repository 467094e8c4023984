/* Further tables of functions, from KataHost.extension. Like the two in abi.h, each starts with its
 * size and only ever grows at the end. Pass `self` to each function. */
#ifndef KATA_EXTENSIONS_H
#define KATA_EXTENSIONS_H

#include <kata/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

/* "inspector", version 1: every event, and the time that each plugin takes. For host plugins: what
 * it tells is not part of a recording. */

typedef struct KataSighting {
  const KataEventType* type; /* the publisher's layout; it lasts for good */
  const void* event;
  uint64_t seq;
  uint64_t cause;
  int64_t tick;
  KataName publisher;
  uint32_t withdrawn;
} KataSighting;

typedef struct KataTiming {
  KataName plugin;
  double seconds; /* in its handlers while anyone was watching */
} KataTiming;

typedef struct KataInspector {
  size_t size;
  void* self;
  /* Begins or ends the copying of events and the timing of plugins, which otherwise cost nothing.
   */
  void (*watch)(void* self, uint32_t on);
  /* A list of KataSighting: the events delivered since the last call, up to 100,000. It and its
   * events last until the next. */
  KataList (*sightings)(void* self);
  /* A list of KataTiming, in load order, that lasts until the next call. */
  KataList (*timings)(void* self);
} KataInspector;

/* "parser", version 1: the game's YAML reader, for text that is not content. */

typedef struct KataParser {
  size_t size;
  void* self;
  /* Calls `report` for each mistake, and then `take` with the document, or with null if it is
   * malformed. Places are in the file `name`. No node outlives this call. */
  void (*parse)(void* self, KataText text, KataText name, void* user,
                void (*report)(void* user, uint32_t severity, const KataNode* where,
                               KataText message, KataText remedy),
                void (*take)(void* user, const KataNode* document));
} KataParser;

/* "survey", version 1: offered only by commands that study a game and do not play it. */

typedef struct KataSurvey {
  size_t size;
  void* self;
  /* Whether a JSON Schema is wanted for this value, which the plugin is about to read. */
  uint32_t (*wantsSchema)(void* self, const KataNode* value);
  void (*schema)(void* self, const KataNode* value, KataText schema);
  /* Content asks for an event to be published: where it names it, and its fields (or null). */
  void (*scripted)(void* self, const KataNode* name, const KataNode* fields);
  /* The plugin reads the documents under this content folder, which have this JSON Schema. */
  void (*folder)(void* self, KataText folder, KataText schema);
} KataSurvey;

#ifdef __cplusplus
}
#endif

#endif

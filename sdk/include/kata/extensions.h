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

/* "definitions", version 1: what plugins define and mention. Say it in `create` or `check`; it is
 * matched once every plugin has checked. <kata/definitions.hpp> has the contracts. */
typedef struct KataCategory {
  KataText id;
  KataText noun;
  KataText field;
  KataText remedy;
  KataText complaint;
  uint32_t provided;
  uint32_t files;
  uint32_t anyCase;
} KataCategory;

typedef struct KataMention {
  KataText category;
  KataText name;
  const KataNode* where;
  const KataNode* holder; /* or null */
  uint32_t severity;
} KataMention;

typedef struct KataDefinitions {
  size_t size;
  void* self;
  void (*keep)(void* self, KataContext*, const KataCategory* category);
  void (*define)(void* self, KataContext*, KataText category, KataText name, const KataNode* where);
  /* Returns 0 if it has reported an error at once, as it does during play. */
  uint32_t (*mention)(void* self, KataContext*, const KataMention* mention);
  /* `inspect` is shown each mention of the category. It returns null, or why it failed. */
  void (*onMention)(void* self, KataContext*, KataText category, void* user,
                    const char* (*inspect)(void* user, const KataMention* mention));
  uint32_t (*isDefined)(void* self, KataText category, KataText name);
  /* Of two definitions' ids that are the same, whether `second` replaces `first`. It reports a
   * clash. */
  uint32_t (*replaces)(void* self, KataText noun, const KataNode* first, const KataNode* second);
  /* What the name now stands for, which may be itself. It lasts for good. */
  KataName (*currentName)(void* self, KataText category, KataText name);
  /* Calls `visit` with each name of the category, in order. */
  void (*eachName)(void* self, KataText category, void* user, void (*visit)(void* user, KataText));
} KataDefinitions;

/* "authors", version 1: publishing what content asks for, in the name of the plugin that wrote it.
 */
typedef struct KataAuthors {
  size_t size;
  void* self;
  /* The gameplay plugin whose content holds the node; 0 for the campaign, the game or a host. */
  KataName (*authorOf)(void* self, const KataNode* written);
  /* Queues one event from the author, or from the caller if that is 0. What it retains is withdrawn
   * when the playthrough is left. Returns 0, and queues nothing, if the author is not running. */
  uint32_t (*publish)(void* self, KataContext*, KataName author, uint32_t type, const void* event,
                      uint64_t cause);
  /* Whether a trigger may answer the event `cause` with so many events, which `publish` then takes
   * for a trigger's. <kata/traits.hpp> has the limits. */
  uint32_t (*admitTrigger)(void* self, uint64_t cause, uint32_t events);
  /* As KataHost.catalogue, with every version of one event, the newest first. */
  KataList (*versions)(void* self, KataContext*, KataText event);
  /* Of these versions of one event, the newest first, the index of the one to publish: the newest
   * that a running gameplay plugin hears or reads. One that takes them all has no say. */
  size_t (*toPublish)(void* self, const uint32_t* types, size_t count);
  /* Whether the node's plugin lists one under `optional` that is not on, for which it may be meant.
   */
  uint32_t (*lacksOptional)(void* self, const KataNode* written);
} KataAuthors;

/* "script", version 1: for a library that is lent to plugins which have a `script`. It is created
 * once for each of them, and once for its own plugin, which has no files. */

typedef struct KataScriptFile {
  KataText path;    /* within the plugin's folder, with forward slashes */
  const char* file; /* on disk, for a KataNode */
  KataText bytes;
} KataScriptFile;

typedef struct KataScript {
  size_t size;
  /* A list of KataScriptFile that lasts as long as the plugin: the `script`, and then every other
   * file in its folder that has the same ending. */
  KataList (*files)(KataContext*);
  /* The manifest's own `settings`, with nothing merged over them. */
  const KataNode* (*defaultSettings)(KataContext*);
  /* The failure that the plugin is about to return is reported at this line of one of those. */
  void (*blame)(KataContext*, const char* file, uint32_t line);
} KataScript;

/* "unicode", version 1: the game's own tables, so that all plugins measure text alike and none
 * links a library for it. */

typedef struct KataUnicode {
  size_t size;
  /* 0 for a combining or invisible character, 2 for a wide one, otherwise 1. */
  int32_t (*cells)(uint32_t codePoint);
  /* Sets each of `breaks` to whether a line may end after that code point. */
  void (*lineBreaks)(const uint32_t* codePoints, size_t count, char* breaks);
} KataUnicode;

/* "language", version 1: the player's language, and its gettext catalogues. */

typedef struct KataPlayerText {
  KataText text;
  KataText plural;
  KataText context;
  KataText note;
  const KataNode* where; /* or null */
  int32_t cells;         /* the most that fit in its place; 0 for any number */
} KataPlayerText;

typedef struct KataLanguage {
  size_t size;
  void* self;
  KataName (*current)(void* self);
  /* Empty if there is none. It lasts for the call from the kernel. `count` may be null. */
  KataText (*translate)(void* self, KataText context, KataText english, const uint64_t* count);
  /* zero, one, two, few, many or other. */
  KataText (*pluralClass)(void* self, uint64_t count);
  /* Puts a text into the template for translators. Say it in `create` or `check`. */
  void (*note)(void* self, KataContext*, const KataPlayerText* text);
} KataLanguage;

/* "clock", version 1: offered only while ticks come in real time, so that someone is waiting for
 * each. It holds nothing yet. */

typedef struct KataClock {
  size_t size;
} KataClock;

/* "survey", version 2: offered only by commands that study a game and do not play it. */

typedef struct KataSurvey {
  size_t size;
  void* self;
  /* Whether a JSON Schema is wanted for this value, which the plugin is about to read. */
  uint32_t (*wantsSchema)(void* self, const KataNode* value);
  void (*schema)(void* self, const KataNode* value, KataText schema);
  /* The plugin reads the documents under this content folder, which have this JSON Schema. */
  void (*folder)(void* self, KataText folder, KataText schema);
  /* A further file for editors, which `katabasis schemas` writes beside the schemas. Its first line
   * must never change, since that is how an earlier copy is told from someone's own file. */
  void (*file)(void* self, KataText name, KataText text);
} KataSurvey;

#ifdef __cplusplus
}
#endif

#endif

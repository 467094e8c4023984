/* The whole boundary between the kernel and a plugin. C++ authors use <kata/plugin.hpp> instead.
 *
 * Every call is made on the game's one thread. The two tables start with their size and only ever
 * grow at the end; further abilities come as extensions. No other struct here changes. */
#ifndef KATA_ABI_H
#define KATA_ABI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A plugin exports one symbol: `const KataPlugin* kata_plugin_abi_1(void)`. */
#define KATA_ABI 1
#define KATA_ENTRY kata_plugin_abi_1
#ifdef _WIN32
#define KATA_EXPORT __declspec(dllexport)
#else
#define KATA_EXPORT __attribute__((visibility("default")))
#endif

typedef uint64_t KataEntity; /* 0 is no entity */
typedef uint64_t KataName;   /* from KataHost.intern; 0 is the empty name */

typedef struct KataText { /* UTF-8, not terminated */
  const char* data;
  size_t size;
} KataText;

typedef struct KataList {
  const void* data;
  size_t count;
} KataList;

/* Describing events */

enum KataKind {
  KATA_BOOL = 1, /* one byte, 0 or 1 */
  KATA_BYTE,
  KATA_INT32,
  KATA_INT64,
  KATA_FLOAT,
  KATA_DOUBLE,
  KATA_COLOR,       /* four bytes: red, green, blue, alpha */
  KATA_ENUMERATION, /* int32_t */
  KATA_ENTITY,
  KATA_NAME,
  KATA_TEXT,
  KATA_DATA, /* a KataText that holds JSON, or nothing */
  KATA_LIST,
  KATA_RECORD /* a struct, aligned to at most 8 bytes */
};

typedef struct KataType KataType;

typedef struct KataField {
  const char* name;
  const KataType* type;
  uint32_t offset;
} KataField;

typedef struct KataEnumerator {
  const char* name;
  int32_t value;
} KataEnumerator;

struct KataType {
  uint32_t kind;
  uint32_t size;
  uint32_t count; /* of fields or enumerators */
  const KataField* fields;
  /* A KATA_NAME may have one, which names the category that defines its values. Such a name is
   * kept in lower case, and `none` is the empty one. */
  const KataEnumerator* enumerators;
  const KataType* element; /* of a list */
  const void* defaults;    /* a record with every field at its default; null for all zeros */
  const void* local;       /* the describer's own; never read or copied by the other side */
};

/* A retained event is kept under its fields `entity` and `tag`, where it has them. */
typedef struct KataEventType {
  const char* name;
  uint32_t version;
  uint32_t retained;
  const KataType* type;
} KataEventType;

/* With KATA_BEYOND a declaration says that events of this name reach beyond the playthrough: to
 * save slots, settings, the player's input, the set of plugins or the program itself. With
 * KATA_ASKS it says that they are requests, and so are lost if no plugin serves them. */
enum KataUse {
  KATA_PUBLISHES = 1,
  KATA_HEARS = 2,
  KATA_READS = 4,
  KATA_BEYOND = 8,
  KATA_ASKS = 16
};

/* Moving events */

/* Events that follow one another with the same type, publisher and cause. None that is delivered
 * is empty. */
typedef struct KataRun {
  const void* events;
  uint64_t seq;       /* of the first; the rest count on. Set by the kernel */
  uint64_t cause;     /* the seq of the event being handled, or 0 */
  KataName publisher; /* set by the kernel */
  uint32_t type;      /* from KataHost.declare */
  uint32_t count;
  uint32_t withdrawn; /* 1: these retained values are taken back */
} KataRun;

typedef struct KataRetained {
  const void* value;
  KataName publisher;
} KataRetained;

enum KataQuery {
  KATA_ALL,            /* every value of the type, in the order first retained */
  KATA_ALL_FOR_ENTITY, /* likewise, for one entity */
  KATA_NEWEST,         /* the entity's value that changed last */
  KATA_NEWEST_WITH_TAG
};

typedef struct KataEntityInfo {
  KataEntity parent;
  KataName owner;
} KataEntityInfo;

/* Content */

enum KataNodeKind { KATA_NODE_EMPTY, KATA_NODE_SCALAR, KATA_NODE_LIST, KATA_NODE_MAP };

/* One value of a YAML or JSON document. It stays valid until the plugin is destroyed. */
typedef struct KataNode {
  uint32_t kind;
  uint32_t quoted; /* 1 for a scalar in quotes, 2 for a block (| or >), otherwise 0 */
  uint32_t line;   /* from 1, as is the column */
  uint32_t column;
  const char* file;
  KataText text;
  size_t count;
  const struct KataNode* const* keys; /* of a map */
  const struct KataNode* const* values;
} KataNode;

/* A flaw is an error to `katabasis check`, and a warning to a game that is being played. */
enum KataSeverity { KATA_DEBUG, KATA_INFO, KATA_NOTICE, KATA_WARNING, KATA_FLAW, KATA_ERROR };

/* The two tables */

typedef struct KataContext KataContext;

/* The kernel's side. It outlives the plugin. What a plugin passes in is copied. */
typedef struct KataHost {
  size_t size;
  KataContext* context;
  KataName id;
  uint64_t seed;      /* this plugin's own, derived from the game's */
  KataText dataDir;   /* for saves; empty when this run must keep nothing */
  KataText configDir; /* for settings; likewise */

  /* A further table, or null if this kernel has none of that name and version. */
  const void* (*extension)(KataContext*, const char* name, uint32_t version);
  void (*log)(KataContext*, uint32_t severity, KataText message);
  /* A mistake in content, at `where` if not null. An error before `start` keeps the game shut. */
  void (*report)(KataContext*, uint32_t severity, const KataNode* where, KataText message,
                 KataText remedy);

  /* Names belong to the process: their text never goes away. */
  KataName (*intern)(KataText text);
  KataText (*nameText)(KataName name);

  /* Returns the number that stands for this layout in runs, or 0 after reporting a disagreement.
   * `uses` is a sum of KataUse. Declaring again adds uses. */
  uint32_t (*declare)(KataContext*, const KataEventType* event, uint32_t uses);
  /* A list of KataEventType, sorted by name: the newest, longest form of each event that a loaded
   * plugin declares. The list lasts until the next such call, and what it points to for good. Only
   * a host is shown the events that reach beyond the playthrough, so no other can publish one that
   * it merely found by name. */
  KataList (*catalogue)(KataContext*);
  /* Queues events. Returns null, or why they were refused. */
  const char* (*publish)(KataContext*, const KataRun* runs, size_t count);
  /* Whether a running plugin that is not a host hears the event. */
  uint32_t (*listens)(KataContext*, uint32_t type);
  /* A list of KataRetained, valid until the call from the kernel returns. */
  KataList (*read)(KataContext*, uint32_t type, uint32_t query, KataEntity entity, KataName tag);

  /* An entity minted under a parent that is gone is itself gone. */
  KataEntity (*mint)(KataContext*, KataEntity parent);
  /* Takes ownership, under a new parent. Returns 0 if either is gone, or for a loop of parents. */
  uint32_t (*adopt)(KataContext*, KataEntity entity, KataEntity parent);
  /* Returns 0 if the entity is gone. `info` may be null. */
  uint32_t (*inspect)(KataContext*, KataEntity entity, KataEntityInfo* info);

  /* The manifest's settings with the game's merged over them. */
  const KataNode* (*settings)(KataContext*);
  /* The winning document, patched. Null if it is missing, or malformed (which is reported). */
  const KataNode* (*document)(KataContext*, KataText path);
  /* The document in a KATA_DATA field; null if it is malformed (which is reported). */
  const KataNode* (*parse)(KataContext*, KataText data);
  /* A sorted list of KataText: the content paths under a folder, valid until the next such call. */
  KataList (*list)(KataContext*, KataText folder);
  /* Where the winning file is on disk; empty if there is none. */
  KataText (*locate)(KataContext*, KataText path);

  /* Whether any declaration of this event has KATA_BEYOND. Content must not publish it. */
  uint32_t (*reachesBeyond)(KataContext*, KataText event);
  KataText gameId; /* the game's `id`, or a stand-in with a '+'; fit to name a folder */
  /* Counts up whenever `seed` is set afresh, as for a new game. Begin your stream again then. */
  uint64_t seedings;
} KataHost;

/* The plugin's side. A function returns null, or a message that says why it failed and that lives
 * until the next call; the plugin is then stopped. Any but `create` and `destroy` may be null. */
typedef struct KataPlugin {
  size_t size;
  /* Declares events and reads settings. `destroy` follows even if it fails, given a `self`. */
  const char* (*create)(const KataHost* host, void** self);
  /* Validates content. Every plugin has been created; the game may never start. */
  const char* (*check)(void* self);
  const char* (*start)(void* self);
  /* One round, in order, borrowed for the call. Skip the types that you do not hear, and store
   * each event's seq in `*handling` before acting on it. */
  const char* (*deliver)(void* self, const KataRun* runs, size_t count, uint64_t* handling);
  /* All that the plugin remembers, as JSON that lives until the next call. */
  const char* (*snapshot)(void* self, KataText* json);
  /* Takes the place of `start` when a new build carries on from a snapshot. */
  const char* (*resume)(void* self, const KataNode* snapshot);
  /* Follows a successful `start`, also after a failure. */
  const char* (*stop)(void* self);
  void (*destroy)(void* self);
} KataPlugin;

#ifdef __cplusplus
}
#endif

#endif

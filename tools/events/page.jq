# Turns the event headers, as lines of "path:text", into Markdown. $declared is `events --json`.

def squeezed: gsub("\\s+"; " ") | ltrimstr(" ") | rtrimstr(" ");
def prose: gsub("//+<?"; "") | squeezed | gsub("(?<it><[a-z/_.]+>)"; "`\(.it)`");
def code: if . == "" then "" else "`\(.)`" end;
def list: map(code) | join(", ");

def fields:
  [scan("((?: *///[^<].*\n)*)  ([\\w:<>]+) (\\w+)(?: = ([^;]+)|(\\{[^;]*\\}))?;((?:\\s*///<.*)*)")
   | {type: (.[1] | ltrimstr("std::")), name: (.[2] | rtrimstr("_")),
      default: (.[3] // .[4] // "" | gsub("(?<n>\\d)F\\b"; .n) | gsub("\\w+::"; "")),
      comment: (.[0] + .[5] | prose | gsub("\\|"; "\\|"))}];

def table:
  if . == [] then empty else
    "| field | type | default | |", "| --- | --- | --- | --- |",
    (.[] | "| \(.name | code) | \(.type | code) | \(.default | code) | \(.comment) |"), ""
  end;

def users:
  [(select(.publishers != []) | "Published by \(.publishers | sort | list)."),
   (select(.subscribers != []) | "Heard by \(.subscribers | sort | list)."),
   (select(.readers != []) | "Read by \(.readers | sort | list).")]
  | select(. != []) | join(" "), "";

def paragraph: select(. != "") | ., "";

def event($type; $identity):
  ($declared[0][] | select(.name == $identity.name and (.version | tostring) == $identity.version))
    // $identity + {fields: $type.fields, publishers: [], subscribers: [], readers: []}
  | if [.fields[].name] != [$type.fields[].name] then
      error("\($type.name) has the fields \([$type.fields[].name]), and describes \([.fields[].name])")
    else . end
  | "### \(.name)", "",
    "\($type.name | code), \(if $identity.macro == "STATE" then "**state**" else "event" end), version \(.version)."
      + (if .beyondPlaythrough then " **Beyond the playthrough.**" else "" end)
      + ($type.comment | if . == "" then . else " " + . end), "",
    ($type.fields | table), users;

def types:
  . as $text
  | scan("(?m)((?:^///.*\n)*)^(struct|enum class) (\\w+) \\{(\\}|[\\s\\S]*?(?:\n\\}|\\w \\}));")
  | {comment: (.[0] | prose), sort: .[1], name: .[2], body: .[3], fields: (.[3] | fields)} as $type
  | ([$text | capture("KATA_(?<macro>EVENT|STATE)\\(\($type.name),\\s*\"(?<name>\\w+)\",\\s*(?<version>\\d+)")][0]) as $identity
  | $type + {identity: $identity};

def section:
  if .identity then event(.; .identity)
  else
    "### \(.name)", "", (.comment | paragraph),
    if .sort == "struct" then .fields | table
    else "One of \(.body | gsub("//.*"; "") | [scan("[A-Z][A-Z_0-9]*")] | list).", "" end
  end;

[inputs | capture("^(?<path>[^:]+):(?<line>.*)")]
| group_by([(.path | startswith("plugins")), .path])
| map({header: (.[0].path | sub(".*include/"; "")), text: (map(.line) | join("\n"))}
      | .intro = ([.text | capture("^#pragma once\n(?<it>(//.*\n)+)").it][0] // "" | prose)
      | .types = [.text | types])
| "# Events", "",
  "Generated from the headers and the shipped plugins by `cmake --build build --target events_page`.",
  "`katabasis events` lists the same for any game, with your own plugins in it.", "",
  "An **event** is published, and heard once. **State** is retained until it is withdrawn: one value for",
  "each publisher, `entity` and `tag`. Where no default is given a field starts empty or zero, and a",
  "`Color` white. Scenarios may publish any of these, and content any that is not",
  "[beyond the playthrough](sdk.md#events-beyond-the-playthrough).", "",
  "| header | events |", "| --- | --- |",
  (.[] | "| \(.header | code) | \([.types[].identity.name // empty | "[\(.)](#\(ascii_downcase))"] | join(", ")) |"),
  "",
  (.[] | "## \(.header)", "", (.intro | paragraph), (.types[] | section))

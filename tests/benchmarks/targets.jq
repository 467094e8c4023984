# Google Benchmark's JSON as a table of targets. A row whose benchmarks did not run is left out. If
# $all is 1, only EnTT's may be.

(.benchmarks | map(select(.error_occurred) | "\(.name): MISSED, because \(.error_message)") | unique)
  as $errors
| (.benchmarks | map(select(.run_type == "iteration" and (.error_occurred | not)))
   | group_by(.run_name)
   | INDEX(.[0].run_name | gsub("/((iterations|repeats):\\d+|real_time|manual_time)"; ""))) as $runs

| def figures($name; $field):
    ($runs[$name] | values | map(.[$field]))
    // if $all == 1 and ($name | endswith("/entt") | not)
       then error("\($name) gave no \($field). \($errors | join(" "))") else empty end;
  # Against a fixed limit the median repetition counts.
  def figure($name; $field): figures($name; $field) | sort | .[length / 2 | floor];
  # A busy machine only ever adds time, so each side of a ratio is its quickest repetition. Drawing in
  # software uses several threads, so frames are timed by the clock on the wall. A blow times itself.
  def time($name):
    figures($name; if $name | test("^(frame|blow)/") then "real_time" else "cpu_time" end) | min;
  def ratio($a; $b): time($a) / time($b);
  def growth($to; $from):
    ratio("crowd/katabasis/\($to)"; "crowd/katabasis/\($from)")
    / ratio("crowd/box2d/\($to)"; "crowd/box2d/\($from)");
  def pad($width): tostring | . + " " * ([$width - length, 1] | max);
  def row($what; $target; met):
    ($what | pad(56)) + (. * 100 | round / 100 | pad(9)) + ($target | pad(14))
    + if met then "met" else "MISSED" end;
  def least($what; $limit): row($what; "at least \($limit)"; . >= $limit);
  def most($what; $limit): row($what; "at most \($limit)"; . <= $limit);

  (ratio("oneType/entt"; "oneType/katabasis") | least("one type: throughput against EnTT"; 2)),
  (ratio("eightTypes/entt"; "eightTypes/katabasis") | least("eight types: throughput against EnTT"; 1.25)),
  (ratio("oneType/signals2"; "oneType/katabasis") | least("one type: throughput against Signals2"; 8)),
  (ratio("eightTypes/signals2"; "eightTypes/katabasis")
   | least("eight types: throughput against Signals2"; 8)),
  (ratio("crowd/katabasis/2000"; "crowd/box2d/2000") | most("2,000 enemies: time against Box2D"; 1.5)),
  (growth(2000; 200) | most("200 to 2,000 enemies: growth against Box2D's"; 1.25)),
  (growth(20000; 2000) | most("2,000 to 20,000 enemies: growth against Box2D's"; 1.25)),
  (ratio("creatures/content"; "creatures/cpp") | most("2,000 creatures as content: time against C++"; 1.1)),
  (ratio("thinking/lua"; "thinking/cpp") | most("200 enemies in Lua: time against C++"; 3)),
  (ratio("blow/200"; "blow/0") | most("a blow among 200 mods: time against none"; 1.1)),
  (figure("lateFight"; "slowTickMs") | most("a late fight: 99th percentile of a tick, in ms"; 4.17)),
  (figure("chambers"; "slowestMs") | most("entering a chamber: the slowest, in ms"; 16.7)),
  (ratio("spiders/100"; "spiders/1") | most("100 Spiders: time against one"; 5)),
  (figure("spiders/100"; "slowTickMs") | most("100 Spiders: 99th percentile of a tick, in ms"; 4)),
  (ratio("frame/katabasis"; "frame/sfml") | most("a lit frame: time against SFML unlit"; 1.5)),
  (figure("frame/katabasis"; "drawCalls") | most("a lit frame: draw calls"; 20)),
  (ratio("content/10"; "content/1") | most("10 times the content: time to load and check"; 12)),
  (ratio("plugins/200"; "plugins/20") | most("10 times the plugins: time to load and check"; 12)),
  $errors[]

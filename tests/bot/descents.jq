# Sums up the lines that bot-descend prints.

def mean(f): if length == 0 then 0 else map(f) | add / length end;
def percent: . * 100 | round | . + 0;
def rate: mean(if .won then 1 else 0 end);
def tenths: . * 10 | round / 10;
def row: "| " + (map(tostring) | join(" | ")) + " |";
def heading: row, (map("---") | row);
def mark(met): row + (if met then "" else " MISSED" end);

map(select(.style == "dodge")) as $dodging
| map(select(.style == "tap")) as $tapping
| (["weapon", "runs", "dodging wins, %", "its depth", "minutes of a win", "tapping wins, %", "its depth"] | heading),
  ($dodging | group_by(.weapon)[] | .[0].weapon as $weapon
    | ($tapping | map(select(.weapon == $weapon))) as $taps | rate as $rate
    | [$weapon, length, ($rate | percent), (mean(.depth) | tenths),
       (map(select(.won)) | mean(.seconds / 60) | round), ($taps | rate | percent), ($taps | mean(.depth) | tenths)]
    | mark($rate >= 0.25 and $rate <= 0.6 and ($tapping | rate) < 0.02)),
  "",
  (["region or boss", "reached", "deaths", "seconds of fighting", "damage taken"] | heading),
  ($dodging | ([.[].fought | keys[]] | unique[]) as $place | map(select(.fought[$place]))
    | [$place, length, (map(select(.last == $place and (.won | not))) | length),
       (mean(.fought[$place]) | round), (mean(.damage[$place] // 0) | round)] | row),
  "",
  # A boon that is taken deep down is taken by runs that are already doing well. So each is set
  # against all the runs that got as far as where it was taken.
  (["boon", "runs", "wins, %", "depth", "wins beyond those of runs as deep, points"] | heading),
  ([range(1; 20) as $depth | $dodging | map(select(.depth >= $depth)) | rate] as $expected
    | $dodging | [([.[].boons | keys[]] | unique[]) as $boon | map(select(.boons[$boon]))
        | [$boon, length, (rate | percent), (mean(.depth) | tenths),
           (rate - mean($expected[.boons[$boon] - 1] // 1) | percent)]]
    | sort_by(-.[4])[] | mark(.[1] < 10 or (.[2] > 0 and .[2] < 100))),
  (.[] | select(.problems != "") | "\(.style) \(.weapon) \(.seed): \(.problems | rtrimstr("\n"))")

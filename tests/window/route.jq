# Reads a trace, and prints a way to walk from the player's room to the tile beside $goal (an
# entity): for each tile a line "x,y nextX nextY". It keeps off walls and fixed bodies.

def latest($name): [.[] | select(.event == $name and (.withdrawn | not)) | .data];
def tile: [(.x | round), (.y | round)];
def name: "\(.[0]),\(.[1])";

[inputs | fromjson?]
| (latest("roomGrid") | last) as $grid
| (latest("position") | INDEX(.entity)) as $positions
| (latest("body") | map(select(.fixed) | $positions["\(.entity)"] // . | tile | name)) as $taken
| ($positions[$goal] | tile) as $start
| def free:
    .[0] >= 0 and .[0] < $grid.width and .[1] >= 0 and .[1] < $grid.height
    and $grid.walls[.[1] * $grid.width + .[0]] == 0 and (name | IN($taken[]) | not);
  {queue: [$start], next: {($start | name): $start}}
| until(.queue == [];
    .queue[0] as $here
    | .queue |= .[1:]
    | reduce ([0, 1], [0, -1], [1, 0], [-1, 0] | [.[0] + $here[0], .[1] + $here[1]] | select(free))
        as $near (.; if .next[$near | name] then . else .next[$near | name] = $here | .queue += [$near] end))
| .next | to_entries[] | "\(.key) \(.value[0]) \(.value[1])"

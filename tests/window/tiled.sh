#!/usr/bin/env bash
# A map that Tiled itself has written, in every encoding, is one room, and is drawn as Tiled draws it.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch
cp "$(dirname "$0")"/tiled/* "$scratch/content/rooms"
cd "$scratch/content/rooms"
mv sampler.tmx "$scratch/sampler.tmx"
convert -seed 1 -size 103x53 xc: +noise Random -fill magenta -draw 'rectangle 79,4 90,14' PNG24:sheet.png
convert -seed 2 -size 30x40 xc: +noise Random PNG24:tree.png

# Tiled writes every layer as the last one that it read was written.
declare -A formats=([xml]='' [csv]='encoding="csv"' [base64]='encoding="base64"')
for packing in zlib gzip zstd; do formats[$packing]="encoding=\"base64\" compression=\"$packing\""; done
written=()
for format in "${!formats[@]}"; do
  for endless in 0 1; do
    sed "s|</map>|<layer name=\"empty\" width=\"10\" height=\"6\"><data ${formats[$format]}/></layer>&|
         s|infinite=\"0\"|infinite=\"$endless\"|" "$scratch/sampler.tmx" >source.xml.tmx
    tiled --export-map tmx source.xml.tmx "$format$endless.tmx"
    tiled --embed-tilesets --detach-templates --export-map json source.xml.tmx "$format${endless}Json.tmj"
    written+=("$format$endless" "$format${endless}Json")
  done
done
rm source.xml.tmx
tiled --export-tileset json sheet.tsx sheet.tsj
sed 's/sheet\.tsx/sheet.tsj/' stone.tx >rock.tx
sed 's/sheet\.tsx/sheet.tsj/; s/stone\.tx/rock.tx/' csv0.tmx >jsonTileset.tmx
for sign in 'zstd1.tmx:<chunk' 'zstd1.tmx:"zstd"' 'gzip0Json.tmj:"gzip"' 'xml0.tmx:<tile gid'; do
  finds -qF "${sign#*:}" "${sign%%:*}" || fail "Tiled did not write $sign"
done

for room in "${written[@]}" jsonTileset; do
  echo "{plugins: [rooms], room: $room, steps: [{wait: 0.1}]}" >"$scratch/room.yaml"
  "$katabasis" scenario "$scratch/room.yaml" --game "$scratch/game.yaml" --trace "$trace" --trace-filter roomGrid,tileLayers >/dev/null
  jq -c .data "$trace" >"$scratch/$room.json"
  [[ -s $scratch/$room.json ]] || fail "$room has no grid"
  expect_same "$room is another room" "$scratch/${written[0]}.json" "$scratch/$room.json"
done

# It knows no templates.
tmxrasterizer --no-smoothing csv0Json.tmj "$scratch/theirs.png"
cat >"$scratch/look.yaml" <<'YAML'
plugins: [rooms]
room: zstd1
steps:
  - publish: {cameraFocus: {x: 4.5, y: 2.5}}
  - wait: 600
YAML
show "$scratch/look.yaml" --game "$scratch/game.yaml" --mute
matches() {
  shoot
  convert "$scratch/shot.png" -trim +repage -extent 240x144 "$scratch/ours.png" 2>/dev/null || return
  [[ $(convert "$scratch/ours.png" \( "$scratch/theirs.png" -crop 240x144+0+0 +repage -alpha off \) -compose difference \
    -composite -threshold 2% -format '%[fx:maxima]' info:) == 0 ]]
}
wait_for "our picture was Tiled's" matches

#!/usr/bin/env bash
# Absurd requests and broken images do not stop the display, and each image is warned about once.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

images=$scratch/content/images
cp "$(dirname "$0")/nonsense.yaml" "$scratch"
convert -size 8x8 xc:red "$images/odd.png"
convert -size 4097x1 xc:red "$images/huge.png"
echo "not a picture" >"$images/words.png"
cat >"$images/odd.atlas" <<'ATLAS'
odd.png
size: 8, 8
still
bounds: 0, 0, 8, 8
split: 9, 9, 9, 9
outside
bounds: 4, 4, 8, 8
ATLAS

said=$("$katabasis" scenario "$scratch/nonsense.yaml" --show 2>&1) || fail "$said"
for words in "absent.png': no content folder" "did you mean 'still'" "outside its page" \
  "huge.png': it is 4097 by 1 pixels" "words.png': it is not a PNG"; do
  [[ $(grep -cF "$words" <<<"$said") == 1 ]] || fail "'$words' should appear once in: $said"
done

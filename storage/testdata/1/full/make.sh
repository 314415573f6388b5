#!/usr/bin/env bash
# Makes the files in this folder. Run it here, with the program built from commit fdcd64e: ./make.sh PROGRAM
# Each campaign plays that commit's demo, ID.txt, common.txt, ID-fight.txt and last.txt, and all of it can be undone.
set -euo pipefail
program=$(realpath "$1")
here=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp face.png floor.png cellar.uvtt "$work"

play() { "$program" run "$id.holoscreen" --seed 1 >/dev/null; }

for id in m20 d20 d10 gurps skirmish; do
	demo=$(git -C "$here" show "fdcd64e:assets/demos/$id.txt")
	cd "$work"
	"$program" new "$id.holoscreen" --rules "$id" --name "Kept $id"
	play <<<"$demo"
	play <"$here/$id.txt"
	play <"$here/common.txt"
	"$program" print "$id.holoscreen" Ana Bo -o sheets.pdf
	if [[ $id == m20 ]]; then
		"$program" backup m20.holoscreen
		"$program" restore m20.holoscreen 1
	fi
	printf 'name,tags,gm_notes\nImported Ilo,imported,Came from a spreadsheet\n' | "$program" import "$id.holoscreen" -
	play <"$here/$id-fight.txt"
	play <"$here/last.txt"
	"$program" export "$id.holoscreen" -o "$id.json"
	gzip -9nc "$id.holoscreen" >"$here/$id.holoscreen.gz"
	gzip -9nc "$id.json" >"$here/$id.json.gz"

	"$program" new "$id-house.holoscreen" --rules "$id"
	"$program" run "$id-house.holoscreen" "$here/$id-house.txt" >/dev/null
	"$program" export "$id-house.holoscreen" --house-rules -o house.json
	gzip -9nc house.json >"$here/$id-house.json.gz"
done

# The newest backups, and the oldest, show the naming as well as all would.
rm -rf "$here/m20 backups"
mkdir "$here/m20 backups"
backups=("m20 backups"/*.holoscreen)
for backup in "${backups[0]}" "m20 backups"/*restoring.holoscreen "${backups[-1]}"; do
	gzip -9nc "$backup" >"$here/$backup.gz"
done

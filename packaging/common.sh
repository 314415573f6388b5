# Sourced by scripts/package: what the packages of all systems share.
# shellcheck shell=bash

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

version=$(sed -n 's/^Version = "\(.*\)"$/\1/p' FyneApp.toml)
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "the Version in FyneApp.toml must be three numbers, such as 1.2.0"
export CGO_ENABLED=1

# fill TEMPLATE prints it with the version in place.
fill() {
  sed -e "s/@VERSION@/$version/g" -e "s/@VERSION_COMMAS@/${version//./,}/g" "$1"
}

# compile OUTPUT [LINKER_FLAGS] differs from scripts/run only in how it links, so the two share Go's build cache.
compile() {
  go build -ldflags "-s -w ${2-}" -o "$1" .
}

# deliver FILE moves a finished package into dist/, where a broken-off build thus leaves nothing.
deliver() {
  mv -f "$1" dist/
  echo "dist/${1##*/}"
}

# add_documents FOLDER puts the manual and all licences there.
add_documents() {
  mkdir -p "$1"
  cp -R README.md CHANGELOG.md CREDITS.md LICENSE docs "$1"
  rm "$1"/docs/*.go
  third_party_licences >"$1/THIRD-PARTY-LICENCES.txt"
}

# Prints the licences of our fonts, of Go, and of every module that is linked for $GOOS.
third_party_licences() {
  local modules module folder files file goroot
  goroot=$(go env GOROOT)
  for file in assets/fonts/*.txt; do
    print_licence "Fonts, as listed in CREDITS.md: ${file##*/}" "$file"
  done
  # Debian's Go keeps its licence elsewhere, but golang.org/x has the same one.
  file=$goroot/LICENSE
  [[ -e $file ]] || file=$(go list -m -f '{{.Dir}}' golang.org/x/text)/LICENSE
  print_licence "Go $(go env GOVERSION)" "$file"
  modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u)
  while read -r module folder; do
    files=$(cd "$folder" && find . \( -name testdata -o -name 'example*' -o -name test -o -name cmd \) -prune -o -type f \
      \( -iname 'LICEN[CS]E*' -o -iname 'COPYING*' -o -iname 'NOTICE*' \) ! -name '*.go' -print | sort)
    [[ $files ]] || fail "$module has no licence file"
    while read -r file; do
      print_licence "$module: ${file#./}" "$folder/$file"
    done <<<"$files"
  done <<<"$modules"
}

print_licence() {
  printf '\n======== %s\n\n' "$1"
  cat "$2"
}

# Sourced by the other scripts: installs what is missing on Debian or Ubuntu, and puts a recent enough Go on PATH.
# shellcheck shell=bash disable=SC2034 # the lists are for those scripts

build_packages=(ca-certificates gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri libxcursor-dev libxrandr-dev
  libxinerama-dev libxi-dev libxxf86vm-dev libxkbcommon-dev xdg-utils)
test_packages=(xvfb openbox xdotool poppler-utils dbus)

# Elsewhere than on Debian or Ubuntu, the README lists what to install by hand.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# On Debian the browser tests must run. Elsewhere they skip without Chromium: Ubuntu has it only as a snap.
install_chromium() {
  grep -qsx 'ID=debian' /etc/os-release || return 0
  command -v chromium >/dev/null || install_packages chromium
  export HOLOSCREEN_NEED_BROWSER=1
}

# Any Go, even Debian 12's 1.19, can fetch and verify a newer toolchain as a module.
install_go() {
  local wanted have toolchain root
  wanted=$(sed -n 's/^go //p' go.mod)
  command -v go >/dev/null || PATH=$PATH:/usr/local/go/bin
  command -v go >/dev/null || install_packages golang-go
  have=$(cd / && go env GOVERSION)
  [[ $(printf '%s\n' "go$wanted" "$have" | sort -V | head -n 1) == "go$wanted" ]] && return 0
  toolchain=golang.org/toolchain@v0.0.1-go$wanted.$(cd / && go env GOOS)-$(cd / && go env GOARCH)
  echo "Fetching Go $wanted" >&2
  (cd / && go mod download "$toolchain")
  root=$(cd / && go env GOMODCACHE)/$toolchain
  chmod +x "$root"/bin/* "$root"/pkg/tool/*/*
  # A module cannot hold another's go.mod, so the toolchain's are shipped under another name.
  find "$root" -name _go.mod | while read -r file; do
    [[ -e ${file%_go.mod}go.mod ]] || { chmod u+w "${file%_go.mod}" && cp "$file" "${file%_go.mod}go.mod"; }
  done
  PATH=$root/bin:$PATH
  unset GOROOT
}

# Sourced by scripts/package: a zip for Windows, cross-compiled.
# shellcheck shell=bash disable=SC2154 # version is set by common.sh

package_windows() {
  local work=$1 name=holoscreen-$version-windows-amd64 size
  local root=$work/$name
  install_packages gcc-mingw-w64-x86-64-win32 icoutils librsvg2-bin zip
  export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
  mkdir -p "$root"

  for size in 16 24 32 48 64 256; do
    rsvg-convert -w $size -o "$work/$size.png" assets/icon.svg
  done
  fill packaging/windows/holoscreen.rc >"$work/holoscreen.rc"
  (
    cd "$work" || exit
    icotool --create --output holoscreen.ico {16,24,32,48,64}.png --raw 256.png
    x86_64-w64-mingw32-windres holoscreen.rc resources.o
  )

  # A shell does not wait for a window program, and a console program always opens a console. So the program is linked
  # both ways: Explorer shows the .exe with its icon, and a shell that is given "holoscreen" prefers the .com.
  compile "$root/holoscreen.exe" "-extldflags '$work/resources.o' -H windowsgui"
  compile "$root/holoscreen.com" "-extldflags '$work/resources.o'"
  add_documents "$root"
  fill packaging/windows/START.txt | sed 's/$/\r/' >"$root/START.txt"

  (cd "$work" && zip -qrX "$name.zip" "$name")
  deliver "$work/$name.zip"
}

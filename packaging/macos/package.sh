# Sourced by scripts/package: Holoscreen.app for Apple and Intel processors, in a zip.
# shellcheck shell=bash disable=SC2154 # version is set by common.sh

package_macos() {
  local work=$1 name=holoscreen-$version-macos-universal arch size
  local app=$work/Holoscreen.app icons=$work/holoscreen.iconset
  export MACOSX_DEPLOYMENT_TARGET=12.0 # as in Info.plist
  mkdir -p "$app/Contents/MacOS" "$icons"

  for arch in arm64 amd64; do
    GOARCH=$arch compile "$work/$arch"
  done
  lipo -create -output "$app/Contents/MacOS/holoscreen" "$work/arm64" "$work/amd64"
  fill packaging/macos/Info.plist >"$app/Contents/Info.plist"
  add_documents "$app/Contents/Resources"
  for size in 16 32 128 256; do
    sips -z $size $size assets/icon.png --out "$icons/icon_${size}x$size.png" >/dev/null
  done
  iconutil --convert icns --output "$app/Contents/Resources/holoscreen.icns" "$icons"
  # An ad hoc signature needs no certificate. Without any, macOS calls the app damaged and offers no way to open it.
  codesign --force --sign - "$app"

  ditto -c -k --keepParent "$app" "$work/$name.zip"
  deliver "$work/$name.zip"
}

# Sourced by scripts/package: a .deb, and the same files as a tar.gz.
# shellcheck shell=bash disable=SC2154 # version and build_packages are set by the other files it sources

package_linux() {
  local work=$1 id=io.holoscreen.app size
  local root=$work/debian/holoscreen name
  local share=$root/usr/share
  install_packages "${build_packages[@]}" dpkg-dev librsvg2-bin
  command -v dpkg-shlibdeps >/dev/null || fail "the Linux packages are built on Debian or Ubuntu"

  compile "$root/usr/bin/holoscreen"
  install -Dm644 -t "$share/applications" packaging/linux/$id.desktop
  install -Dm644 -t "$share/mime/packages" packaging/linux/$id.xml
  install -Dm644 assets/icon.svg "$share/icons/hicolor/scalable/apps/$id.svg"
  for size in 48 256; do
    rsvg-convert -w $size assets/icon.svg | install -Dm644 /dev/stdin "$share/icons/hicolor/${size}x$size/apps/$id.png"
  done
  add_documents "$share/doc/holoscreen"
  chmod -R u=rwX,go=rX "$root"

  name=holoscreen-$version-linux-$(go env GOARCH)
  tar -C "$root" --owner=0 --group=0 --transform "s/^usr/$name/" -czf "$work/$name.tar.gz" usr
  deliver "$work/$name.tar.gz"

  { cat LICENSE && printf '\nFor the libraries and fonts, see THIRD-PARTY-LICENCES.txt.\n'; } >"$share/doc/holoscreen/copyright"
  cp packaging/linux/control "$work/debian"
  fill packaging/linux/changelog | sed "s/@DATE@/$(date -R)/" >"$work/debian/changelog"
  gzip -9n <"$work/debian/changelog" >"$share/doc/holoscreen/changelog.gz"
  mkdir "$root/DEBIAN"
  (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
  (
    cd "$work" || exit
    dpkg-shlibdeps "$root/usr/bin/holoscreen"
    dpkg-gencontrol -P"$root"
    dpkg-deb --root-owner-group -Zxz --build "$root" . >/dev/null
  )
  deliver "$work"/*.deb
}

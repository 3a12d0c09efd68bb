# shellcheck shell=sh
# What tools/demo and tools/test need, and how they install it. Sourced from the checkout's root.

build_packages="g++ meson ninja-build make cmake pkg-config git python3 libboost1.81-dev libfmt-dev librange-v3-dev
  doctest-dev libcli11-dev nlohmann-json3-dev libmd4c-dev libpugixml-dev libcurl4-openssl-dev"

say() { printf '\n== %s\n' "$*"; }

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() { dpkg-query --show --showformat='${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

# Installs those of the Debian packages that are missing and can be had. What cannot is left to Meson's fallbacks, or
# to the tests' skips.
install_packages() {
  missing=
  for package in "$@"; do is_installed "$package" || missing="$missing $package"; done
  [ -n "$missing" ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Without apt-get, install the equivalents of these yourself:$missing" >&2
    return 0
  fi
  say "Installing$missing"
  as_root apt-get update -qq || true
  set --
  for package in $missing; do
    # Other releases have another Boost, under a name without its version.
    if [ "$package" = libboost1.81-dev ] && ! apt-cache show "$package" >/dev/null 2>&1; then package=libboost-dev; fi
    if apt-cache show "$package" >/dev/null 2>&1; then set -- "$@" "$package"; else echo "No package $package" >&2; fi
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null ||
    echo "Could not install: $*" >&2
}

install_build_packages() {
  # shellcheck disable=SC2086 # It is a list of words.
  install_packages $build_packages "$@"
}

# configure FOLDER OPTION...
configure() {
  if [ -f "$1/build.ninja" ]; then meson setup --reconfigure "$@" >/dev/null; else meson setup "$@"; fi
}

# Ninja's default of two more jobs than cores only adds to the memory in use.
compile() { ninja -j "$(nproc)" -C "$@"; }

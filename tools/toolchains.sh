# shellcheck shell=sh
# Installs the targets' toolchains and the linters, and puts them on the PATH. Sourced after dependencies.sh.
#
# What Debian lacks goes under the user's cache folder, from PyPI, npm and, if micromamba is installed, conda-forge.

toolchains=${TEMPEST_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/tempest/toolchains}

has() { command -v "$1" >/dev/null; }

# once NAME INSTALLER PACKAGE...: calls `INSTALLER FOLDER PACKAGE...` unless the folder already has those packages.
once() {
  folder=$toolchains/$1
  installer=$2
  shift 2
  [ "$(cat "$folder/.installed" 2>/dev/null)" != "$*" ] || return 0
  say "Installing $* in $folder"
  mkdir -p "$toolchains"
  if "$installer" "$folder" "$@"; then echo "$*" >"$folder/.installed"; else echo "Could not install: $*" >&2; fi
}

from_conda() { has micromamba && micromamba create --yes --quiet --channel conda-forge --prefix "$@"; }

from_npm() { has npm && npm install --silent --no-audit --no-fund --prefix "$@"; }

from_pypi() {
  environment=$1
  shift
  python3 -m venv "$environment" && "$environment/bin/pip" install --quiet "$@"
}

install_toolchains() {
  set -- mold ccache shellcheck haxe time python3-venv clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev llvm-19 \
    lua5.1 lua5.4 luajit liblua5.1-0-dev lua-check lua-socket lua-sec openssl luarocks junit5
  has javac || set -- "$@" default-jdk-headless
  has mvn || set -- "$@" maven
  install_build_packages "$@"

  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then
    once node from_conda nodejs=20
    PATH=$toolchains/node/bin:$PATH
  fi
  if ! go version 2>/dev/null | grep -Eq 'go1\.(2[3-9]|[3-9][0-9])'; then
    once go from_conda go-nocgo=1.23
    PATH=$toolchains/go/bin:$PATH
  fi
  once dotnet from_conda dotnet-sdk=8
  once lua from_conda lua-language-server=3.17
  once workflows from_conda actionlint=1.7
  once oldest-rust from_conda rust=1.71
  once python from_pypi mypy==2.3.0 ruff==0.16.9 pymarkdownlnt==0.9.42
  once packaging from_pypi build==1.6.1 hatchling==1.33.0 twine==7.0.0
  once npm from_npm typescript@7.1.2 @types/node@20 pyright@1.1.414

  # Only these few programs come first, so that their folders' other programs hide nothing.
  mkdir -p "$toolchains/bin"
  for program in python/bin/mypy python/bin/ruff python/bin/pymarkdown packaging/bin/pyproject-build \
    packaging/bin/twine npm/node_modules/.bin/tsc npm/node_modules/.bin/pyright dotnet/lib/dotnet/dotnet \
    workflows/bin/actionlint; do
    if [ -e "$toolchains/$program" ]; then ln -sf "$toolchains/$program" "$toolchains/bin/"; fi
  done
  export PATH="$toolchains/bin:$PATH:$toolchains/lua/bin:$toolchains/oldest-rust/bin"
  export TEMPEST_OLDEST_RUST="$toolchains/oldest-rust/bin" TEMPEST_NODE_MODULES="$toolchains/npm/node_modules"
}

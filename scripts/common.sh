# shellcheck shell=bash
# What the scripts share. All of it reports on standard error and leaves standard input unread, so
# that `scripts/run` can stand in a pipe.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# The tests run in folders of their own.
[[ -z ${GRIDTUNE_CORPUS:-} ]] || GRIDTUNE_CORPUS=$(realpath "$GRIDTUNE_CORPUS")

# shellcheck disable=SC2034  # Each script uses the lists that it needs.
{
  # Only the headers of these are used, so they serve every system that is built for.
  header_packages=(libhwy-dev libcli11-dev libfast-float-dev libfmt-dev libstb-dev
    libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev)
  build_packages=(g++ cmake ninja-build pkg-config "${header_packages[@]}" fonts-dejavu-core
    libcgif-dev libcpp-httplib-dev libexpat1-dev libjpeg-dev libpng-dev libyaml-dev libzstd-dev
    zlib1g-dev)
  test_packages=(libgtest-dev libgmock-dev libgif-dev git python3 dpkg-dev file)
  core_packages=(cmake ninja-build libhwy-dev googletest)
  libcxx_packages=(clang-19 libc++-19-dev libc++abi-19-dev)
  arm_packages=(g++-aarch64-linux-gnu qemu-user)
  windows_packages=(cmake ninja-build g++-mingw-w64-x86-64-posix googletest "${header_packages[@]}"
    fonts-dejavu-core)
  # Without the preloader, one start in some thousands finds the heap where Wine needs a fixed page.
  wine_packages=(wine wine64 wine64-preloader unzip curl)
  bench_packages=(time libboost-graph-dev libtcod-dev)
  editor_packages=(tiled)
  browser_packages=(chromium firefox-esr "${editor_packages[@]}")
  sanitizer_packages=(clang-19 libclang-rt-19-dev)
  python_packages=(numpy scipy nanobind scikit-build-core pytest ruff mypy)
  lint_packages=(clang-format-19 clang-tidy-19 clang-tools-19 shellcheck)
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. You need the likes of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -x installed >/dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

prepare_browser() {
  install_packages "${browser_packages[@]}"
  command -v npm >/dev/null || install_packages nodejs npm
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --silent --no-audit --no-fund </dev/null >&2)
}

# from_conda_forge FOLDER OPTION OR PACKAGE...
from_conda_forge() {
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" \
    </dev/null >&2
}

# make_python_environment FOLDER PACKAGE...: from conda-forge if there is micromamba, else from PyPI.
make_python_environment() {
  echo "Making a Python environment in $1: ${*:2}" >&2
  rm -rf "$1"
  if command -v micromamba >/dev/null; then
    from_conda_forge "$1" python=3.12 pip "${@:2}"
  else
    install_packages python3-dev python3-venv
    python3 -m venv "$1"
    "$1/bin/python" -m pip install --quiet "${@:2}" </dev/null >&2
  fi
}

# copy_headers FOLDER PACKAGE...: a cross compiler must not see the rest of /usr/include.
copy_headers() {
  mkdir -p "$1"
  dpkg-query --listfiles "${@:2}" | sed -nE 's#^/(usr/(include|share/cmake)/.+)#\1#p' |
    tar --create --no-recursion --directory / --files-from - | tar --extract --directory "$1"
}

# configure PRESET [CMAKE OPTION...]
configure() {
  cmake -S "$root" --preset "$1" "${@:2}" --log-level=WARNING </dev/null >/dev/null
}

# build PRESET [TARGET...], in silence if there is nothing to do.
build() {
  local plan
  plan=$(ninja -C "$root/build/$1" -n "${@:2}" </dev/null)
  [[ $plan == *"no work to do"* ]] || ninja -C "$root/build/$1" "${@:2}" </dev/null >&2
}

# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced by each of them.

set -euo pipefail
# micromamba reports success when it is interrupted, and bash would then carry on.
trap 'exit 130' INT
trap 'exit 143' TERM
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# Trunk refuses the usual NO_COLOR=1.
[[ -z ${NO_COLOR:-} ]] || export NO_COLOR=true

readonly TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/tic-tac-toe"
readonly WASM=wasm32-unknown-unknown
# For cargo. A folder of its own, so that the game's build never waits for the relay's.
readonly RELAY_CRATE=(--locked --manifest-path relay/Cargo.toml --target-dir target/relay)

# What the makers of the tools call this platform, if they build for it.
case "$(uname -sm)" in
  "Linux x86_64") TRIPLE=x86_64-unknown-linux-musl BINARYEN_PLATFORM=x86_64-linux ;;
  "Linux aarch64") TRIPLE=aarch64-unknown-linux-gnu BINARYEN_PLATFORM=aarch64-linux ;;
  "Darwin x86_64") TRIPLE=x86_64-apple-darwin BINARYEN_PLATFORM=x86_64-macos ;;
  "Darwin arm64") TRIPLE=aarch64-apple-darwin BINARYEN_PLATFORM=arm64-macos ;;
  *) TRIPLE="" BINARYEN_PLATFORM="" ;;
esac

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

end_jobs() {
  local job
  for job in $(jobs -p); do kill -- "-$job" 2>/dev/null || true; done
}

# Runs a command until the script ends. It has a process group, so that its children end with it.
in_background() {
  trap end_jobs EXIT
  set -m
  "$@" </dev/null &
  set +m
}

# Puts a cached tool first on PATH, if its installation was finished.
use_cached() {
  [[ -e "$TOOLS/$1/.complete" ]] && export PATH="$TOOLS/$1/bin:$PATH"
}

# install_cached NAME COMMAND...: runs a command that fills $TOOLS/NAME. The marker is written
# last, so an interrupted installation is started again rather than used.
install_cached() {
  local name=$1
  shift
  say "Installing $name in $TOOLS"
  rm -rf "${TOOLS:?}/$name"
  mkdir -p "$TOOLS"
  "$@" && [[ -d "$TOOLS/$name/bin" ]] && touch "$TOOLS/$name/.complete" && use_cached "$name"
}

from_conda() {
  local name=$1
  shift
  has micromamba && install_cached "$name" \
    micromamba create --yes --quiet --root-prefix "$TOOLS/conda" --prefix "$TOOLS/$name" \
    --override-channels --channel conda-forge "$@"
}

# unpack_release NAME PROGRAM PATH: for install_cached. It gives up soon where there is no network.
unpack_release() {
  local folder=$TOOLS/$1 program
  mkdir -p "$folder/bin"
  curl --fail --silent --location --connect-timeout 4 --speed-limit 1000 --speed-time 10 \
    --output "$folder/archive" "${TOOL_RELEASES:-https://github.com}/$3" &&
    tar -xzf "$folder/archive" -C "$folder" && rm "$folder/archive" &&
    program=$(find "$folder" -type f -name "$2") && "$program" --version >/dev/null &&
    rmdir "$folder/bin" && ln -s "$(dirname "$program")" "$folder/bin"
}

# from_release NAME PROGRAM REPOSITORY TAG ARCHIVE
from_release() {
  [[ -n $TRIPLE ]] && has curl &&
    install_cached "$1" unpack_release "$1" "$2" "$3/releases/download/$4/$5.tar.gz" && return
  say "A ready-built $2 could not be fetched"
  return 1
}

# Unoptimised, because that builds four times sooner and the tools are still fast enough.
from_cargo() {
  local name=$1
  shift
  install_cached "$name" env CARGO_PROFILE_DEV_DEBUG=0 CARGO_TARGET_DIR="$TOOLS/$name-build" \
    cargo install --debug --root "$TOOLS/$name" "$@" && rm -rf "${TOOLS:?}/$name-build"
}

# Unoptimised, wasm-opt would slow every build. It is written in C++.
wasm_opt_from_cargo() {
  has "${CXX:-c++}" && CARGO_PROFILE_DEV_OPT_LEVEL=2 from_cargo binaryen wasm-opt
}

# With no terminal to ask at, the answer is no.
agrees() {
  local answer
  [[ -t 0 ]] && read -r -p "$1 [y/N] " answer && [[ $answer == [yY]* ]]
}

from_apt() {
  local as_root=()
  has apt-get || return 1
  if [[ $(id -u) != 0 ]]; then
    has sudo || return 1
    if [[ -n "${CI:-}" ]]; then
      as_root=(sudo -n)
    else
      agrees "Run sudo apt-get install $*?" || return 1
      as_root=(sudo)
    fi
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Cargo.toml names the oldest Rust that will do.
has_recent_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "1\.\([0-9]*\)"$/\1/p' Cargo.toml)
  found=$(rustc --version 2>/dev/null | cut -d. -f2) && [[ $found -ge $wanted ]]
}

has_wasm_target() {
  has_recent_rust && [[ -d "$(rustc --print target-libdir --target "$WASM" 2>/dev/null)" ]]
}

# Under a time limit, because rustup hangs where it can't reach its server. Perl stands in for
# timeout(1), which macOS lacks.
from_rustup() {
  has rustup && say "Running rustup $*" && perl -e 'alarm 180; exec @ARGV' rustup "$@"
}

need_rust() {
  has_wasm_target || use_cached rust-1.96 ||
    from_conda rust-1.96 rust=1.96 "rust-std-$WASM=1.96" ||
    { from_rustup target add "$WASM" && has_wasm_target; } ||
    die "Install a current Rust from https://rustup.rs (or run rustup update), then run: rustup target add $WASM"
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    from_rustup component add rustfmt clippy ||
    die "Install Rust's linters with: rustup component add rustfmt clippy"
}

# The command-line tools must be the very version of the library.
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
readonly BINDGEN

has_bindgen_tool() {
  [[ "$("$1" --version 2>/dev/null)" == "$1 $BINDGEN" ]]
}

bindgen_from_release() {
  from_release "ready-bindgen-$BINDGEN" wasm-bindgen wasm-bindgen/wasm-bindgen "$BINDGEN" "wasm-bindgen-$BINDGEN-$TRIPLE"
}

# Builds bindgen.rs. Most of its time goes in walrus, so only that is worth optimising.
small_bindgen_from_cargo() {
  local crate=target/small-bindgen
  mkdir -p "$crate/src"
  cp scripts/lib/bindgen.rs "$crate/src/main.rs"
  cat >"$crate/Cargo.toml" <<END
package = { name = "wasm-bindgen", version = "$BINDGEN", edition = "2024" }
dependencies.wasm-bindgen-cli-support = "=$BINDGEN"
profile.dev = { incremental = false, debug-assertions = false, overflow-checks = false, package = { walrus.opt-level = 1, rustc-demangle.opt-level = 1 } }
[workspace]
END
  from_cargo "small-bindgen-$BINDGEN" --quiet --path "$crate"
}

need_wasm_bindgen() {
  has_bindgen_tool wasm-bindgen || use_cached "ready-bindgen-$BINDGEN" || use_cached "small-bindgen-$BINDGEN" ||
    bindgen_from_release || small_bindgen_from_cargo ||
    die "Install wasm-bindgen with: cargo install wasm-bindgen-cli --version $BINDGEN"
}

# It brings wasm-bindgen too. It talks only to a local ChromeDriver, so it needs no TLS.
need_wasm_test_runner() {
  has_bindgen_tool wasm-bindgen-test-runner || use_cached "ready-bindgen-$BINDGEN" ||
    use_cached "wasm-bindgen-$BINDGEN" || bindgen_from_release ||
    from_cargo "wasm-bindgen-$BINDGEN" --quiet wasm-bindgen-cli --version "$BINDGEN" --no-default-features \
      --bin wasm-bindgen --bin wasm-bindgen-test-runner ||
    die "Install wasm-bindgen with: cargo install wasm-bindgen-cli --version $BINDGEN"
}

# Panic messages name source files, and the builder's folders are no player's business.
hide_local_paths() {
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates"
}

need_serve_tools() {
  need_rust
  # src/bin/site reads Trunk's output, so it goes with one series of Trunk.
  [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]] || use_cached trunk || from_conda trunk trunk=0.21 ||
    from_release trunk trunk trunk-rs/trunk v0.21.14 "trunk-$TRIPLE" ||
    from_cargo trunk --locked trunk --version 0.21.14 ||
    die "Install Trunk with: cargo install --locked trunk --version 0.21.14"
  # The site is built without esbuild too, only larger. The tests' packages have a copy.
  find_tool esbuild || export PATH="$PATH:$PWD/end2end/node_modules/.bin"
  need_wasm_bindgen
  cargo fetch --locked --quiet
}

need_wasm_opt() {
  # Some distributions' wasm-opt is too old for the options that the build gives it.
  [[ $(wasm-opt --help 2>/dev/null) == *--skip-pass* ]] || use_cached binaryen || from_conda binaryen binaryen ||
    from_release binaryen wasm-opt WebAssembly/binaryen version_123 "binaryen-version_123-$BINARYEN_PLATFORM" ||
    wasm_opt_from_cargo ||
    die "Install Binaryen 116 or later, which has wasm-opt, or a C++ compiler to have it built."
}

need_build_tools() {
  need_serve_tools
  need_wasm_opt
  hide_local_paths
}

need_relay() {
  need_rust
  say "Building the relay"
  cargo build --quiet "${RELAY_CRATE[@]}"
}

# Finds or installs a program that conda-forge has under its own name.
find_tool() {
  has "$1" || use_cached "$1" || from_conda "$1" "$1"
}

need_node_packages() {
  has npm || die "Install Node.js 20 or later from https://nodejs.org."
  local installed=end2end/node_modules/.installed-lock
  if ! cmp -s end2end/package-lock.json "$installed"; then
    say "Installing the packages in end2end/"
    (cd end2end && npm ci --no-audit --no-fund)
    cp end2end/package-lock.json "$installed"
  fi
}

# The headless shell comes first, because the specs take about half as long in it.
find_chrome() {
  local name
  for name in "${CHROME:-}" chromium-headless-shell google-chrome chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROME=$(command -v "$name") && export CHROME && return
  done
  return 1
}

need_chrome() {
  find_chrome || { { from_apt chromium-headless-shell || from_apt chromium; } && find_chrome; } ||
    die "Install Chromium or Chrome, or set CHROME to its path."
}

# The specs measure Arabic, Bengali and Chinese. macOS has fonts for them, and no fc-list.
need_script_fonts() {
  has fc-list || return 0
  [[ -n $(fc-list "Noto Sans Bengali") && -n $(fc-list "Noto Sans CJK SC") ]] ||
    from_apt fonts-noto-core fonts-noto-cjk ||
    die "Install the Noto Sans fonts for Arabic, Bengali and Chinese."
}

find_chromedriver() {
  [[ -n "${CHROMEDRIVER:-}" ]] || has chromedriver || from_apt chromium-driver || return 1
  CHROMEDRIVER=${CHROMEDRIVER:-$(command -v chromedriver)}
  export CHROMEDRIVER
}

# python_env NAME PACKAGE...: for install_cached.
python_env() {
  python3 -m venv "$TOOLS/$1" && "$TOOLS/$1/bin/pip" install --quiet "${@:2}"
}

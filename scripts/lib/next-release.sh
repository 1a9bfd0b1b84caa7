# shellcheck shell=bash
# Builds a second real release for the tests of updating: other wasm, other names, a footer,
# and a relay, which the one test that invites a friend there stands in for.

build_next_release() {
  local folder=target/next-release
  mkdir -p "$folder"
  sed -E -e 's#href="(public|style/[^"]*|web/[^"]*)"#href="../../\1"#' \
    -e 's#rel="rust"#& href="../../Cargo.toml"#' \
    -e 's#data-wasm-opt="."#data-wasm-opt="0"#' index.html >"$folder/index.html"
  SKIP_WASM_OPT=1 RELAYS=ws://127.0.0.1:9 REPOSITORY_URL=https://example.org/owner/game \
    trunk build --release --offline --log warn --dist "$folder/dist" "$folder/index.html"
}

# What .ci/run and .ci/release share. Both source it from the top of the project.

wasm=wasm32-unknown-unknown

# A fresh clone is built once and never debugged, and compiles faster without these.
if [ -n "${CI:-}" ]; then
  export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
fi

# need COMMAND PACKAGE...: installs these Debian packages, unless the command is there.
need() {
  command -v "$1" && return
  local as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  $as_root apt-get update -qq
  $as_root apt-get install -y -qq "${@:2}"
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || need chromium chromium
}

# Builds the page, unless this run has built it already.
need_page() {
  [ -z "${has_page:-}" ] || return 0
  rustup target add $wasm
  npm --prefix src/web run page
  has_page=yes
}

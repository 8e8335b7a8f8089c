# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, installs the pinned
# npm packages if they are missing or stale, and puts Foundry's binaries on PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [ ! -L node_modules ] && ! cmp -s package-lock.json node_modules/.purser-lock; then
  npm ci >&2
  cp package-lock.json node_modules/.purser-lock
fi

# The npm launchers drop the exit status, so call the binaries themselves.
for tool in forge anvil cast; do
  PATH="$PWD/node_modules/@foundry-rs/$tool-$(go env GOHOSTOS)-$(go env GOHOSTARCH)/bin:$PATH"
done
export PATH

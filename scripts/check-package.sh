#!/usr/bin/env bash
# Installs Turnhall outside the checkout, from `npm pack` and from the last commit, and checks that each serves,
# and that a program which imports its exports type-checks and runs.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT

check() {
  # Under a dot-folder, where npx puts it.
  mkdir "$scratch/.$1" && cd "$scratch/.$1" && echo '{"type": "module"}' >package.json
  npm install --no-audit --loglevel=error "$2"
  node_modules/.bin/turnhall serve --host 127.0.0.1 --port 0 >log &
  server=$!
  for _ in $(seq 100); do grep -q 'On this machine' log && break || sleep 0.2; done
  node --input-type=module -e '
    const get = async (path) => {
      const response = await fetch(process.argv[1] + path);
      if (!response.ok) throw new Error(`${path} answers ${response.status}`);
      return response.text();
    };
    await get(/src="([^"]+\.js)"/.exec(await get("/r/ANYONE"))[1]);
    await get("/api/rooms");
  ' "$(awk '/On this machine/ { print $NF }' log)"
  kill "$server" && wait "$server"
  server=
  cp "$checkout"/test/package/consumer/* .
  "$checkout/node_modules/.bin/tsc" -p tsconfig.bundler.json
  "$checkout/node_modules/.bin/tsc"
  node program.js
  echo "The package serves, and its exports work, when installed from $1."
}

(cd "$checkout" && npm pack --loglevel=error --pack-destination "$scratch" >/dev/null)
check pack "$scratch"/turnhall-*.tgz
check git "git+file://$checkout"

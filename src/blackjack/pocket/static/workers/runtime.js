/** Starting Python, with the game in it. */
/** @import { Pack } from "./packs.js" */

import { unpack } from "./packs.js";

export const [HOME, PARCEL] = ["/pocket/data", "/pocket/backup.db"];

const START = `
import sys
sys.path.insert(0, "/pocket/game.zip")
from blackjack.pocket import host, presets
presets.take_in(host.__loader__.get_data("/pocket/game.zip/presets.json").decode())
host.Pocket()`;

/** @typedef {"loader" | "glue" | "wasm" | "library" | "game" | "numpy"} PackName */
/** @type {Promise<{packs: Record<PackName, Pack>, lock: object}>} */
const listed = fetch(new URL("packs.json", import.meta.url)).then((reply) => reply.json());

/** @param {ArrayBuffer | undefined} bytes */
const moduleOf = (bytes) =>
  import(URL.createObjectURL(new Blob([bytes ?? ""], { type: "text/javascript" })));

/** @param {(share: number) => void} report */
export async function startPython(report) {
  const { packs, lock } = await listed;
  const all = unpack([packs.loader, packs.glue, packs.wasm, packs.library, packs.game], report);
  const [loader, glue, wasm, library, game] = await Promise.all(all);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [loader, glue].map(moduleOf),
  );
  // Pyodide can only be told where its files are, and these are already here.
  const plainFetch = fetch;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: lock,
    createPyodideModule,
    env: { BLACKJACK_HOME: HOME },
  });
  globalThis.fetch = plainFetch;
  pyodide.FS.mkdirTree(HOME);
  pyodide.FS.writeFile("/pocket/game.zip", new Uint8Array(game ?? []), { canOwn: true });
  return { pyodide, pocket: pyodide.runPython(START) };
}

/** @param {(share: number) => void} report */
export const fetchNumpy = async (report) => unpack([(await listed).packs.numpy], report)[0];

/** @param {any} pyodide @param {ArrayBuffer | undefined} archive */
export function installNumpy(pyodide, archive) {
  pyodide.unpackArchive(archive, "zip", { extractDir: "/pocket/numpy" });
  pyodide.runPython("sys.path.append('/pocket/numpy')");
}

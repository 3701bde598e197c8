/** Runs the app for one tab: a request at a time, and each saved before it is answered. */

import { MissingPack, OUR_NAME } from "./packs.js";
import { fetchNumpy, HOME, installNumpy, PARCEL, startPython } from "./runtime.js";
import { SavedFolder } from "./saving.js";

/** @typedef {{id: number, request: [string, ...unknown[]], file?: Uint8Array}} Asking */

const NOT_FETCHED =
  "Part of the game has not arrived yet, so nothing was done. Connect to the network, and try again.";
const FULL =
  "This browser's storage is full, so nothing was done. Your game is as it was. Free some space, and try again.";
const NOT_SAVED =
  "This browser would not save, so nothing was done. Your game is as it was. Please try again.";
const CHANGING = ["do", "restore"];

let isSaving = true;
/** @type {Promise<ArrayBuffer | undefined> | null} */
let numpy = null;
let hasNumpy = false;
let shareOfNumpy = 0;
let warming = 0;

const started = start();
/** @type {Promise<unknown>} */
let queue = started.catch(() => {});

async function start() {
  const { pyodide, pocket } = await startPython((share) => postMessage({ starting: share }));
  const folder = new SavedFolder(pyodide.FS, HOME, OUR_NAME);
  await folder.catchUp(() => {}).catch(() => (isSaving = false));
  postMessage({ isSaving });
  return { pyodide, pocket, folder };
}

/** One that fails is tried again when it is next wanted. */
function numpyFetched() {
  numpy ??= fetchNumpy((share) => (shareOfNumpy = share));
  numpy.catch(() => (numpy = null));
  return numpy;
}

async function numpyInstalled() {
  if (!hasNumpy) installNumpy((await started).pyodide, await numpyFetched());
  hasNumpy = true;
}

/** @param {Asking} asking @returns {Promise<object>} */
async function answer({ request, file }) {
  const { pyodide, pocket, folder } = await started;
  for (;;) {
    if (isSaving) await folder.catchUp(() => pocket.close());
    if (file) pyodide.FS.writeFile(PARCEL, file);
    const reply = JSON.parse(pocket.answer(JSON.stringify(request)));
    if (reply.needs_numpy) {
      folder.discard();
      const reports = setInterval(() => postMessage({ coach: shareOfNumpy }), 300);
      await numpyInstalled().finally(() => {
        clearInterval(reports);
        postMessage({ coach: null });
      });
    } else if (!isSaving || (await saved(folder, request[0]))) {
      const isExport = request[0].startsWith("export") && !reply.refusal;
      return isExport ? { value: pyodide.FS.readFile(PARCEL) } : reply;
    }
  }
}

/** With full storage a player can still look, and export. @param {SavedFolder} folder @param {string} kind */
const saved = (folder, kind) =>
  folder.save().catch((error) => {
    if (CHANGING.includes(kind)) throw error;
    return true;
  });

/** @param {unknown} error */
async function refusalOf(error) {
  await started.then(
    ({ folder }) => folder.discard(),
    () => {},
  );
  if (error instanceof MissingPack) return NOT_FETCHED;
  if (error instanceof DOMException) return error.name === "QuotaExceededError" ? FULL : NOT_SAVED;
  console.error(error);
  return `Something went wrong, so nothing was done (${String(error).trim().split("\n").pop()}).`;
}

/** Once the player has their cards, and nothing has been asked for a moment. */
function warmUpSoon() {
  const warmUp = async () => {
    await numpyInstalled();
    (await started).pocket.warm_up();
  };
  const enqueue = () => (queue = queue.then(warmUp).catch(console.error));
  const later = () => {
    clearTimeout(warming);
    warming = setTimeout(enqueue, 150);
  };
  numpyFetched().then(later, () => {});
}

addEventListener("message", (/** @type {MessageEvent<Asking>} */ { data }) => {
  const { id, request } = data;
  clearTimeout(warming);
  if (request[0] === "fetch the rest") {
    const done = () => postMessage({ id, value: null });
    numpyFetched().then(done, done);
    return;
  }
  queue = queue.then(async () => {
    /** @type {any} */
    const reply = await answer(data).catch(async (error) => ({ refusal: await refusalOf(error) }));
    postMessage({ id, ...reply });
    if (reply.value?.screen?.felt) warmUpSoon();
  });
});

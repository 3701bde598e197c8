/** The large files. They are compressed here, since a plain file host compresses nothing. */

/** @typedef {{path: string, size: number}} Pack */

export const SITE = new URL("../../", import.meta.url);
/** Of the cache and the database. Two sites on one host keep theirs apart. */
export const OUR_NAME = `blackjack ${SITE.pathname}`;

export class MissingPack extends Error {}

/**
 * @param {Pack[]} packs @param {(share: number) => void} report
 * @returns {Promise<ArrayBuffer>[]}
 */
export function unpack(packs, report) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  return packs.map(async ({ path }) => {
    const url = new URL(path, SITE);
    const counting = new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        report(received / total);
        out.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(url);
      if (!response.ok || !response.body) throw new Error(response.statusText);
      const copy = response.clone();
      const stream = response.body.pipeThrough(counting);
      const bytes = await new Response(
        stream.pipeThrough(new DecompressionStream("gzip")),
      ).arrayBuffer();
      await keep(url, copy).catch(() => {}); // the service worker then fetches it for itself
      return bytes;
    } catch (cause) {
      throw new MissingPack(path, { cause });
    }
  });
}

/** Where the service worker looks first, so that nothing comes twice. @param {URL} url @param {Response} response */
async function keep(url, response) {
  const cache = await caches.open(OUR_NAME);
  if (!(await cache.match(url))) await cache.put(url, response);
}

/**
 * Python's data folder is in memory, and this keeps it in IndexedDB. A save writes only the blocks
 * that have changed, in one transaction, so it is whole or not at all, whatever the record's size.
 *
 * Each save leaves a new stamp, and goes through only if the last stamp is the one that this tab
 * knows. So no tab ever writes over what it has not seen, and none holds a lock while it sleeps.
 */

/** @typedef {{stamp: string, sizes: Record<string, number>}} Listing */

const BLOCK = 16 * 1024;
const LISTING = "listing";
/** @type {Listing} */
const EMPTY = { stamp: "", sizes: {} };

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name @param {number} from */
const blocksOf = (name, from = 0) => IDBKeyRange.bound([name, from], [name, Infinity]);

export class SavedFolder {
  #fs;
  #path;
  #name;
  /** @type {IDBDatabase | null} */
  #db = null;
  /** @type {Listing | null} What the folder was when it was last loaded or saved. */
  #known = null;
  /** @type {Map<string, object>} The files then. One may since have taken another's name. */
  #nodes = new Map();
  /** @type {WeakMap<object, Set<number>>} */
  #written = new WeakMap();

  /** @param {any} fs Emscripten's @param {string} path @param {string} name the database's */
  constructor(fs, path, name) {
    this.#fs = fs;
    this.#path = path;
    this.#name = name;
    fs.mkdirTree(path);
    const files = fs.filesystems.MEMFS.ops_table.file.stream;
    const write = files.write;
    files.write = (/** @type {any[]} */ ...details) => {
      const [{ node }, , , length, position] = details;
      const blocks = this.#written.get(node);
      for (let n = Math.floor(position / BLOCK); n * BLOCK < position + length; n++) blocks?.add(n);
      return write(...details);
    };
  }

  /** Load it again if it is not as it was saved. @param {() => void} close Python's files */
  async catchUp(close) {
    const store = await this.#store("readonly");
    /** @type {Listing} */
    const listing = (await resultOf(store.get(LISTING))) ?? EMPTY;
    if (listing.stamp === this.#known?.stamp) return;
    const sizes = Object.entries(listing.sizes);
    const files = await Promise.all(sizes.map(([name]) => resultOf(store.getAll(blocksOf(name)))));
    close();
    for (const name of this.#names()) this.#fs.unlink(`${this.#path}/${name}`);
    sizes.forEach(([name, size], place) => {
      const bytes = new Uint8Array(size);
      for (const [n, block] of files[place] ?? []) {
        bytes.set(block.subarray(0, size - n * BLOCK), n * BLOCK);
      }
      this.#fs.writeFile(`${this.#path}/${name}`, bytes, { canOwn: true });
    });
    this.#isNow(listing);
  }

  /** What was changed since the last save is dropped, at the next `catchUp`. */
  discard() {
    this.#known = null;
  }

  /** @returns {Promise<boolean>} false if another tab has saved first */
  async save() {
    const known = this.#known ?? EMPTY;
    const files = [...this.#files()];
    const sizes = Object.fromEntries(files.map(([name, node]) => [name, node.usedBytes]));
    const changes = files.flatMap(([name, node]) => this.#changedBlocks(name, node));
    if (changes.length === 0 && JSON.stringify(sizes) === JSON.stringify(known.sizes)) return true;

    const store = await this.#store("readwrite");
    if (((await resultOf(store.get(LISTING))) ?? EMPTY).stamp !== known.stamp) return false;
    const listing = { stamp: crypto.getRandomValues(new Uint32Array(4)).join(), sizes };
    await new Promise((resolve, reject) => {
      const { transaction } = store;
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [name, before] of Object.entries(known.sizes)) {
          const size = this.#nodes.get(name) === this.#files().get(name) ? (sizes[name] ?? 0) : 0;
          if (size < before) store.delete(blocksOf(name, Math.ceil(size / BLOCK)));
        }
        for (const { name, n, block } of changes) store.put([n, block], [name, n]);
        store.put(listing, LISTING);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    this.#isNow(listing);
    return true;
  }

  /** @param {string} name @param {any} node */
  #changedBlocks(name, node) {
    const count = Math.ceil(node.usedBytes / BLOCK);
    const written = this.#nodes.get(name) === node && this.#written.get(node);
    const numbers = [...(written || Array(count).keys())].filter((n) => n < count);
    return numbers.map((n) => ({
      name,
      n,
      block: new Uint8Array(node.contents.subarray(n * BLOCK, (n + 1) * BLOCK)),
    }));
  }

  /** @param {Listing} listing */
  #isNow(listing) {
    [this.#known, this.#nodes] = [listing, this.#files()];
    for (const node of this.#nodes.values()) this.#written.set(node, new Set());
  }

  /** @returns {string[]} */
  #names() {
    const all = this.#fs.readdir(this.#path).sort();
    return all.filter((/** @type {string} */ name) => !name.startsWith("."));
  }

  /** SQLite makes the index of its log again by itself. @returns {Map<string, any>} */
  #files() {
    const names = this.#names().filter((name) => !name.endsWith("-shm"));
    return new Map(names.map((name) => [name, this.#fs.lookupPath(`${this.#path}/${name}`).node]));
  }

  /** @param {IDBTransactionMode} mode */
  async #store(mode) {
    const begin = (/** @type {IDBDatabase} */ db) =>
      db.transaction("files", mode, { durability: "strict" }).objectStore("files");
    try {
      if (this.#db) return begin(this.#db);
    } catch {
      // The browser has closed the connection, as Safari does to a tab that sleeps.
    }
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const db = await resultOf(opening);
    db.onversionchange = () => db.close();
    this.#db = db;
    return begin(db);
  }
}

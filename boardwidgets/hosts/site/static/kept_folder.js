// Keeps a vault up to date with a folder of Python's. The files that the site supplies are not stored.

// Half-written files, and the book's daily copies, which would be erased along with it and fill the browser sooner.
const NOT_KEPT = /(-journal|\.part|^mark-book-[\d-]{10}\.sqlite)$/;

export class KeptFolder {
  #disk;
  #root;
  #vault;
  #stamps; // of each file, as it was when it was last stored or supplied
  #own = new Set(); // the paths that the vault has
  #queue = Promise.resolve();

  constructor(disk, root, vault) {
    this.#disk = disk;
    this.#root = root;
    this.#vault = vault;
  }

  async load() {
    for (const [path, bytes] of await this.#vault.takeOver()) {
      const place = `${this.#root}/${path}`;
      this.#disk.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      this.#disk.writeFile(place, bytes, { canOwn: true });
      this.#own.add(path);
    }
    // So that any write changes a stamp, however coarse the browser's clock is.
    const earlier = Date.now() - 1000;
    for (const [path] of this.#look()) this.#disk.utime(`${this.#root}/${path}`, earlier, earlier);
    this.#stamps = new Map(this.#look());
  }

  // Stores what has changed. Given a key and its lock, it stores everything afresh under those.
  keep(locking) {
    const kept = this.#queue.then(() => this.#keep(locking));
    this.#queue = kept.catch(() => {});
    return kept;
  }

  async #keep(locking) {
    const stamps = new Map(this.#look());
    const isDue = (path) => stamps.get(path) === null || stamps.get(path) !== this.#stamps.get(path) || (locking && this.#own.has(path));
    const due = [...new Set([...stamps.keys(), ...this.#own])].filter(isDue);
    if (!due.length && !locking) return;
    const changes = due.map((path) => [path, stamps.has(path) ? this.#disk.readFile(`${this.#root}/${path}`) : null]);
    await this.#vault.write(changes, locking);
    for (const [path, bytes] of changes) bytes ? this.#own.add(path) : this.#own.delete(path);
    this.#stamps = stamps;
  }

  // Yields each file's path and stamp. One that was written this instant has none, as it could be written again with the same.
  *#look(within = "") {
    for (const name of this.#disk.readdir(`${this.#root}/${within}`)) {
      if (name === "." || name === ".." || NOT_KEPT.test(name)) continue;
      const path = within + name;
      const { mode, ino, size, mtime } = this.#disk.stat(`${this.#root}/${path}`);
      if (this.#disk.isDir(mode)) yield* this.#look(`${path}/`);
      else yield [path, Date.now() === +mtime ? null : `${ino} ${size} ${+mtime}`];
    }
  }
}

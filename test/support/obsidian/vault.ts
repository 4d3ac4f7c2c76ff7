// A vault in memory. `written` lists what was written through the API; `put`, `move` and `drop` are the user's doing.
import { Events, TFile } from './api';

export class Vault extends Events {
  files = new Map();
  bytes = new Map();
  written = [];

  getFileByPath = (path) => this.files.get(path) ?? null;
  getFolderByPath = (path) => (this.getFiles().some((file) => file.path.startsWith(`${path}/`)) ? { path } : null);
  getFiles = () => [...this.files.values()];
  text = (path) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes.get(this.files.get(path)));
  cachedRead = async (file) => this.text(file.path);
  readBinary = async (file) => this.bytes.get(file).buffer;

  async create(path, text) {
    if (this.files.has(path)) throw new Error('File already exists.');
    this.written.push(path);
    return this.put(path, text);
  }
  async process({ path }, change) {
    const text = change(this.text(path));
    this.written.push(path);
    this.put(path, text);
    return text;
  }

  put(path, content) {
    const old = this.files.get(path);
    const file = old ?? new TFile(path);
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : Uint8Array.from(content);
    file.stat = { size: bytes.length, mtime: Date.now() };
    this.files.set(path, file);
    this.bytes.set(file, bytes);
    this.trigger(old ? 'modify' : 'create', file);
    return file;
  }
  /** A folder's event comes first, and then one for each file in it. */
  move(from, to) {
    if (!this.files.has(from)) this.trigger('rename', { path: to }, from);
    for (const file of this.getFiles().filter(({ path }) => `${path}/`.startsWith(`${from}/`))) {
      const old = file.path;
      file.path = to + old.slice(from.length);
      this.files.delete(old);
      this.files.set(file.path, file);
      this.trigger('rename', file, old);
    }
  }
  drop(path) {
    const file = this.files.get(path);
    this.files.delete(path);
    this.trigger('delete', file);
  }
}

// The files that Clang works on, in memory. This is JavaScript so that the build can run it too.

import { Directory, File, OpenFile, PreopenDirectory } from '@bjorn3/browser_wasi_shim';

/** @typedef {Map<string, import('@bjorn3/browser_wasi_shim').Inode>} Folder */

/**
 * Adds a file, and the folders on the way to it.
 * @param {Folder} folder
 * @param {string} path
 * @param {Uint8Array | string} [content]
 */
export function addFile(folder, path, content = '') {
  const [name, ...rest] = path.split('/');
  if (rest.length === 0) {
    const data = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    // The constructor would copy the bytes.
    folder.set(name, Object.assign(new File([]), { data }));
    return;
  }
  const known = folder.get(name);
  const child = known instanceof Directory ? known : new Directory([]);
  folder.set(name, child);
  addFile(child.contents, rest.join('/'), content);
}

/**
 * @param {Folder} folder
 * @param {string} name
 */
export function readFile(folder, name) {
  const file = folder.get(name);
  return file instanceof File ? new Uint8Array(file.data) : undefined;
}

/** The root folder as a program sees it. */
export class Root extends PreopenDirectory {
  /** @param {Folder} folder */
  constructor(folder) {
    super('/', folder);
  }

  /**
   * @override
   * @param {Parameters<PreopenDirectory['path_open']>} args
   */
  path_open(...args) {
    const { ret, fd_obj: opened } = super.path_open(...args);
    return { ret, fd_obj: opened instanceof OpenFile ? new GrowingFile(opened.file) : opened };
  }
}

/** Clang writes an object a few bytes at a time, and the shim would copy all of it each time. */
class GrowingFile extends OpenFile {
  /**
   * @override
   * @param {Uint8Array} bytes
   */
  fd_write(bytes) {
    const { data } = this.file;
    const size = Number(this.file_pos) + bytes.length;
    if (size > data.buffer.byteLength) {
      this.file.data = new Uint8Array(new ArrayBuffer(2 * size), 0, size);
      this.file.data.set(data);
    } else if (size > data.length) {
      this.file.data = new Uint8Array(data.buffer, 0, size);
    }
    return super.fd_write(bytes);
  }
}

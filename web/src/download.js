// Fetches the site's own files.

export class DownloadError extends Error {}

/**
 * What `read` makes of the answer, unless the host refuses or the connection breaks.
 * @param {URL} address
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 * @template T
 */
export async function download(address, read, options) {
  try {
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
    return await read(response);
  } catch (cause) {
    throw new DownloadError(String(cause));
  }
}

// Where Tabletop Simulator is to look for the pictures.
import { quoted } from '../../../engine/core/words';
import { ExportError } from '../exporter';

/** Its own saves hold a local path as it is on the disk, spaces and all. Only what would end the path stays escaped. */
function unescaped(path: string): string {
  return decodeURIComponent(path).replace(/[%#?\p{Cc}]/gu, encodeURIComponent);
}

/** The address of the folder, to which a file's name can be added. */
export function folderAt(url: string = ''): string {
  const refusal = (fault: string): ExportError =>
    new ExportError(
      `The address ${quoted(url)} ${fault}. Give that of the folder that will hold the pictures, such as https://example.com/my-game/.`,
    );
  if (!/^(https?|file):\/\//i.test(url) || !URL.canParse(url))
    throw refusal('is not an https:, http: or file: address');
  const { protocol, host, pathname, username, password } = new URL(url);
  if (/[?#]/.test(url)) throw refusal('has a ? or a #, so the name of a file cannot follow it');
  if (username || password)
    throw new ExportError(
      'The address holds a user name or password, which every player could read. Give one without.',
    );
  const path = pathname.replace(/\/?$/, '/');
  try {
    return `${protocol}//${host}${protocol === 'file:' ? unescaped(path) : path}`;
  } catch {
    throw refusal('has a % that is not written as %25');
  }
}

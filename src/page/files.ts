// The page's other files lie beside its script.

/** The script's own query names the build, which keeps a browser from mixing the files of two. */
export const BUILD = new URL(import.meta.url).search;

export const fileUrl = (name: string): string => new URL(name + BUILD, import.meta.url).href;

/** The network failed. */
export class NotLoaded extends Error {}

export async function importFile<Exports>(name: string): Promise<Exports> {
  try {
    return (await import(fileUrl(name))) as Exports;
  } catch (cause) {
    throw new NotLoaded(name, { cause });
  }
}

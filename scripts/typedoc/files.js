import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { MinimalSourceFile, normalizePath } from 'typedoc';

/** Every file in a folder and below, in order, but for what is installed or hidden. */
export function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .sort();
}

/** Makes a page at `url` stand for a file, so that every link to the file leads to the page. */
export function addPage(converter, project, { file, url, title, markdown }) {
  converter.addDocument(project, new MinimalSourceFile(markdown, absolute(file)), title);
  return Object.assign(project.documents.at(-1), { file, url, markdown });
}

export const absolute = (file) => normalizePath(resolve(file));

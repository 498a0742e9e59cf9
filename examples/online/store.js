// The tables, in memory and in a file each, so that they survive a restart.

import fs from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { load, save } from 'roll-or-hold';
import { upgradePearlDiver } from '../pearl-diver-saves.js';
import { refusal } from './protocol.js';
import { rulesOf } from './table.js';

/**
 * @typedef {import('./table.js').Table} Table
 * @typedef {Awaited<ReturnType<typeof openStore>>} Store
 */

const MOST_TABLES = 1000;
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;
/** The lock of a server that was killed counts for this long. */
const STALE_MS = 5000;

/** Only then does a rename outlast a power cut. Windows has no such call. @param {string} folder */
function flushFolder(folder) {
  if (process.platform === 'win32') return;
  const handle = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/** It rejects if another server has the folder. @param {string} folder */
export async function openStore(folder) {
  /** @type {Map<string, Table>} */
  const tables = new Map();
  /** @param {string} id */
  const fileOf = (id) => join(folder, `${id}.json`);

  fs.mkdirSync(folder, { recursive: true });
  await lock(folder, {
    lockfilePath: join(folder, 'lock'),
    stale: STALE_MS,
    retries: { retries: 14, factor: 1, minTimeout: STALE_MS / 10 },
  });
  for (const file of fs.readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    try {
      const table = JSON.parse(fs.readFileSync(join(folder, file), 'utf8'));
      const game = table.game && load(upgradePearlDiver(table.game), rulesOf(table));
      tables.set(table.id, { ...table, game });
    } catch (error) {
      console.error(`Skipped ${file}: ${error}`);
    }
  }

  function forgetOld() {
    for (const id of tables.keys()) {
      const written = fs.statSync(fileOf(id), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - written < KEEP_MS) continue;
      fs.rmSync(fileOf(id), { force: true });
      tables.delete(id);
    }
  }

  return {
    /** @param {string} id */
    get: (id) => tables.get(id),
    /** Synchronous, so no message slips in between a check and its write. @param {Table} table */
    put(table) {
      if (!tables.has(table.id)) {
        forgetOld();
        if (tables.size >= MOST_TABLES) throw refusal('refusal.no-room');
      }
      const file = fileOf(table.id);
      const text = JSON.stringify({ ...table, game: table.game && save(table.game) });
      // A rename is whole or not at all, so a crash cannot leave half a table.
      fs.writeFileSync(`${file}.new`, text, { flush: true });
      fs.renameSync(`${file}.new`, file);
      flushFolder(folder);
      tables.set(table.id, table);
    },
  };
}

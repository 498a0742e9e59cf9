// roll-or-hold verify: checks the proof of a game with fair dice, and lists what they showed.

import type { Command } from '@commander-js/extra-typings';
import { mustBe, whole } from '../core/check.js';
import { commitment, fairFrom } from '../core/fair.js';
import { drawOrder } from '../core/game.js';
import { isRecord } from '../core/json.js';
import { saveRng } from '../core/saves/rng.js';
import type { Rng } from '../core/rng.js';
import { oneLine } from '../kit/safe-text.js';
import { readNumber } from '../kit/typed-text.js';
import { decode, readBytes, reason } from './files.js';
import { AS_JSON } from './flags.js';
import { Mistake, say, sayJson } from './terminal.js';

const FIELDS = ['commitment', 'secret', 'salt', 'draws'] as const;
const MOST_BYTES = 1_000_000;
const MOST_DRAWS = 1_000_000;
const MOST_SEATS = 1000;
/** Every draw hashes the salt, so it is their product that takes the time. */
const MOST_HASHED = 100_000_000;

type Fields = Readonly<Record<string, unknown>>;
type VerifyFlags = Readonly<
  Partial<Record<(typeof FIELDS)[number] | 'sides' | 'seats', string>> & { json?: true }
>;

interface Proof {
  readonly commitment: string;
  readonly secret: string;
  readonly salt: string;
  readonly draws: number;
}

async function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Mistake(`It is larger than ${MOST_BYTES} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A proof's JSON, or that of a chat's result, which holds one. */
async function readFields(file: string): Promise<Fields> {
  try {
    const text = decode(file === '-' ? await readInput() : readBytes(file, MOST_BYTES));
    const data: unknown = JSON.parse(text);
    if (!isRecord(data)) throw new SyntaxError();
    return isRecord(data.proof) ? data.proof : data;
  } catch (error) {
    const why = error instanceof SyntaxError ? 'It is not a JSON object.' : reason(error);
    throw new Mistake(`Cannot read a proof from ${file === '-' ? 'the input' : file}: ${why}`);
  }
}

async function readProof(file: string | undefined, flags: VerifyFlags): Promise<Proof> {
  const isPiped = !process.stdin.isTTY && FIELDS.every((field) => flags[field] === undefined);
  const source = file ?? (isPiped ? '-' : undefined);
  const fields: Fields = { ...(source === undefined ? {} : await readFields(source)), ...flags };
  const missing = FIELDS.filter((field) => fields[field] === undefined);
  if (missing.length > 0) {
    const names = missing.map((field) => `--${field}`).join(', ');
    throw new Mistake(`The proof lacks ${names}. Give each as a flag, or in a JSON file.`);
  }
  const { commitment: hash, secret, salt, draws } = fields;
  if (typeof hash !== 'string' || !/^[\da-f]{64}$/i.test(hash.trim()))
    throw mustBe('The commitment', '64 hex digits', hash);
  if (typeof salt !== 'string') throw mustBe('The salt', 'a text', salt);
  const most = Math.min(MOST_DRAWS, Math.floor(MOST_HASHED / salt.length));
  return {
    commitment: hash.trim().toLowerCase(),
    secret: secret as string,
    salt,
    draws: whole('The draws', typeof draws === 'string' ? readNumber(draws) : draws, 0, most),
  };
}

function drawsUsed(rng: Rng): number {
  return (saveRng(rng) as { draws: number }).draws;
}

/** `seating` has, for each seat, the place of its player in the order of joining. */
function redraw(
  { secret, salt, draws }: Proof,
  sides: number,
  seats: number,
): { seating: number[]; faces: number[] } {
  const seating = Array.from({ length: seats }, (_, i) => i + 1);
  let rng = drawOrder(seating, fairFrom(secret, salt, 0));
  if (drawsUsed(rng) > draws)
    throw new Mistake(`Seating ${seats} players takes more draws than the proof's ${draws}.`);
  const faces: number[] = [];
  for (;;) {
    const [face, next] = rng.roll(sides);
    if (drawsUsed(next) > draws) return { seating, faces };
    faces.push(face);
    rng = next;
  }
}

async function verify(file: string | undefined, flags: VerifyFlags): Promise<void> {
  const sides = whole('--sides', readNumber(flags.sides ?? '6'), 1, 2 ** 32);
  const seats =
    flags.seats === undefined ? 0 : whole('--seats', readNumber(flags.seats), 1, MOST_SEATS);
  const proof = await readProof(file, flags);
  const hash = commitment(proof.secret);
  if (hash !== proof.commitment) {
    if (flags.json) sayJson({ valid: false });
    throw new Mistake(`The secret does not match the commitment: its SHA-256 is ${hash}.`);
  }

  const { seating, faces } = redraw(proof, sides, seats);
  if (flags.json) {
    sayJson({ valid: true, sides, ...(seats > 0 && { seating }), faces });
    return;
  }
  // Quoted, because a stray space in it changes every face.
  say('The secret matches the commitment.', `Salt: ${oneLine(JSON.stringify(proof.salt))}`);
  if (seats > 0) say(`Seating, with players numbered as they joined: ${seating.join(' ')}`);
  say(
    `Faces of a ${sides}-sided die: ${faces.join(' ') || 'none'}`,
    'Now compare the commitment, the salt and the faces with what you saw in the game.',
  );
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('check the proof of a game with fair dice, and list its faces')
    .argument('[file]', 'the proof as JSON; or pipe it in, or use the next four flags')
    .option('--commitment <hex>', 'the hash that was shown before the game')
    .option('--secret <text>', 'the secret that was shown after it')
    .option('--salt <text>', "the players' words; --salt= if there were none")
    .option('--draws <number>', 'how many draws the game used')
    .option('--sides <number>', 'the sides of each die (default: 6)')
    .option('--seats <number>', 'how many players were seated by a draw first, as in the race')
    .addOption(AS_JSON)
    .action(verify);
}

import { isList } from '../../../core/json.js';
import { everyThrow, firstNumber, type Effect } from '../rules/house.js';
import { sidesOf, type ThrowTable } from '../rules/table.js';

/** The throws of one row that have the same effect. */
export interface Group {
  readonly effect: Effect;
  readonly chance: number;
  /** One of them, as `play` takes it. */
  readonly faces: readonly number[];
}

type GroupsByRow = readonly (readonly Group[])[];

const known = /* @__PURE__ */ new WeakMap<object, GroupsByRow>();

function groupRow({ dice }: ThrowTable, row: readonly Effect[]): Group[] {
  const groups = new Map<string | number, { effect: Effect; ways: number; faces: number[] }>();
  everyThrow(dice).forEach((faces, i) => {
    const effect = row[i]!;
    const key = typeof effect === 'object' ? `${effect.points} to row 1` : effect;
    const group = groups.get(key) ?? { effect, ways: 0, faces };
    group.ways += dice.reduce<number>(
      (n, die, d) => n * (isList(die) ? die[faces[d]! - 1]! : 1),
      1,
    );
    groups.set(key, group);
  });
  const allWays = dice.reduce<number>((n, die) => n * sidesOf(die), 1);
  return Array.from(groups.values(), ({ effect, ways, faces }) => ({
    effect,
    chance: ways / allWays,
    faces: faces.map((face, d) => firstNumber(dice[d]!, face)),
  }));
}

/** The groups of each row. They are remembered, since a table may have 50,000 throws. */
export function groupsOf(table: ThrowTable): GroupsByRow {
  const first = table.rows[0]!;
  let groups = known.get(first);
  if (!groups) known.set(first, (groups = table.rows.map((row) => groupRow(table, row))));
  return groups;
}

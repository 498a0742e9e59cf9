// A finished game set against best play, as plain data for the page.

import { applyMove, createGame, rewind, type Game, type PigRules } from 'roll-or-hold';
import { review, type Analysis, type MoveReview } from 'roll-or-hold/lab';

/** Why a game has no review. */
export type NoReview = 'tooLarge' | 'noSolver' | 'hiddenDice';

export interface Review {
  /** Whether the values are mean final scores, and not chances of winning. */
  readonly hasPayoffs: boolean;
  /** Each seat's value before the first move. */
  readonly start: readonly number[];
  readonly moves: readonly {
    readonly seat: number;
    readonly action: unknown;
    readonly hadChoice: boolean;
    readonly best: unknown;
    readonly cost: number;
    readonly after: readonly number[];
  }[];
}

type Judged = Omit<MoveReview, 'winChances' | 'winChancesAfter'>;

/** Reviews each seat of a game of rounds as the solitaire that it played. */
function reviewApart(game: Game, analysis: Analysis): Judged[] {
  const moves = Array.from({ length: game.moveCount }, (_, i) => rewind(game, i + 1).lastMove!);
  const solitaires = game.players.map((name, seat) => {
    let alone = createGame(game.rules, { players: [name] });
    for (const move of moves)
      if (move.seat === seat) alone = applyMove(alone, { ...move, seat: 0 });
    return [...review(alone, analysis)];
  });
  let valuesAfter = game.players.map(() => analysis.values()[0]);
  return moves.map((move) => {
    const own = solitaires[move.seat].shift()!;
    const values = valuesAfter;
    valuesAfter = values.with(move.seat, own.valuesAfter[0]);
    return { ...own, move, values, valuesAfter };
  });
}

function judge(game: Game, analysis: Analysis | undefined): readonly Judged[] {
  if (analysis?.seats === game.players.length) return review(game, analysis);
  if (analysis) return reviewApart(game, analysis);
  return review(game as Game<PigRules>).map((each) => ({
    ...each,
    values: each.winChances,
    valuesAfter: each.winChancesAfter,
  }));
}

/** Only Pig can be reviewed without an analysis. */
export function reviewGame(game: Game, analysis: Analysis | undefined): Review {
  const judged = judge(game, analysis);
  return {
    hasPayoffs: analysis?.hasPayoffs ?? false,
    start: judged[0].values,
    moves: judged.map(({ move, state, best, cost, valuesAfter }) => ({
      seat: move.seat,
      action: move.type === 'played' ? move.action : best,
      hadChoice: game.rules.actions(state).length > 1,
      best,
      cost,
      after: valuesAfter,
    })),
  };
}

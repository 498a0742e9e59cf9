// The page's own words. All that is said of a game comes from its kit.

/** English is the library's default. */
export const language = {};

export type PageWords = typeof words;

const ORDINALS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const words = {
  language: 'Language',
  newGame: 'New game',
  theRules: 'The rules',
  manual: 'The roll-or-hold manual',
  notStored: 'This browser will not store the game, so a reload may lose it.',
  damaged: 'A stored game is damaged, or its rules have changed, and it cannot be opened.',
  notOffered: (game: string) =>
    `The stored game, ${game}, cannot be opened, since this page does not have it.`,
  fault: 'The game went wrong.',
  notLoaded: 'Part of this page could not be loaded. Check your connection, and reload.',

  // The form
  game: 'Choose a game',
  players: 'Players',
  player: (place: number) => `Player ${place}`,
  playedBy: (place: number) => `Who plays seat ${place}`,
  person: 'Person',
  addPlayer: 'Add a player',
  remove: (what: string) => `Remove ${what}`,
  options: 'Options',
  start: 'Start',
  needsName: 'Each player needs a name.',
  longName: (most: number) => `A name may have up to ${most} letters.`,
  neverWins: (name: string) => `${name} could never reach the target.`,
  backToGame: 'Back to the game',
  backToResult: 'Back to the result',
  yourGames: 'Your games',
  resume: 'Resume',
  result: 'Result',
  forget: 'Remove this game for good?',

  // Play
  die: (face: string) => `A die showing ${face}`,
  thisTurn: 'this turn',
  playing: (name: string) => `${name} is playing…`,
  rank: (rank: number) =>
    `${rank}${ORDINALS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`,
  cannotKeep: 'These dice cannot be kept together.',
  tapDice: 'Pick dice',
  tapSheet: 'Choose a box',
  stuck: 'cannot finish',
  hint: 'Hint',
  look: (name: string) => `Show ${name}'s dice`,
  yourDice: 'Your dice',
  cover: 'Hide',
  less: 'Less',
  more: 'More',
  lastRound: 'The last round',
  keys: 'Keys:',
  keysPick: 'Pick',
  solving: 'Solving the game',
  outcomes: {
    solved: 'Solved for perfect play',
    solvedForHints: 'Solved for perfect hints',
    solvedAlone: 'Solved for the best score',
    tooLarge: 'Too large to solve exactly',
    noSolver: '',
  },

  // The result
  wins: (name: string) => `${name} wins.`,
  again: 'Play again',
  reviewing: 'Going over the game…',
  tooLarge: 'This game is too large to solve, so it has no review.',
  noSolver: 'The solver could not run, so this game has no review.',
  hiddenDice: 'A game with hidden dice has no review.',
  chances: 'The chance of winning',
  prospects: 'The score to expect',
  sureToWin: (name: string) => `${name} sure to win`,
  moves: (count: number) => `${count} moves, left to right.`,
  evenLine: 'The dashed line is an even game.',
  range: (name: string, low: string, high: string) => `${name}: from ${low} to ${high}.`,
  mistakes: 'The costliest mistakes',
  noMistakes: 'none.',
  betterChance: (played: string, best: string, cost: string) =>
    `“${played}”, where “${best}” wins ${cost} more of the games.`,
  betterScore: (played: string, best: string, cost: string) =>
    `“${played}”, where “${best}” scores ${cost} more on average.`,
};

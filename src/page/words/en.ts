// The page's own words. All that is said of a game comes from its kit.

/** English is the library's default. */
export const language = {};

export type Words = typeof words;

export const words = {
  games: {
    pig: 'Pig',
    hog: 'Hog',
    farkle: 'Farkle',
    race: 'The Game of Dice',
    'shut-the-box': 'Shut the Box',
    'five-dice': 'Five dice',
  } as Partial<Record<string, string>>,
  language: 'Language',
  newGame: 'New game',
  theRules: 'The rules',
  manual: 'The roll-or-hold manual',
  patience: 'Stop tapping for a moment to go on.',
  notStored: 'This browser will not store the game, so a reload may lose it.',
  damaged: 'The stored game is damaged and cannot be opened. Start a new one below.',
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
  lastResult: 'Last result',
  forget: 'Remove this game for good?',

  // Play
  die: (face: string) => `A die showing ${face}`,
  thisTurn: 'this turn',
  rollsLeft: (count: number) => `Rolls left: ${count}`,
  tapDice: 'Pick dice',
  tapSheet: 'Choose a box',
  stuck: 'cannot finish',
  hint: 'Hint',
  keys: 'Keys:',
  keysPick: 'Pick',
  solving: 'Solving the game',
  solved: 'Solved for perfect play',

  // The result
  wins: (name: string) => `${name} wins.`,
  again: 'Play again',
  reviewing: 'Going over the game…',
  tooLarge: 'This game is too large to solve, so it has no review.',
  noSolver: 'The solver could not run, so this game has no review.',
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

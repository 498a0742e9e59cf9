// What a report says: for each question, a sentence and a chart. All text here is still plain.

import { optionWord } from '../../kit/options.js';
import { oneLine } from '../../kit/safe-text.js';
import { Measuring } from '../../lab/simulate/measure.js';
import { settingText } from '../experiments/sweep.js';
import { percent } from '../figures.js';
import { barChart, distinct, gridChart, histograms, lineChart } from './charts.js';
import type { Point, Unit } from './charts.js';
import type { Findings } from './findings.js';
import { isUneven, LEAST_GAMES } from './race.js';
import type { Figure } from './subject.js';

export interface Chart {
  readonly svg: string;
  readonly caption?: string;
  /** The names of its colours, in order. */
  readonly legend?: readonly string[];
}

export interface Section {
  readonly title: string;
  readonly sentence: string;
  readonly charts: readonly Chart[];
  /** Whether the figures are exact or simulated. */
  readonly method: string;
  /** Each figure by its name. */
  readonly figures: readonly (readonly [name: string, text: string])[];
}

/** A question that has some figures for each setting. */
interface Topic {
  readonly title: string;
  readonly unit: Unit;
  readonly figures: (findings: Findings) => ReadonlyMap<string, Figure>;
  /** The answer for one setting. */
  readonly sentence: (findings: Findings) => string;
  /** For a single setting. By default it has a bar for each figure. */
  readonly charts?: (findings: Findings) => Chart[];
  readonly note?: string;
}

const count = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 1000 ? 1 : 0 });
const list = (parts: readonly string[]): string => new Intl.ListFormat('en').format(parts);
const seatName = (seat: number): string => `Player ${seat + 1}`;

const CHANCE: Unit = {
  label: 'Chance of winning',
  text: (value) => (value > 0 && value < 0.0005 ? '<0.1%' : percent(value)),
  isChance: true,
};
const resultUnit = ({ result }: Findings): Unit =>
  result.payoffs ? { label: 'Average result', text: count } : CHANCE;

function figureText({ text }: Unit, { value, interval }: Figure): string {
  return text(value) + (interval ? ` (${text(interval[0])} to ${text(interval[1])})` : '');
}

function meanFigure(values: readonly number[]): Figure {
  const measuring = new Measuring();
  for (const value of values) measuring.add(value);
  const { mean, interval } = measuring.result();
  return { value: mean, interval };
}

function spreadText(values: readonly number[]): string {
  const sorted = Float64Array.from(values).sort();
  const [low, high] = [0.1, 0.9].map((share) => count(sorted[Math.floor(share * values.length)]!));
  return `8 times in 10 it is ${low === high ? low! : `from ${low!} to ${high!}`}`;
}

const bySeat = (figures: readonly Figure[]): Map<string, Figure> =>
  new Map(figures.map((figure, seat) => [seatName(seat), figure]));

function seatTopic(unit: Unit): Topic {
  return {
    title: 'How much does the seat matter?',
    unit,
    figures: (findings) => bySeat(findings.bySeat),
    sentence({ bySeat: seats, isSolved }) {
      const [first, last] = [seats[0]!.value, seats.at(-1)!.value];
      const results = list(
        seats.map((figure, seat) => `${figureText(unit, figure)} for ${seatName(seat)}`),
      );
      const verdict = isUneven(seats)
        ? `Going ${first > last ? 'first' : 'last'} helps`
        : `Going first ${isSolved ? 'is no better than going last' : 'made no clear difference'}`;
      const unwon = unit.isChance ? seats.reduce((rest, { value }) => rest - value, 1) : 0;
      const nobody = unwon > 0.0005 ? ` Nobody wins ${percent(unwon)} of games.` : '';
      return `${verdict}: the ${unit.label.toLowerCase()} is ${results}.${nobody}`;
    },
  };
}

const HEAD_START: Topic = {
  title: 'What head start evens it?',
  unit: { label: 'Starting score', text: count },
  figures: ({ headStart, bySeat: seats, start }) =>
    bySeat(seats.map((_, seat) => ({ value: (headStart?.scores ?? start ?? [])[seat] ?? 0 }))),
  sentence({ headStart, bySeat: seats, isSolved }) {
    if (!headStart) {
      if (isUneven(seats)) return 'None was found that makes it more even.';
      return isSolved
        ? 'None is needed.'
        : 'These games show no clear lead to even out. More games might.';
    }
    const starts = headStart.scores.flatMap((score, seat) =>
      score === 0 ? [] : `${seatName(seat)} on ${count(score)}`,
    );
    const chances = headStart.chances.map((chance) => figureText(CHANCE, chance));
    return `Start ${list(starts)}, and the chances become ${list(chances)}.`;
  },
  charts({ headStart, bySeat: seats }) {
    if (!headStart) return [];
    const rows = { 'As it is': seats, 'With the head start': headStart.chances };
    const points = Object.entries(rows).flatMap(([group, chances]) =>
      chances.map((chance, seat) => ({ ...chance, group, series: seatName(seat) })),
    );
    return [{ svg: barChart(points, CHANCE), legend: seats.map((_, seat) => seatName(seat)) }];
  },
};

function lengthTopic(seats: number): Topic {
  const [label, what] =
    seats > 1 ? ['Turns', "turns, counting every player's"] : ['Moves', 'moves'];
  return {
    title: 'How long does a game take?',
    unit: { label: `${label} in a game`, text: count },
    figures: ({ lengths }) => new Map(lengths.length > 0 ? [['Average', meanFigure(lengths)]] : []),
    sentence({ lengths, result: { unfinished, games, run } }) {
      const stopped = `${percent(unfinished / games)} of games had not ended after ${count(run.maxMoves)} moves.`;
      if (lengths.length === 0) return stopped;
      const usual = `On average a game takes ${count(meanFigure(lengths).value)} ${what}, and ${spreadText(lengths)}.`;
      return unfinished > 0 ? `${usual} Besides those, ${stopped}` : usual;
    },
    charts: ({ lengths }) => histograms([lengths], `${label} in a game`).map((svg) => ({ svg })),
  };
}

const SCORES: Topic = {
  title: 'What are the final scores?',
  unit: { label: 'Average final score', text: count },
  figures: ({ scores }) => new Map(Array.from(scores, ([whose, all]) => [whose, meanFigure(all)])),
  sentence: ({ scores }) =>
    Array.from(scores, ([whose, all]) => {
      const owner = whose === 'Others' ? "Another player's" : `The ${whose.toLowerCase()}'s`;
      return `${owner} score averages ${count(meanFigure(all).value)}, and ${spreadText(all)}.`;
    }).join(' ') ||
    'There are none to show. A game gives them by its payoffs, or by the score of its kit.',
  charts: ({ scores }) =>
    histograms([...scores.values()], 'Final score').map((svg, i) => ({
      svg,
      ...(scores.size > 1 && { caption: [...scores.keys()][i]! }),
    })),
};

function skillTopic(unit: Unit, seats: number): Topic {
  return {
    title: 'What is skill worth?',
    unit,
    figures: ({ skill }) => skill,
    sentence({ skill, bestName }) {
      if (skill.size === 0) return 'Nothing: no player ever had a choice to make.';
      const results = Array.from(
        skill,
        ([name, figure]) => `${figureText(unit, figure)} for ${name} play`,
      );
      const against =
        seats > 1 ? `Against ${bestName === 'perfect' ? 'the best' : bestName} play, the` : 'The';
      return `${against} ${unit.label.toLowerCase()} is ${list(results)}.`;
    },
    note:
      "Random play picks any legal move, and the levels are the game's computer players." +
      (seats > 1
        ? ' Each takes every seat in turn. Where its figure is exact, its rivals know how it plays, and make the most of that.'
        : ''),
  };
}

function methodText(points: readonly (Point & { name: string; isExact: boolean })[]): string {
  const intervals = 'with 95% intervals, which show how far luck may have moved a figure';
  const exact = points.filter(({ isExact }) => isExact);
  if (exact.length === points.length) return 'Exact.';
  if (exact.length === 0) return `Simulated, ${intervals}.`;
  // A series that is simulated at every setting is named once.
  const simulated = points
    .filter(({ isExact }) => !isExact)
    .map(({ series, name }) => (exact.some((point) => point.series === series) ? name : series));
  return `Simulated for ${list(distinct(simulated))}, ${intervals}. The rest is exact.`;
}

/** Such as "From target 7 to target 13, Player 1 goes from 58.0% to 56.6%". */
function trendText(
  points: readonly Point[],
  { label, text }: Unit,
  all: readonly Findings[],
): string {
  const trends = distinct(points.map(({ series }) => series)).map((name) => {
    const own = points.filter(({ series }) => series === name);
    const whose =
      name === 'Average'
        ? 'on average'
        : `for ${name.replace(/^(Winner|Loser|Others)$/, (word) => `the ${word.toLowerCase()}`)}`;
    const [start, end] = [text(own[0]!.value), text(own.at(-1)!.value)];
    return `${start === end ? `${start} at both` : `from ${start} to ${end}`} ${whose}`;
  });
  const [from, to] = [all[0]!, all.at(-1)!].map(({ swept }) => settingText(swept));
  return `${label}, going from ${from!} to ${to!}: ${list(trends)}.`;
}

function sectionOf(topic: Topic, all: readonly Findings[]): Section {
  const { title, unit, note } = topic;
  const first = all[0]!;
  const isSweep = all.length > 1;
  const points = all.flatMap((findings) =>
    Array.from(topic.figures(findings), ([series, figure]) => ({
      ...figure,
      series,
      group: oneLine(Object.values(findings.swept).join(', ')),
      name: isSweep ? `${series} at ${settingText(findings.swept)}` : series,
      isExact: topic === HEAD_START ? findings.isSolved : !figure.interval,
    })),
  );
  function charts(): Chart[] {
    if (points.length === 0) return [];
    if (isSweep) {
      const option = Object.keys(first.swept).map(optionWord).join(', ');
      const legend = distinct(points.map(({ series }) => series));
      return [{ svg: lineChart(points, unit, option), legend }];
    }
    if (topic.charts) return topic.charts(first);
    const bars = points.map((point) => ({ ...point, group: point.series, series: '' }));
    return [{ svg: barChart(bars, unit) }];
  }
  return {
    title,
    sentence: isSweep && points.length > 0 ? trendText(points, unit, all) : topic.sentence(first),
    charts: charts(),
    method: points.length > 0 ? `${methodText(points)} ${note ?? ''}` : '',
    figures: points.map((point) => [point.name, figureText(unit, point)]),
  };
}

function gridSection(all: readonly Findings[]): Section {
  const drawn = all.filter(({ grid }) => grid?.cells.length);
  const simulated = `Simulated, with 95% intervals. A square that fewer than ${LEAST_GAMES} games passed through is left out.`;
  const isExact = all.every(({ isSolved }) => isSolved);
  return {
    title: 'Who is ahead, at any score?',
    sentence:
      drawn.length > 0
        ? "Each square is Player 1's chance of winning, in per cent, as their turn starts. Blue is good for them, and orange is bad."
        : 'Too few games were played to tell.',
    charts: drawn.map(({ grid, swept, isSolved }) => ({
      svg: gridChart(grid!),
      ...(all.length > 1 && {
        caption: `${settingText(swept)} (${isSolved ? 'exact' : 'simulated'})`,
      }),
    })),
    method: isExact ? 'Exact.' : simulated,
    figures: [],
  };
}

export function sectionsOf(all: readonly Findings[]): Section[] {
  const seats = all[0]!.bySeat.length;
  const unit = resultUnit(all[0]!);
  const topics = [
    seats > 1 && seatTopic(unit),
    all.every(({ start }) => start) && HEAD_START,
    lengthTopic(seats),
    SCORES,
    skillTopic(unit, seats),
  ];
  return [
    ...topics.flatMap((topic) => (topic ? sectionOf(topic, all) : [])),
    ...(all.some(({ grid }) => grid) ? [gridSection(all)] : []),
  ];
}

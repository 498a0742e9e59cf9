// Any game, drawn from its view. Nothing here knows which game it is.

import { useEffect, useState, type ReactNode } from 'react';
import type { Presenter, ViewChoice } from 'roll-or-hold/kit';
import type { Board as Shown } from './protocol.js';
import type { Send } from './use-table.js';

interface Props extends Shown {
  readonly ui: Presenter;
  readonly log: readonly string[];
  readonly dueAt: number | undefined;
  readonly send: Send;
}

const HURRY_SECONDS = 10;
/** Past this many choices, the first few get buttons and the rest go in a list. */
const MOST_BUTTONS = 15;
const FIRST_FEW = 6;

function Clock({ dueAt, isYours }: { dueAt: number; isYours: boolean }): ReactNode {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((dueAt - now) / 1000));
  const isWarning = isYours && seconds <= HURRY_SECONDS;
  return (
    <p className={isWarning ? 'hurry' : ''}>
      <span role="timer">{seconds > 0 ? `${seconds} s left.` : 'Out of time.'}</span>{' '}
      <span aria-live="assertive">{isWarning && 'Move, or it is played for you.'}</span>
    </p>
  );
}

/** The dice, and for the player to move, the choices. Dice to keep are tapped, not listed. */
function Choices({ ui, view, seat, revision, send }: Props): ReactNode {
  const [tapped, setTapped] = useState({ revision, places: [] as number[] });
  const places = tapped.revision === revision ? tapped.places : [];
  const toggled = (i: number): number[] =>
    places.includes(i) ? places.filter((place) => place !== i) : [...places, i];
  const choices = view.turn === seat ? view.choices : [];
  const picked = ui.pick(view, places);
  const canTap = choices.some(({ dice }) => dice);
  const [listed, setListed] = useState({ revision, place: 0 });
  const plain = choices.filter(({ dice }) => !dice);
  const others = plain.length > MOST_BUTTONS ? plain.splice(FIRST_FEW) : [];
  const place = listed.revision === revision ? listed.place : 0;
  const button = ({ action, label, detail }: ViewChoice): ReactNode => (
    <button key={label} onClick={() => send({ type: 'move', action, revision })}>
      {label} <small>{detail}</small>
    </button>
  );
  return (
    <>
      <div className="row" role="group" aria-label="Dice">
        {view.dice.map(({ face, text, colour, kept }, i) => (
          <button
            key={i}
            className="die"
            style={{ borderColor: colour }}
            disabled={!canTap || kept}
            aria-pressed={kept ?? places.includes(i)}
            onClick={() => setTapped({ revision, places: toggled(i) })}
          >
            {text ?? face}
          </button>
        ))}
      </div>
      <div className="row" role="group" aria-label="Choices">
        {canTap && <p>Tap the dice to keep. {picked && button(picked)}</p>}
        {plain.map(button)}
        {others.length > 0 && (
          <p>
            <select
              aria-label="Other choices"
              value={place}
              onChange={({ target }) => setListed({ revision, place: target.selectedIndex })}
            >
              {others.map(({ label }, i) => (
                <option key={i} value={i}>
                  {label}
                </option>
              ))}
            </select>
            {button(others[place])}
          </p>
        )}
      </div>
    </>
  );
}

export function Board(props: Props): ReactNode {
  const { view, seat: you, log, dueAt } = props;
  const bySeat = view.ranks.toSorted((a, b) => a.seat - b.seat);
  return (
    <>
      <h1>{view.title}</h1>
      {you === null && <p>You are watching.</p>}
      <table aria-label="Scores">
        <tbody>
          {view.ranks.map(({ seat, rank, name, status, score }) => (
            <tr key={seat} aria-current={seat === view.turn}>
              <th>
                {rank}. {name} {seat === you && '(you)'} <small>{status}</small>
              </th>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h2 role="status">{view.ending?.text ?? view.prompt}</h2>
      <Choices {...props} />
      {dueAt !== undefined && view.turn !== null && (
        <Clock key={dueAt} dueAt={dueAt} isYours={view.turn === you} />
      )}
      <p className="lines">{view.board.join('\n')}</p>
      <p aria-live="polite">
        <b>{log[0]}</b>
      </p>
      <p className="lines">{log.slice(1).join('\n')}</p>
      <table aria-label="Score sheet" hidden={view.sheet.length === 0}>
        <tbody>
          {[{ label: '', points: bySeat.map(({ name }) => name) }, ...view.sheet].map((row) => (
            <tr key={row.label}>
              <th>{row.label}</th>
              {row.points.map((points, seat) => (
                <td key={seat}>{points}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <details>
        <summary>Rules</summary>
        <p className="lines">{view.explain.join('\n')}</p>
      </details>
    </>
  );
}

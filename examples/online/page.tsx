// The page: choose a game, wait for the others, and play.

import { useState, type MouseEvent, type ReactNode, type SubmitEvent } from 'react';
import { createRoot } from 'react-dom/client';
import { Board } from './board.js';
import { GAMES } from './games.js';
import type { Snapshot } from './protocol.js';
import { key, linkedId, useTable, type Send } from './use-table.js';

function submitted(event: SubmitEvent<HTMLFormElement>): Record<string, string> {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
}

const yourName = (
  <label>
    Your name <input name="your-name" required maxLength={30} pattern=".*\S.*" />
  </label>
);

function NewTable(props: { kind: string; choose: (kind: string) => void; send: Send }): ReactNode {
  const { kind, choose, send } = props;
  function open(event: SubmitEvent<HTMLFormElement>): void {
    const { 'your-name': name, ...options } = submitted(event);
    send({ type: 'open', key, name, kind, options });
  }
  // An option that is left empty is the rules' to choose, since its default may follow another's.
  const fields = GAMES[kind].options.map(({ key, label, choices, default: usual }) => (
    <label key={key}>
      {label}
      {choices.length === 0 ? (
        <input name={key} placeholder={String(usual)} maxLength={60} />
      ) : (
        <select name={key}>
          <option value="">{choices.find(({ value }) => value === usual)?.label}</option>
          {choices
            .filter(({ value }) => value !== usual)
            .map(({ value, label }) => (
              <option key={label} value={String(value)}>
                {label}
              </option>
            ))}
        </select>
      )}
    </label>
  ));
  return (
    <form onSubmit={open}>
      <h1>Play with a friend</h1>
      {yourName}
      <label>
        Game
        <select value={kind} onChange={({ target }) => choose(target.value)}>
          {Object.entries(GAMES).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <details key={kind} hidden={fields.length === 0}>
        <summary>Options</summary>
        {fields}
      </details>
      <button>Open a table</button>
    </form>
  );
}

function Lobby({ table, send }: { table: Snapshot; send: Send }): ReactNode {
  const ui = GAMES[table.kind];
  const isShort = table.names.length < ui.rules(table.options).seats.min;
  return (
    <>
      <h1>{ui.name}</h1>
      <label>
        Send this link to players and watchers
        <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
      </label>
      <ol aria-label="Players">
        {table.names.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi> {name === table.you && '(you)'}
          </li>
        ))}
      </ol>
      {table.you === null ? (
        <form onSubmit={(event) => send({ type: 'join', name: submitted(event)['your-name'] })}>
          {yourName}
          <button>Join</button>
        </form>
      ) : (
        <button disabled={isShort} onClick={() => send({ type: 'start' })}>
          {isShort ? 'Waiting for players…' : 'Start'}
        </button>
      )}
    </>
  );
}

function Page(): ReactNode {
  const { isOnline, table, board, log, dueAt, refused, isLive, send } = useTable();
  const [kind, choose] = useState('pig');
  const ui = GAMES[table?.kind ?? kind];
  function guard(event: MouseEvent): void {
    if (isLive || !(event.target as Element).closest('button, a')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return (
    <main onClickCapture={guard}>
      <p role="alert">{isOnline ? refused && ui.refusal(refused.error) : 'Connecting…'}</p>
      <fieldset disabled={!isOnline} aria-disabled={!isLive} data-revision={board?.revision}>
        {!table && !linkedId() && <NewTable kind={kind} choose={choose} send={send} />}
        {table && !board && <Lobby table={table} send={send} />}
        {board && <Board ui={ui} {...board} log={log} dueAt={dueAt} send={send} />}
      </fieldset>
      {linkedId() && (
        <a href="." aria-disabled={!isLive}>
          New table
        </a>
      )}
    </main>
  );
}

createRoot(document.querySelector('#page')!).render(<Page />);

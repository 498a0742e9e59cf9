// The page's end of the protocol: a socket that reconnects, and what the server last showed.

import { useEffect, useReducer, useRef } from 'react';
import { MOVES_SHOWN } from './games.js';
import type { Board, Reply, Request, Snapshot } from './protocol.js';
import { useLive } from './use-live.js';

export type Send = (request: Request) => void;

interface Seen {
  readonly isOnline: boolean;
  readonly table?: Snapshot;
  readonly board?: Board | null;
  /** The latest moves in words, the newest first. */
  readonly log: readonly string[];
  readonly refused?: { readonly error: unknown } | undefined;
  /** When the next move is due, by this browser's clock. */
  readonly dueAt?: number | undefined;
}

/** What the page has been through, which decides whether its controls are live. */
interface Followed extends Seen {
  readonly changes: number;
  /** A request has yet to be answered. */
  readonly isWaiting: boolean;
  readonly isSurprise: boolean;
}

type Heard = Reply | { type: 'socket'; isOnline: boolean } | { type: 'sent' };

const RETRY_MS = 1000;

function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Where storage is blocked or full, a seat lasts for this visit. */
function keptKey(): string {
  try {
    const kept = localStorage.getItem('online-key') ?? newKey();
    localStorage.setItem('online-key', kept);
    return kept;
  } catch {
    return newKey();
  }
}

export const key = keptKey();

export const linkedId = (): string | null => new URLSearchParams(location.search).get('table');

const timed = (board: Board | null): Pick<Seen, 'board' | 'dueAt'> => ({
  board,
  dueAt: typeof board?.leftMs === 'number' ? performance.now() + board.leftMs : undefined,
});

function see(seen: Seen, heard: Heard): Seen {
  switch (heard.type) {
    case 'sent':
      return seen;
    case 'socket':
      return { ...seen, isOnline: heard.isOnline };
    case 'refused':
      return { ...seen, refused: heard };
    case 'table':
      return { isOnline: true, table: heard, log: heard.log, ...timed(heard.board) };
    case 'moved': {
      const log = [heard.line, ...seen.log].slice(0, MOVES_SHOWN);
      return { ...seen, log, refused: undefined, ...timed(heard.board) };
    }
  }
}

const follow = (before: Followed, heard: Heard): Followed => ({
  ...see(before, heard),
  changes: before.changes + 1,
  isWaiting: heard.type === 'sent',
  isSurprise: !before.isWaiting && heard.type !== 'socket',
});

const START = { isOnline: false, log: [], changes: 0, isWaiting: false, isSurprise: false };

export function useTable(): Seen & { readonly isLive: boolean; readonly send: Send } {
  const [seen, hear] = useReducer(follow, START);
  const isLive = useLive(seen.changes, seen.isSurprise) && !seen.isWaiting;
  const socket = useRef<WebSocket>(null);
  const send: Send = (request) => {
    socket.current?.send(JSON.stringify(request));
    hear({ type: 'sent' });
  };

  useEffect(() => {
    let isWanted = true;
    async function connect(): Promise<void> {
      // If the server is down, the socket fails too, and that tries again.
      const pass = await fetch('pass')
        .then((response) => response.text())
        .catch(() => '');
      if (!isWanted) return;
      const url = new URL(`./?${new URLSearchParams({ pass }).toString()}`, location.href);
      const ws = new WebSocket(url.href.replace('http', 'ws'));
      socket.current = ws;
      ws.onopen = () => {
        hear({ type: 'socket', isOnline: true });
        const id = linkedId();
        if (id) send({ type: 'watch', key, id });
      };
      ws.onmessage = ({ data }: MessageEvent<string>) => {
        const reply = JSON.parse(data) as Reply;
        if (reply.type === 'table') history.replaceState(null, '', `?table=${reply.id}`);
        hear(reply);
      };
      ws.onclose = () => {
        hear({ type: 'socket', isOnline: false });
        setTimeout(() => void connect(), RETRY_MS);
      };
    }
    void connect();
    return () => {
      isWanted = false;
      socket.current?.close();
    };
  }, []);

  return { ...seen, isLive, send };
}

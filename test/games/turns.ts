// Laws of the games that end their turns as Pig does.

export const turnLaws = {
  'ranks are 1 to n, with leavers last and the latest highest': ({ rules, after }) => {
    const ranks = rules.ranks(after);
    return (
      ranks.toSorted((a, b) => a - b).every((rank, i) => rank === i + 1) &&
      after.left.every((seat, i) => ranks[seat] === ranks.length - i)
    );
  },
  'a win is announced once': ({ after, events }) =>
    events.filter(({ type }) => type === 'won').length === Number(after.winner !== null),
  'the turn passes to the next seat that has not left': ({ before, after, events: [event] }) => {
    const stays = ['rolled', 'kept'].includes(event.type) || event.seat !== before.turn;
    const next = after.scores
      .map((_, i) => (before.turn + 1 + i) % after.scores.length)
      .find((seat) => !after.left.includes(seat));
    return after.turn === null || after.turn === (stays ? before.turn : next);
  },
  'a winner leads with the target, or is the last one left': ({ rules, after }) => {
    const { winner, scores, left } = after;
    const others = scores.filter((_, seat) => seat !== winner && !left.includes(seat));
    return (
      winner === null ||
      others.length === 0 ||
      (scores[winner] >= rules.options.target && scores[winner] > Math.max(...others))
    );
  },
};

// Each call's `@throws` lines become one list, and the page of the codes says where each comes from.

import { CommentTag } from 'typedoc';
import { exportsOf } from './reference.js';

const text = (words) => ({ kind: 'text', text: words });
const link = (target, name) => ({ kind: 'inline-tag', tag: '@linkcode', text: name, target });

/** A `@throws` line, less the link to GameError that it may open with. */
function reasonOf({ content }) {
  const [first, ...rest] = content;
  return first.kind === 'inline-tag' && first.text.endsWith('GameError') ? rest : content;
}

/** `play`, or `Analysis.advise`, with the part of the site that describes it. */
function callOf(reflection) {
  let call = reflection;
  while (call.isSignature() || call.name === '__type') call = call.parent;
  return link(call, call.getFriendlyFullName().replace(/^[^.]*\./, ''));
}

export function listErrors(project) {
  const exports = exportsOf(project);
  const reasons = [];
  for (const reflection of Object.values(project.reflections)) {
    const tags = reflection.comment?.getTags('@throws') ?? [];
    if (tags.length === 0) continue;
    const own = tags.map(reasonOf);
    reasons.push(...own.map((reason) => ({ call: callOf(reflection), reason })));
    const list = own.flatMap((reason) => [text('\n- '), ...reason]);
    const intro = [text('A '), link(exports.get('GameError'), 'GameError'), text(':\n')];
    reflection.comment.removeTags('@throws');
    reflection.comment.blockTags.unshift(new CommentTag('@throws', [...intro, ...list]));
  }

  const codes = exports.get('GameErrorCode');
  for (const { value: code } of codes.type.types) {
    const uses = reasons.filter(({ reason }) => reason.some((part) => part.text === `\`${code}\``));
    codes.comment.summary.push(
      text(`\n\n### ${code}\n`),
      ...uses.flatMap(({ call, reason }) => [text('\n- '), call, text(': '), ...reason]),
    );
  }
}

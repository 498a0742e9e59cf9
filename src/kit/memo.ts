/** Keeps the answers of a pure function, and forgets them all once there are `most`. */
export function memo<Key, Answer>(make: (key: Key) => Answer, most = 2000): (key: Key) => Answer {
  const answers = new Map<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      if (answers.size >= most) answers.clear();
      answers.set(key, (answer = make(key)));
    }
    return answer;
  };
}

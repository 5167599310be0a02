import { describe, expect, test } from 'vitest';
import { SpeechQueue } from './speech-queue.ts';

/** A text that ends in `!` is urgent. */
function listen() {
  const heard: string[] = [];
  let ending: (() => void) | undefined;
  const queue = new SpeechQueue((text, onEnd) => {
    heard.push(text);
    ending = onEnd;
    return () => {
      heard.push('(cut)');
      ending = undefined;
    };
  });
  function hearOut() {
    for (let end = ending; end; end = ending) {
      ending = undefined;
      end();
    }
    return heard.join(' ');
  }
  const act = (...texts: string[]) => queue.add(texts.map((text) => ({ text, urgent: text.endsWith('!') })));
  return { queue, act, hearOut };
}

describe('the announcer’s queue', () => {
  test('finishes its sentence through one more action, and drops what it had not begun', () => {
    const { act, hearOut } = listen();
    act('a', 'b');
    act('c', 'd');
    expect(hearOut()).toBe('a c d');
  });

  test('cuts a sentence short once it is two actions old', () => {
    const { act, hearOut } = listen();
    for (const text of 'abc') act(text);
    expect(hearOut()).toBe('a (cut) c');
  });

  test('neither cuts nor drops an urgent line for a plain one', () => {
    const { act, hearOut } = listen();
    act('a');
    act('out!', 'unlocked!');
    for (const text of 'bcd') act(text);
    expect(hearOut()).toBe('a (cut) out! unlocked! d');
  });

  test('keeps only the latest of a flood of urgent lines', () => {
    const { act, hearOut } = listen();
    for (const text of 'abcdef') act(`${text}!`);
    expect(hearOut()).toBe('a! d! e! f!');
  });

  test('says no more once it is hushed', () => {
    const { queue, act, hearOut } = listen();
    act('a!', 'b!');
    queue.hush();
    expect(hearOut()).toBe('a! (cut)');
  });
});

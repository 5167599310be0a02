import './dock.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useArming } from '../../ui/presses.ts';
import { useSlowPrompts } from '../alerts/slow-prompts.tsx';
import type { Room } from '../room.ts';
import { offerPrompt, useRematchCall } from './prompt.tsx';
import { useSign } from './sign.tsx';

/** A prompt that has gone keeps its place for this long, so that the next does not slide under a finger. */
const GAP_MS = 3000;

/** By a name that stays the same while the prompt asks the same thing. */
export type Prompts = Record<string, ComponentChildren>;

/** Gives each name a place that it keeps. A place that has just been left stays empty, unless a new name takes it. */
function usePlaces(names: string[]): string[] {
  const places = useRef<string[]>([]);
  const [, setClosings] = useState(0);
  const arrivals = names.filter((name) => !places.current.includes(name));
  const all = [
    ...places.current.map((name) => (names.includes(name) ? name : (arrivals.shift() ?? name))),
    ...arrivals,
  ];
  places.current = all.slice(0, all.findLastIndex((name) => names.includes(name)) + 1);
  useLayoutEffect(() => {
    if (places.current.length === names.length) return undefined;
    const timer = setTimeout(() => {
      places.current = places.current.filter((name) => names.includes(name));
      setClosings((count) => count + 1);
    }, GAP_MS);
    return () => clearTimeout(timer);
  }, [names.join()]);
  return places.current;
}

function Place({ index, children }: { index: number; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    if (children) height.current = element.current?.offsetHeight ?? 0;
  });
  const arming = useArming(children ? index : 'gone', { isNew: true });
  return (
    <div ref={element} data-arming={arming} style={children ? undefined : { height: `${height.current}px` }}>
      {children}
    </div>
  );
}

/**
 * Holds whatever waits for an answer, and a sign of what has happened out of sight. It lies over the page, so it is
 * always in view and moves nothing. While the link is down it is empty, since none of that may be true any more.
 */
export function Dock({ room, prompts = {} }: { room: Room; prompts?: Prompts }) {
  const all: Prompts = {
    ...prompts,
    ...offerPrompt(room, 'rematch'),
    call: useRematchCall(room),
    ...useSlowPrompts(room),
  };
  const sign = useSign(room);
  const isShown = !room.replay && !room.isOffline;
  const places = usePlaces(isShown ? Object.keys(all).filter((name) => all[name]) : []);
  return (
    <div class="dock">
      {places.map((name, index) => (
        <Place key={name} index={index}>
          {all[name]}
        </Place>
      ))}
      {isShown && sign}
    </div>
  );
}

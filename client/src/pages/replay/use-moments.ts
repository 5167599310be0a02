import { type Moment, momentsOf } from '@turnhall/shared/record/moments';
import { useEffect, useState } from 'preact/hooks';
import { loadRules } from '../../room/load-rules.ts';
import type { Room } from '../../room/room.ts';
import { api } from '../../session/api.ts';

export type Moments = readonly [Moment, ...Moment[]];

async function fetchMoments(room: Room): Promise<Moments | 'failed'> {
  const [record, rules] = await Promise.all([
    api.record(room.code),
    loadRules(room.game, room.state.rulesVersion),
  ]);
  if (!record.ok) return 'failed';
  const [first, ...rest] = momentsOf(rules, record);
  return first ? [first, ...rest] : 'failed';
}

/** An ended room's record, played again through its rules. */
export function useMoments(room: Room): Moments | 'loading' | 'failed' {
  const [moments, setMoments] = useState<Moments | 'loading' | 'failed'>('loading');
  useEffect(() => {
    fetchMoments(room).then(setMoments, () => setMoments('failed'));
  }, [room.code]);
  return moments;
}

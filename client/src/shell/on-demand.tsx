import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Loading } from './loading.tsx';
import { UnloadedGame } from './lost-page.tsx';

/** A page whose code is left out of the first load, and fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = signal<{ Page: ComponentType<Props> }>();
  return function OnDemand(props: Props) {
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => {
      load().then(
        (Page) => {
          loaded.value = { Page };
        },
        () => setFailed(true),
      );
    }, []);
    const Page = loaded.value?.Page;
    if (Page) return <Page {...props} />;
    return hasFailed ? <UnloadedGame /> : <Loading />;
  };
}

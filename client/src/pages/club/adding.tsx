import { nameKeyOf } from '@turnhall/shared/protocol/club';
import { useId, useMemo, useState } from 'preact/hooks';
import type { Club } from '../../room/club/use-club.ts';
import { Choices } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { LONGEST_LIST, parseNameList } from './name-list.ts';
import { Fault, Section, t } from './parts.tsx';

/** Few enough for one message, whatever their script. */
const NAMES_AT_ONCE = 100;

/** Names the first name that the club would refuse as one that it has, or that the list has twice. */
function clashIn(names: string[], { members }: Club): string | undefined {
  const known = new Set(Object.values(members).map(({ name }) => nameKeyOf(name)));
  const listed = new Set<string>();
  for (const name of names) {
    const key = nameKeyOf(name);
    if (listed.has(key)) return t('add.twice', { name });
    if (known.has(key)) return t('add.known', { name });
    listed.add(key);
  }
  return undefined;
}

export function AddSection({ club }: { club: Club }) {
  const [text, setText] = useState('');
  const [commaJoins, setCommaJoins] = useState<boolean>();
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const id = useId();
  const isTooLong = text.length > LONGEST_LIST;
  const { names, isAmbiguous } = useMemo(
    () => parseNameList(isTooLong ? '' : text, commaJoins),
    [text, commaJoins],
  );
  const clash = isBusy ? undefined : clashIn(names, club);

  function edit(next: string) {
    setText(next);
    setRefusal(undefined);
    if (!next) setCommaJoins(undefined);
  }

  /** If a part is refused, the field keeps the names that have not gone in. */
  async function add() {
    if (isBusy || clash) return;
    setBusy(true);
    let done = 0;
    for (; done < names.length; done += NAMES_AT_ONCE) {
      const part = names.slice(done, done + NAMES_AT_ONCE);
      const longest = part.reduce((a, b) => (b.length > a.length ? b : a));
      const isAdded = await club.send({ type: 'add', names: part }, (sentence, error) =>
        setRefusal(error?.limit === undefined ? sentence : `${longest}: ${sentence}`),
      );
      if (!isAdded) break;
    }
    if (done >= names.length) edit('');
    else if (done > 0) setText(names.slice(done).join('\n'));
    setBusy(false);
  }

  return (
    <Section title={t('add.title')}>
      <Form class="stack" onSubmit={add}>
        <div>
          <label class="label" for={id}>
            {t('add.label')}
          </label>
          <textarea
            id={id}
            class="name-list field"
            rows={4}
            spellcheck={false}
            readOnly={isBusy}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
        </div>
        {isAmbiguous && (
          <Choices<boolean | undefined>
            legend={t('add.commas')}
            values={[true, false]}
            chosen={commaJoins}
            onChoose={setCommaJoins}
          >
            {(joins) => t(joins ? 'add.one-name' : 'add.two-names')}
          </Choices>
        )}
        {names.length > 0 && (
          <ul class="name-preview" aria-label={t('add.preview')}>
            {names.map((name, index) => (
              <li key={index} class="tag">
                {name}
              </li>
            ))}
          </ul>
        )}
        <Fault text={isTooLong ? t('add.too-long', { limit: LONGEST_LIST }) : (clash ?? refusal)} />
        {names.length > 0 && (
          <button type="submit" class="button primary" disabled={clash !== undefined}>
            {t('add.do', { count: names.length })}
          </button>
        )}
      </Form>
    </Section>
  );
}

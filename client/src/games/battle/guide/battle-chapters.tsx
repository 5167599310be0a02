import { mdiAccountSwitchOutline, mdiCrosshairsGps, mdiDiceMultiple, mdiSend, mdiTimerSand } from '@mdi/js';
import type { BattleOptions } from '@turnhall/shared/battle/rules';
import type { Card, Chapter } from '../../../room/guide/book/chapter.tsx';
import { ARROW_KEYS, KeyList } from '../../../room/guide/book/key-list.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { wordsOf } from '../../../words/page-words.ts';

const t = wordsOf('battleGuide');

export function spreadCard(percent: number): Card {
  return percent > 0
    ? { art: <Icon path={mdiDiceMultiple} />, title: t('spread'), text: t('spread.text', { percent }) }
    : { art: <Icon path={mdiCrosshairsGps} />, title: t('steady'), text: t('steady.text') };
}

/** What every battle's guide ends with. */
export function closingChapters({ turnSeconds: seconds, turnDays }: BattleOptions): Chapter[] {
  return [
    {
      title: t('table'),
      cards: [
        {
          art: <Icon path={mdiTimerSand} />,
          title: t('timer'),
          text: turnDays
            ? t('timer.days', { count: turnDays })
            : seconds > 0
              ? t('timer.on', { seconds })
              : t('timer.off'),
        },
        { art: <Icon path={mdiAccountSwitchOutline} />, title: t('seats'), text: t('seats.text') },
        { art: <Icon path={mdiSend} />, title: t('chat'), text: t('chat.text') },
      ],
    },
    {
      title: t('keys'),
      lead: t('keys.lead'),
      picture: (
        <KeyList
          rows={[
            [['Tab'], t('keys.tab')],
            [ARROW_KEYS, t('keys.arrows')],
            [['Enter'], t('keys.enter')],
            [['Esc'], t('keys.escape')],
          ]}
        />
      ),
    },
  ];
}

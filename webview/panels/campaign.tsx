// The campaign: its games, the sticker sheet, and recording a result.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Campaign } from '../../engine/content/campaign';
import type { CampaignSheet } from '../../engine/content/definition';
import { distinct, type Mapping } from '../../engine/core/data';
import { capitalised, counted, titled } from '../../engine/core/words';
import type { EffectTable } from '../../engine/effects/vocabulary';
import type { Props } from '../state/play';
import { Pip } from './bits';

/** The result of the campaign's next game, once it has been played to its end on this table. */
export function unrecordedResult({ state: { opened, showing }, play }: Props): Mapping | undefined {
  const games = opened?.campaign?.games ?? [];
  const due = opened?.index === games.length - 1 && !play.decision && !showing;
  return due ? games.at(-1)?.result(play.timeline.table as EffectTable) : undefined;
}

function Sheet({
  sheet,
  tier,
  picked,
  onPick,
}: {
  sheet: CampaignSheet;
  tier: number;
  picked?: string;
  onPick(id: string): void;
}): VNode {
  return (
    <>
      {distinct(sheet.stickers.map((sticker) => sticker.tier))
        .sort()
        .map((row) => (
          <div key={row}>
            <h3>Tier {row}</h3>
            <ul class="stickers">
              {sheet.stickers
                .filter((sticker) => sticker.tier === row)
                .map(({ id, name, text, owner }) => {
                  const face = (
                    <>
                      <strong>{name}</strong>
                      <span>{text}</span>
                      {owner && <em>{owner}</em>}
                    </>
                  );
                  return (
                    <li key={id}>
                      {!owner && row <= tier ? (
                        <button type="button" class="sticker" aria-pressed={picked === id} onClick={() => onPick(id)}>
                          {face}
                        </button>
                      ) : (
                        <div class={`sticker ${owner ? 'owned' : ''}`}>{face}</div>
                      )}
                    </li>
                  );
                })}
            </ul>
          </div>
        ))}
    </>
  );
}

function Games({ store, state, campaign: { sheet } }: Props & { campaign: Campaign }): VNode {
  const [asking, setAsking] = useState(false);
  const stickerName = (id: string): string | undefined => sheet.stickers.find((sticker) => sticker.id === id)?.name;
  const takeBack = (): void => {
    if (asking) store.send({ type: 'take-back-game', number: sheet.games.length });
    setAsking(!asking);
  };
  return (
    <>
      <ul class="people">
        {sheet.people.map(({ name, colors, timesGeneral }) => (
          <li key={name}>
            {colors.map((color) => (
              <Pip key={color} player={color} />
            ))}
            <strong>{name}</strong>, General {counted(timesGeneral, 'time')}.{' '}
            {sheet.stickers.flatMap((sticker) => (sticker.owner === name ? [sticker.name] : [])).join(', ')}
          </li>
        ))}
        {Object.entries(sheet.counters).map(([id, value]) => (
          <li key={id}>
            {titled(id)}: <strong>{value}</strong>
          </li>
        ))}
      </ul>
      <ol class="games">
        {[...sheet.games, undefined].map((game, index) => (
          <li key={`game ${index + 1}`} aria-current={index === state.opened?.index}>
            <button type="button" class="link" onClick={() => store.open(game ? index : undefined)}>
              Game {index + 1}
            </button>{' '}
            {game
              ? [
                  capitalised(game.outcome),
                  game.general && `General ${game.general}`,
                  game.sticker && stickerName(game.sticker),
                ]
                  .filter(Boolean)
                  .join(', ')
              : 'is not recorded yet'}
          </li>
        ))}
      </ol>
      {sheet.games.length > 0 && (
        <button type="button" onClick={takeBack} onBlur={() => setAsking(false)}>
          {asking ? `Really take back game ${sheet.games.length}?` : 'Take back the last game'}
        </button>
      )}
    </>
  );
}

export function CampaignPanel(props: Props): VNode | null {
  const { store, state } = props;
  const [typed, setTyped] = useState<{ outcome: string; general?: string }>();
  const [sticker, setSticker] = useState<string>();
  const campaign = state.opened?.campaign;
  if (!campaign) return null;
  const { sheet, games } = campaign;
  const played = unrecordedResult(props);
  const result = played ?? (typed as Mapping | undefined);
  const general = sheet.people.find(({ name }) => name === result?.general);
  const tier = general ? general.timesGeneral + 1 : 0;
  const choices = sheet.stickers.filter((each) => !each.owner && each.tier <= tier);
  const picked = choices.find(({ id }) => id === sticker);
  const record = (): void => {
    const { outcome = '', general: _, ...memory } = result ?? {};
    const fields = {
      outcome,
      ...(general && { general: general.name }),
      ...(picked && { sticker: picked.id }),
      ...memory,
    };
    store.open(undefined);
    store.send({ type: 'record-game', record: fields, number: games.length });
    setTyped(undefined);
  };
  return (
    <>
      <Games {...props} campaign={campaign} />{' '}
      {!result && (
        <button type="button" onClick={() => setTyped({ outcome: 'won', general: sheet.people[0]?.name })}>
          Record a game from a real table
        </button>
      )}
      {result && (
        <div class="row result">
          {typed && !played && (
            <>
              <select
                aria-label="Outcome"
                value={typed.outcome}
                onChange={({ currentTarget: { value } }) =>
                  setTyped({ outcome: value, general: value === 'won' ? sheet.people[0]?.name : undefined })
                }
              >
                {['won', 'lost', 'abandoned'].map((outcome) => (
                  <option key={outcome}>{outcome}</option>
                ))}
              </select>
              <select
                aria-label="General"
                value={typed.general ?? ''}
                onChange={({ currentTarget }) => setTyped({ ...typed, general: currentTarget.value })}
              >
                <option value="">No General</option>
                {sheet.people.map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </>
          )}
          {choices.length > 0 && !picked ? (
            <strong>{general?.name} is the General. Pick a sticker below.</strong>
          ) : (
            <button type="button" class="primary" onClick={record}>
              Record game {games.length} as {String(result.outcome)}
              {picked && `, with ${picked.name} for ${general?.name}`}
            </button>
          )}
          {!played && (
            <button type="button" onClick={() => setTyped(undefined)}>
              Cancel
            </button>
          )}
        </div>
      )}
      <Sheet sheet={sheet} tier={tier} picked={picked?.id} onPick={setSticker} />
    </>
  );
}

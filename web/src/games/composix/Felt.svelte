<!-- @component The table: each line with its last sentence, and every place for the turned card. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import CardBack from "../../art/CardBack.svelte";
  import { t } from "../../lib/messages.svelte";
  import { lay, reorder } from "../../lib/motion";
  import type { ComposixView, Said } from "../../protocol";
  import { isAt, spell, type Placing, type Spot } from "./places";
  import Sentence from "./Sentence.svelte";
  import Slot from "./Slot.svelte";

  interface Props {
    game: ComposixView;
    names: string[];
    /** The table's language. */
    lang?: string;
    placing?: Placing;
    /** Where a laid card comes from. */
    from?: Element;
  }

  let { game, names, lang, placing, from }: Props = $props();

  const placeAt = (spot: Spot) => game.places.filter((place) => isAt(place, spot));
  const opening = $derived(placeAt({ line: game.lines.length, end: "right" }));
  const longest = $derived(Math.max(...game.lines.map(({ cards }) => cards.length)));
  const isNewest = ({ faces, sentence }: Said) =>
    faces === game.history.at(-1)?.faces && sentence === game.history.at(-1)?.sentence;
  const { hands } = $derived(game.options);
</script>

{#snippet slot(spot: Spot)}
  {#each placeAt(spot) as place (place.end)}<Slot {game} {place} {placing} />{/each}
{/snippet}

<section class="felt" aria-label={t("composix.table")}>
  <header>
    <p>{t(hands ? "composix.hand_of" : "composix.hand", { hand: game.hand, hands: hands ?? 0 })}</p>
    <p><CardBack decorative /> {t("composix.draw_pile", { count: game.draw })}</p>
  </header>
  <ol style:--across={longest + 2} style:--rows={game.lines.length + opening.length}>
    {#each game.lines as { cards, said }, line (`${game.hand} ${line}`)}
      <li class={{ newest: said && isNewest(said) }}>
        <span class="number" aria-hidden="true">{line + 1}</span>
        <p class="visually-hidden">
          {t("composix.line", {
            line: line + 1,
            letters: spell(cards.map(({ face }) => face).join("")),
          })}
        </p>
        <div class="cards">
          {@render slot({ line, end: "left" })}
          {#each cards as card (card.id)}
            <span class="laid" in:lay|global={{ from }} animate:reorder>
              <Card {card} decorative />
            </span>
          {/each}
          {@render slot({ line, end: "right" })}
        </div>
        {#if said}<Sentence {said} {names} {lang} />{/if}
      </li>
    {/each}
    {#each opening as place (place.line)}
      <li class="opening">
        <Slot {game} {place} {placing} />
        <p>{t("composix.new_line")}</p>
      </li>
    {/each}
  </ol>
</section>

<style>
  .felt {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
    padding: clamp(0.375rem, 2vw - 0.25rem, 1.25rem);
    outline: 0;
    container-type: inline-size;
  }
  header {
    --card: 0.9em;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    padding-inline: var(--space-2);
    color: var(--ink-soft);
    font: 500 clamp(0.8125rem, 2cqi, 1.125rem) / 1.25 var(--font-display);
  }
  /* Cards are as large as the longest line and the number of lines allow; past that, lines wrap. */
  ol {
    --gap: clamp(2px, 0.6cqi, 6px);
    --text: clamp(1rem, min(3cqi, var(--room, 30rem) / var(--rows) / 6.5), 1.75rem);
    --wide: calc((100cqi - 1.125rem - var(--text) * 1.2) / var(--across) - var(--gap));
    --tall: calc((var(--room, 30rem) / var(--rows) - var(--text) * 1.25 - 1.5rem) / 1.4);
    --card: clamp(1.75rem, min(var(--wide), var(--tall)), 7rem);
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: clamp(0.25rem, 1cqi, 0.5rem);
    margin: 0;
    padding: 0;
    font-size: var(--text);
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    gap: 0.2em;
    padding: 0.375rem var(--space-2) 0.25rem;
    border-radius: var(--radius);
    background: light-dark(#ffffff55, #ffffff0a);
    text-align: center;
  }
  .newest {
    background: light-dark(#ffffffc0, #ffffff1c);
  }
  .number {
    position: absolute;
    top: 0.2em;
    left: 0.45em;
    color: var(--ink-soft);
    font: 600 0.8em var(--font-display);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px var(--gap);
    padding-inline: 0.6em;
  }
  .laid {
    display: flex;
  }
  .opening {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    background: none;
    color: var(--ink-soft);
    font: 500 0.9em / 1.2 var(--font-display);
    text-align: left;
  }
</style>

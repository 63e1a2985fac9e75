<!-- @component The chosen line, each card over its word, with the matching letter lit. -->
<script lang="ts">
  import Card from "../../art/Card.svelte";
  import { cardName } from "../../art/cards";
  import Icon from "../../art/Icon.svelte";
  import { t } from "../../lib/messages.svelte";
  import type { Card as CardValue, LinedUp } from "../../protocol";

  interface Props {
    cards: CardValue[];
    words?: LinedUp[];
    /** The last word is still being typed, so it is not wrong yet. */
    midWord?: boolean;
    lang?: string;
  }

  let { cards, words = [], midWord, lang }: Props = $props();

  function stateOf(index: number) {
    const word = words[index];
    if (!word) return "empty";
    if (!cards[index]) return "extra";
    if (word.fits) return "fits";
    return midWord && index === words.length - 1 ? "begun" : "misses";
  }

  const columns = $derived(
    Array.from({ length: Math.max(cards.length, words.length) }, (_, index) => {
      const [card, word] = [cards[index], words[index]];
      const letters = [...(word?.word.replaceAll("'", "’") ?? "")];
      const at = word?.letter_at ?? letters.length;
      const [before, after] = [letters.slice(0, at).join(""), letters.slice(at + 1).join("")];
      return { card, before, lit: letters[at], after, state: stateOf(index) };
    }),
  );
</script>

<div class="line-up">
  <ol aria-label={t("composix.line_up")} style:--across={cards.length}>
    {#each columns as { card, before, lit, after, state }, index (index)}
      <li class={state}>
        <span class="visually-hidden">
          {t(`composix.word.${state}`, {
            card: card ? cardName(card) : "",
            word: words[index]?.word ?? "",
          })}
        </span>
        <span class="holder">
          {#if card}<Card {card} decorative />{/if}
          {#if state !== "empty" && state !== "begun"}
            <span class="badge"><Icon name={state === "fits" ? "check" : "close"} /></span>
          {/if}
        </span>
        <span class="word" {lang} aria-hidden="true">
          {before}{#if lit}<mark>{lit}</mark>{/if}{after}
        </span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .line-up {
    container-type: inline-size;
  }
  ol {
    --card: clamp(var(--smallest), 100cqi / var(--across) - 1rem, var(--largest));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) 0.6em;
    margin: 0;
    padding: var(--space-1) 0 0;
    font-size: max(1rem, var(--card) * 0.38);
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    max-width: 100%;
  }
  .holder {
    position: relative;
    display: flex;
    flex: none;
    width: var(--card);
    height: calc(var(--card) * 1.4);
  }
  .extra .holder {
    border: 2px dashed var(--bad);
    border-radius: calc(var(--card) * 0.12);
  }
  .badge {
    position: absolute;
    top: -0.45em;
    right: -0.55em;
    display: flex;
    padding: 0.1em;
    border: 1px solid var(--surface);
    border-radius: 50%;
    background: var(--bad);
    color: var(--surface);
    font-size: max(0.55rem, var(--card) * 0.24);
    animation: pop 160ms ease-out;
  }
  .fits .badge {
    background: var(--good);
  }
  .word {
    min-width: var(--card);
    min-height: calc(1.3em + 2px);
    border-bottom: 2px solid transparent;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }
  :is(.empty, .begun) .word {
    border-bottom: 2px dotted var(--edge);
  }
  :is(.misses, .extra) .word {
    color: var(--bad);
    text-decoration: underline wavy;
  }
  mark {
    border-radius: 0.2em;
    background: var(--yellow);
    color: var(--plum);
    font-weight: 700;
  }
  /* With a phone's keyboard open, or zoomed in, each word goes beside its card. */
  @media (height < 26rem) {
    ol {
      --card: 1.3rem;
      gap: 3px 0.5em;
    }
    li {
      flex-direction: row;
      gap: 0.3em;
    }
    .badge {
      font-size: 0.45rem;
    }
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>

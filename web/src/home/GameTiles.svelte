<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Spelled from "../art/Spelled.svelte";
  import { gameName, type Game } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { site } from "../net/site.svelte";

  let { game = $bindable() }: { game: Game } = $props();
</script>

<fieldset>
  <legend class="visually-hidden">{t("home.game")}</legend>
  <div class="tiles">
    {#each Object.entries(site.welcome.player_counts) as [type, [least, most]] (type)}
      <label class={type}>
        <input class="cover" type="radio" name="game" value={type} bind:group={game} />
        <span class="art">
          {#if type === "composix"}
            <Spelled faces="SAT" words={t("tile.composix.words").split(" ")} />
          {:else}
            <Spelled faces={t("tile.longwordix.word")} fanned />
          {/if}
        </span>
        <strong>{gameName(type as Game)}</strong>
        <span class="pitch">{t(`tile.${type}`)}</span>
        <span class="hint">{t("tile.players", { least, most })}</span>
        <span class="tick"><Icon name="check" /></span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: min(var(--space-5), 3vw);
  }
  label {
    --spread: 5deg;
    position: relative;
    display: flex;
    flex-direction: column;
    padding-bottom: var(--space-3);
    border: 3px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    text-align: center;
    container-type: inline-size;
  }
  label:has(:checked) {
    --spread: 9deg;
    border-color: var(--brand);
    box-shadow: var(--shadow);
  }
  .art {
    --card: min(24cqw, 4.25rem);
    display: grid;
    place-items: center;
    height: calc(var(--card) * 1.4 + clamp(2.5rem, 16cqw, 4rem));
    margin-bottom: var(--space-2);
    border-radius: calc(var(--radius-l) - 3px) calc(var(--radius-l) - 3px) 50% 50% /
      calc(var(--radius-l) - 3px) calc(var(--radius-l) - 3px) 10% 10%;
    background: var(--felt);
    font-size: min(9cqw, 1.125rem);
    line-height: 1;
    pointer-events: none;
  }
  .composix .art {
    background: var(--brand-soft);
  }
  strong {
    font: 600 clamp(1.25rem, 10cqw, 1.75rem) / 1.2 var(--font-display);
  }
  .pitch {
    flex: 1;
    padding: 2px var(--space-2);
    font-size: clamp(var(--text-s), 6cqw, 1.0625rem);
    line-height: 1.25;
    text-wrap: balance;
  }
  .tick {
    position: absolute;
    top: -0.6rem;
    right: -0.4rem;
    display: none;
    padding: var(--space-1);
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--brand);
    color: var(--on-brand);
    font-size: var(--text-s);
  }
  :checked ~ .tick {
    display: flex;
  }
</style>

<script lang="ts">
  import AbcdCard from "../art/AbcdCard.svelte";
  import CardBack from "../art/CardBack.svelte";
  import Icon from "../art/Icon.svelte";
  import Spelled from "../art/Spelled.svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import { gameName, type Game } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { needsCoach, setTaught } from "./coaching.svelte";

  const STEPS = {
    longwordix: ["word", "top", "star", "firecracker", "no_word", "abcd", "score"],
    composix: ["sentence", "vowel", "new_line", "star", "firecracker", "no_idea", "score"],
  };
  const FACES: Record<string, string> = {
    word: "T",
    top: "N",
    sentence: "S",
    vowel: "A",
    new_line: "V",
    star: "*",
    firecracker: "!",
  };

  let { game, onclose }: { game: Game; onclose: () => void } = $props();

  function guideAgain() {
    setTaught(game, false);
    onclose();
  }
</script>

<Modal title={t("rules.of", { game: gameName(game) })} {onclose} wide>
  <figure class="felt stack">
    {#if game === "longwordix"}
      <Spelled faces="TRAIN" raised={0} />
    {:else}
      <Spelled faces="SAT" words={t("tile.composix.words").split(" ")} />
    {/if}
    <figcaption>{t(`rules.${game}.example`)}</figcaption>
  </figure>
  <ul class="plain-list stack">
    {#each STEPS[game] as step (step)}
      <li>
        <span class="art">
          {#if FACES[step]}<Spelled faces={FACES[step]} />
          {:else if step === "abcd"}<AbcdCard decorative />
          {:else if step === "score"}<Icon name="trophy" />
          {:else}<CardBack decorative />{/if}
        </span>
        <div>
          <h3>{t(`rules.${game}.${step}`)}</h3>
          <p>{t(`rules.${game}.${step}.text`)}</p>
        </div>
      </li>
    {/each}
  </ul>
  <p class="hint">{t("rules.trust")} {t(`rules.${game}.credit`)}</p>
  {#if !needsCoach(game)}<Button icon="help" onclick={guideAgain}>{t("rules.guide")}</Button>{/if}
  <Button kind="primary" onclick={onclose}>{t("rules.close")}</Button>
</Modal>

<style>
  figure {
    --card: min(11.5vw, 3.75rem);
    --gap: var(--space-2);
    margin: 0;
    padding-top: var(--space-5);
    text-align: center;
  }
  li {
    --card: 2.5rem;
    display: grid;
    grid-template-columns: var(--card) minmax(0, 1fr);
    gap: var(--space-3);
  }
  .art {
    color: var(--brand);
    font-size: 1.75rem;
    line-height: 1;
  }
</style>

<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import { cardName, type CardValue } from "./cards";
  import FirecrackerFace from "./FirecrackerFace.svelte";
  import Frame from "./Frame.svelte";
  import LetterFace from "./LetterFace.svelte";
  import StarFace from "./StarFace.svelte";

  interface Props {
    card: Pick<CardValue, "face" | "look">;
    /** The letter that a star or a firecracker stands for. */
    letter?: string | null;
    chosen?: boolean;
    lit?: boolean;
    dimmed?: boolean;
    decorative?: boolean;
  }

  let { card, letter, decorative, ...states }: Props = $props();

  const fill = $derived(
    `var(--${card.look === "star" ? "night" : card.look === "firecracker" ? "red" : card.look})`,
  );
  const name = $derived(
    (["chosen", "lit", "dimmed"] as const)
      .filter((state) => states[state])
      .reduce((name, state) => t(`card.${state}`, { card: name }), cardName(card, letter)),
  );
</script>

<Frame {name} {fill} {decorative} {...states}>
  {#if card.look === "star"}
    <StarFace {letter} />
  {:else if card.look === "firecracker"}
    <FirecrackerFace {letter} />
  {:else}
    <LetterFace letter={card.face} look={card.look} />
  {/if}
</Frame>

<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "../art/Icon.svelte";
  import type { IconName } from "../art/icons";

  interface Props extends HTMLButtonAttributes {
    kind?: "primary" | "plain" | "quiet" | "danger";
    large?: boolean;
    icon?: IconName;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Makes it a link. */
    href?: string;
  }

  let { kind = "plain", large, icon, label, href, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? "a" : "button"}
  {href}
  type={href ? undefined : "button"}
  aria-label={label}
  title={label}
  {...rest}
  class={["button", kind, { large, round: !children }, rest.class]}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --lip: var(--line);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0.35em min(1em, 3.2vw);
    border: 2px solid var(--lip);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 3px 0 var(--lip);
    color: var(--ink);
    font: 550 1.0625rem / 1.15 var(--font-display);
    text-decoration: none;
    cursor: pointer;
    transition:
      translate 60ms,
      box-shadow 60ms,
      filter 120ms;
  }
  .primary {
    --lip: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .quiet {
    --lip: transparent;
    background: none;
    color: var(--brand);
  }
  .danger {
    background: var(--bad-soft);
    color: var(--bad);
    --lip: color-mix(in srgb, var(--bad) 45%, var(--bad-soft));
  }
  .large {
    min-height: 3.5rem;
    font-size: 1.375rem;
  }
  .round {
    flex: none;
    padding: 0;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.06);
    }
    .plain:hover,
    .quiet:hover {
      background: var(--brand-soft);
      filter: none;
    }
  }
  .button:active {
    translate: 0 3px;
    box-shadow: 0 0 0 var(--lip);
  }
  .button[aria-pressed="true"] {
    --lip: var(--brand);
    background: var(--brand-soft);
    text-decoration: underline;
  }
  .button:is(:disabled, [aria-disabled="true"]) {
    --lip: var(--line);
    translate: none;
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: not-allowed;
  }
</style>

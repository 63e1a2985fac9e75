<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value?: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string;
    input?: HTMLInputElement;
    /** Enter was pressed, and not to finish an accent or another composition. */
    onenter?: () => void;
  }

  let {
    label,
    value = $bindable(""),
    hideLabel,
    hint,
    error,
    input = $bindable(),
    onenter,
    ...rest
  }: Props = $props();
  const id = $props.id();

  // Safari ends the composition before it reports the key, and says so only by this code.
  const COMPOSING = 229;

  const onkeydown: Props["onkeydown"] = (event) => {
    rest.onkeydown?.(event);
    if (event.key !== "Enter" || !onenter) return;
    event.preventDefault();
    if (!event.isComposing && event.keyCode !== COMPOSING) onenter();
  };
</script>

<div class="field">
  <label class={hideLabel ? "visually-hidden" : "label"} for={id}>{label}</label>
  <input
    {id}
    type="text"
    autocomplete="off"
    autocapitalize="none"
    autocorrect="off"
    spellcheck="false"
    aria-invalid={error ? true : undefined}
    aria-describedby={error || hint ? `${id}-note` : undefined}
    bind:this={input}
    bind:value
    {...rest}
    {onkeydown}
  />
  {#if error || hint}<p id="{id}-note" class={["hint", { error }]}>{error || hint}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
  }
  input {
    width: 100%;
    min-height: 3rem;
    padding: var(--space-1) var(--space-3);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-l);
  }
  input::placeholder {
    color: var(--ink-soft);
  }
  input:focus-visible {
    outline-color: var(--brand);
    outline-offset: -2px;
  }
  input[aria-invalid] {
    border-color: var(--bad);
  }
  .error {
    color: var(--bad);
    font-weight: 700;
  }
</style>

<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
  }

  let { label, hint, checked = $bindable(false), ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <div>
    <label class="label" for={id}>{label}</label>
    {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
  </div>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={hint ? `${id}-hint` : undefined}
    bind:checked
    {...rest}
  />
</div>

<style>
  .switch {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-4);
    min-height: var(--target);
  }
  label {
    display: block;
    cursor: pointer;
  }
  input {
    width: 3.25rem;
    height: 2rem;
    margin: 0;
    appearance: none;
    border: 2px solid var(--edge);
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, currentColor 72%, transparent 77%) left /
      1.75rem no-repeat var(--sunken);
    color: var(--edge);
    cursor: pointer;
    forced-color-adjust: none;
    transition: background 140ms;
  }
  input:checked {
    border-color: var(--brand);
    background-color: var(--brand);
    background-position: right;
    color: var(--on-brand);
  }
  input:disabled {
    opacity: 0.55;
    cursor: not-allowed;
  }
  @media (forced-colors: active) {
    input {
      outline-color: CanvasText;
    }
  }
</style>

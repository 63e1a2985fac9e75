<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string; lang?: string }[];
    hint?: string;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let { label, value = $bindable(), options, hint, disabled, onchange }: Props = $props();
  const id = $props.id();
</script>

<fieldset {disabled} aria-describedby={hint ? id : undefined}>
  <legend class="label">{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      <label lang={option.lang}>
        <input
          class="cover"
          type="radio"
          name={id}
          value={option.value}
          bind:group={value}
          onchange={() => onchange?.(option.value)}
        />
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
  {#if hint}<p class="hint" {id}>{hint}</p>{/if}
</fieldset>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    margin-block: var(--space-1);
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    flex: auto;
    border-radius: calc(var(--radius) - 3px);
  }
  span {
    display: grid;
    place-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: inherit;
    font: 500 1rem / 1.15 var(--font-display);
    text-align: center;
    transition: background 120ms;
  }
  :checked + span {
    outline: 3px solid transparent; /* Shows in forced colours. */
    outline-offset: -3px;
    background: var(--brand);
    color: var(--on-brand);
  }
  :disabled input {
    cursor: not-allowed;
  }
  :disabled :checked + span {
    background: var(--ink-soft);
  }
</style>

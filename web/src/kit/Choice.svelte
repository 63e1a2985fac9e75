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
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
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
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: calc(var(--radius) - 3px);
    cursor: pointer;
  }
  span {
    display: grid;
    place-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border-radius: calc(var(--radius) - 3px);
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

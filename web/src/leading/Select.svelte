<!-- @component For more options than a `Choice` can show. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    options: { value: number; label: string }[];
  }

  let { label, value = $bindable(), options }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="label" for={id}>{label}</label>
  <select {id} bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  select {
    width: 100%;
    min-width: 0;
    min-height: 3.25rem;
    margin-bottom: var(--space-1);
    padding-inline: var(--space-3);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>

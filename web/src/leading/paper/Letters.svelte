<!-- @component A puzzle's letters in outline, which spares ink, with a line to write on. -->
<script lang="ts">
  let { top, faces }: { top?: string; faces: string } = $props();
</script>

<div>
  <p>
    {#if top}<span class="top">{top}</span> +{/if}
    {#each faces as face, place (place)}<span>{face}</span>{/each}
  </p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-3);
  }
  div::after {
    content: "";
    flex: 1 1 12rem;
    align-self: stretch;
    min-height: 2.5rem;
    border-bottom: 1px solid var(--edge);
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 0.15em;
    font-size: min(1.5rem, 5vw);
    font-weight: 700;
  }
  span {
    width: 1.5em;
    border: 2px solid var(--ink);
    border-radius: 0.3em;
    line-height: 2;
    text-align: center;
  }
  .top {
    border-color: var(--plum);
    outline: 2px solid var(--plum);
    background: var(--yellow);
    color: var(--plum);
  }
</style>

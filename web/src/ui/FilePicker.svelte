<!-- A button that asks for a file. -->
<script lang="ts">
  const { label, onfile }: { label: string; onfile: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function chosen(): void {
    const file = input.files?.[0];
    // So that choosing the same file again, once mended, is noticed.
    input.value = "";
    if (file) onfile(file);
  }
</script>

<button class="button" onclick={() => input.click()}>{label}</button>
<input type="file" hidden bind:this={input} onchange={chosen} />

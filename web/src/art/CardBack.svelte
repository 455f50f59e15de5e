<!-- A face-down card with the chosen back, as wide as its parent. The parent names it. -->
<script lang="ts"></script>

<div class="card"><div class="cloth"></div></div>

<style>
  .card {
    position: relative;
    aspect-ratio: 100 / 140;
    border-radius: 9% / 6.5%;
    background: var(--card);
    box-shadow: 0 1px 4px rgb(0 0 0 / 0.35);
  }

  .cloth {
    position: absolute;
    inset: 4.3% 6%;
    border-radius: 5% / 3.5%;
    background: var(--card-back);
  }
</style>

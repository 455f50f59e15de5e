<!-- The upper half of each court figure. A card draws it twice, and says what it wears. -->
<script lang="ts"></script>

<svg aria-hidden="true" width="0" height="0">
  <defs>
    <g id="classic-robe">
      <path class="frame" d="M8 72v-6h23V7h61v67" />
      <path class="robe" d="M31 66c1-11 7-16 19-19h21c13 3 20 8 21 17v10L8 66z" />
      <path class="lining" d="M50 47h21l-6 24.4-15-1.4z" />
      <path class="gold" d="m44 49 6-2c0 9 2 16 6 23.6l-7-.7C45 63 44 56 44 49z" />
      <path class="gold" d="m71 47 6 2c0 9-2 16-6 23l-7-.7C69 63 71 56 71 47z" />
      <path class="beads dark" d="M47 51q.5 9 4.5 17M74 51q-.5 10-5 18" />
      <path class="braid" d="m35 64 2-5 3 3 1-7M78 70l4-3-2-4 4-3-2-4M86 72l3-4-2-4" />
      <path class="braid" d="m56 57 4 3 5-3M57 62l3 3 4-3" />
      <path class="white" d="M8 66l84 8v-3.5L31 64.7V66z" />
    </g>
    <g id="classic-head">
      <path class="skin" d="M55 40h11v9l-5 4-6-4z" />
      <path class="skin" d="M51 22h19v12c0 6-5 11-11 11-5 0-8-6-8-12z" />
      <path
        class="line"
        d="M52.5 27.5q2.5-1.5 5 0l-1.5 8h3M61 27.5q3-1.7 6 0M52.5 30.5q2-1.7 4 0M61 30.5q2.7-2 5.5 0"
      />
      <path class="eyes" d="M54.3 30.6h.1M63.2 30.6h.1" />
    </g>

    <g id="classic-K" class="figure">
      <use href="#classic-robe" />
      <path class="hair" d="M50 22h22c1 8 1 13 4 18 1 6-7 7-8 3H52c-2 4-8 2-6-3 3-5 3-10 4-18z" />
      <use href="#classic-head" />
      <path class="hair" d="M51 35c2 5 4 6 7 6s9 0 12-7c1 9-3 16-11 19-6-3-9-10-8-18z" />
      <path class="hair" d="M58 36.5c-3 0-4 2-7 1.5 2 3 5 2 7 .7 3 1.5 7 2 9-1-4 1-5-1.2-9-1.2z" />
      <path class="line" d="M55 43q0 4 2 6M59 43v8M63 43q0 4-2 6M72 27q0 9 2 14" />
      <path class="lining" d="M49 12q11-7 23 0l-3 9H52z" />
      <path class="gold" d="m50 24-5-14 8 6 7.5-8 7.5 8 8-6-5 14q-10-3-21 0z" />
      <path class="beads" d="M53 21q8-2 16 0" />
      <path class="white" d="m84 9 2.5 5v33h-5V14z" />
      <path class="line" d="M84 15v31" />
      <path class="gold" d="M78 46h12v3h-4.5v12h-3V49H78z" />
      <rect class="skin" x="80" y="51" width="8" height="7" rx="2.5" />
      <path class="line" d="M80 53.4h4M80 55.7h4" />
    </g>

    <g id="classic-Q" class="figure">
      <use href="#classic-robe" />
      <path class="lining" d="M50 19h22c4 9 4 19 8 31l-12-2H53l-11 2c4-11 4-22 8-31z" />
      <path class="hair" d="M51 20h20c3 9 3 18 1 27l-6-2H55l-6 2c-2-9-1-19 2-27z" />
      <use href="#classic-head" />
      <path class="hair" d="M50 29c-1-6 2-10 10-10s12 4 11 12c-2-5-8-5-12-9-2 3-7 3-9 7z" />
      <path class="lips" d="M55.5 39q3-1.5 6 0-3 3-6 0z" />
      <path
        class="gold"
        d="m51 21-3-9 6 3 2-6 4.5 5L65 9l2 6 6-3-3 9q-9.5-3-19 0zM52 47q8 8 17 0l1 3q-9 10-19 0z"
      />
      <path class="beads" d="M54 18.3q7-1.8 14 0" />
      <path class="line" d="M84 58V33" />
      <path class="leaf" d="M84 48q0-7 6-8 0 6-6 8zM84 44q-5-1-5-7 5 2 5 7z" />
      <path class="petals" d="M84 24.5h.1M87.6 27h.1M86.3 31.2h.1M81.7 31.2h.1M80.4 27h.1" />
      <circle class="gold" cx="84" cy="28.2" r="2" />
      <rect class="skin" x="80.5" y="52" width="7" height="6.5" rx="2.5" />
    </g>

    <g id="classic-J" class="figure">
      <use href="#classic-robe" />
      <path class="hair" d="M50 21h22c1 6 1 10 3 14 3 6-5 9-7 5H52c-3 4-9 0-5-5 2-4 2-8 3-14z" />
      <use href="#classic-head" />
      <path class="line" d="M55.5 39.5q3 1 6-.3M72 26q0 7 1.5 11" />
      <path class="white" d="m52 45 8 4 9-4 3 4-7 5-5-4-5 4-6-5z" />
      <path class="white" d="M52 16C46 9 39 9 34 12c4 1 5 6 16 9z" />
      <path class="line" d="M38 12q7 1 12 7" />
      <path class="lining" d="m50 22-3-11q14-4 29 0l-5 11z" />
      <path class="gold" d="M49 20q11-3 23 0l-1 4.5q-10-3-21 0z" />
      <path class="braid" d="m52 13 3 4 3-5 3 4.5 3-4.5 3 5 4-4" />
      <path class="gold" d="M82.8 18h2.4v46h-2.4z" />
      <path class="white" d="m84 8 2.5 7-2.5 4-2.5-4zM85 22l5-3q2.5 6 0 12l-5-3zM83 23l-5 2 5 2z" />
      <rect class="skin" x="80" y="51" width="8" height="7" rx="2.5" />
      <path class="line" d="M80 53.4h4M80 55.7h4" />
    </g>

    <path
      id="classic-flourish"
      d="M50 55c-3 6-13 11-13 18 0 5 7 7 9 2M50 55c3 6 13 11 13 18 0 5-7 7-9 2M50 64l3 5-3 5-3-5z"
    />
  </defs>
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
  }

  .figure {
    stroke: #1b1b26;
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .robe {
    fill: var(--robe);
  }

  .lining {
    fill: var(--lining);
  }

  .hair {
    fill: var(--hair);
  }

  .gold {
    fill: #f7c231;
  }

  .skin {
    fill: #fff1dc;
  }

  .white {
    fill: #fff;
  }

  .leaf {
    fill: #2f9150;
  }

  .lips {
    fill: #c8102e;
    stroke: none;
  }

  .line,
  .frame,
  .braid,
  .beads,
  #classic-flourish {
    fill: none;
  }

  .frame {
    stroke: #1d4596;
  }

  .braid,
  #classic-flourish {
    stroke: #f7c231;
    stroke-width: 1.3;
  }

  .eyes {
    stroke-width: 1.9;
  }

  .beads {
    stroke: #c8102e;
    stroke-width: 2;
    stroke-dasharray: 0 3.6;
  }

  .dark {
    stroke: #1b1b26;
  }

  .petals {
    stroke: #c8102e;
    stroke-width: 4.6;
  }
</style>

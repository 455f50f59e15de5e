<!-- The shapes that cards are drawn from, once in the page. Courts wear their suit's colour. -->
<script lang="ts">
  import { t } from "../text";
</script>

<p id="promoted-card" hidden>{t("card-promoted")}</p>
<svg aria-hidden="true" width="0" height="0">
  <symbol id="suit-S" viewBox="0 0 100 100">
    <path
      d="M50 3C40 20 6 38 6 60c0 13 10 21 21 21 8 0 15-4 19-10-1 11-5 19-13 26h34c-8-7-12-15-13-26 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 3z"
    />
  </symbol>
  <symbol id="suit-H" viewBox="0 0 100 100">
    <path
      d="M50 95C38 76 4 58 4 32 4 17 15 7 28 7c10 0 18 6 22 16C54 13 62 7 72 7c13 0 24 10 24 25 0 26-34 44-46 63z"
    />
  </symbol>
  <symbol id="suit-D" viewBox="0 0 100 100">
    <path d="M50 1C61 19 75 36 91 50 75 64 61 81 50 99 39 81 25 64 9 50 25 36 39 19 50 1z" />
  </symbol>
  <symbol id="suit-C" viewBox="0 0 100 100">
    <circle cx="50" cy="24" r="21" />
    <circle cx="22" cy="60" r="20" />
    <circle cx="78" cy="60" r="20" />
    <path d="M44 40h12l8 14v12H54c0 13 5 24 13 31H33c8-7 13-18 13-31H36V54z" />
  </symbol>

  <g id="court-face">
    <path fill="#e3a56c" d="M25 56h10v14H25z" />
    <path fill="#f3c08a" d="M16 34h28v12c0 10-7 16-14 16s-14-6-14-16z" />
    <path
      fill="#fff"
      stroke="#1b1b26"
      stroke-width="1.1"
      d="M19 44q4-4 8 0-4 3-8 0zM33 44q4-4 8 0-4 3-8 0z"
    />
    <path stroke="#1b1b26" stroke-width="3.2" stroke-linecap="round" d="M23 43.7h.1M37 43.7h.1" />
  </g>
  <symbol id="court-K" viewBox="0 0 60 88">
    <path d="M0 88c0-14 8-20 22-23l8 7 8-7c14 3 22 9 22 23z" />
    <use href="#court-face" />
    <path fill="#1b1b26" d="M30 51c-5-3-7 4-15-1 2 7 11 7 15 4 4 3 13 3 15-4-8 5-10-2-15 1z" />
    <path fill="#1f9088" d="M30 18c-5-8-1-16 11-17-5 5-3 13-11 17z" />
    <path fill="#ffb92e" d="M14 37 9 17l12 8 9-13 9 13 12-8-5 20z" />
    <path d="M14 33h32v5H14zM30 21l4 5-4 5-4-5z" />
    <path
      fill="none"
      stroke="#ffb92e"
      stroke-width="4.5"
      stroke-linecap="round"
      stroke-dasharray="0 5.5"
      d="M17 69q13 24 27-2"
    />
  </symbol>
  <symbol id="court-Q" viewBox="0 0 60 88">
    <path d="M1 88C9 66 3 18 30 18s21 48 29 70z" />
    <path fill="#ffb92e" d="M11 88c4-22-4-65 19-65s15 43 19 65z" />
    <path fill="#1f9088" d="M14 88c0-12 2-19 11-22h10c9 3 11 10 11 22z" />
    <use href="#court-face" />
    <path fill="#1b1b26" d="M15 44c-1-11 5-18 15-18s16 7 15 18c-2-6-11-6-15-12-4 6-13 6-15 12z" />
    <path fill="#ffb92e" d="m19 23-2-12 8 5 5-11 5 11 8-5-2 12q-11-5-22 0z" />
    <path fill="#c8102e" d="M25 54q5-2.5 10 0-5 5-10 0z" />
    <circle fill="#c8102e" cx="30" cy="39" r="1.9" />
    <path
      fill="none"
      stroke="#fff6e3"
      stroke-width="3.4"
      stroke-linecap="round"
      stroke-dasharray="0 4.4"
      d="M22 69q8 14 17-1"
    />
  </symbol>
  <symbol id="court-J" viewBox="0 0 60 88">
    <path d="M2 88c0-14 7-20 21-23h14c14 3 21 9 21 23z" />
    <path fill="#1b1b26" d="M14 33h32v13H14z" />
    <use href="#court-face" />
    <path fill="#fff6e3" d="M22 64h16l-3 24H25z" />
    <path fill="none" stroke="#1f9088" stroke-width="1.6" d="m23 65 12 10-9 8" />
    <path
      fill="none"
      stroke="#8a3b22"
      stroke-width="1.6"
      stroke-linecap="round"
      d="M25 53q5 4 10 0"
    />
    <path fill="#f07f2e" d="m13 37 3-16 25-9 6 25z" />
    <path d="m21 24 4 5-4 5-4-5zM30 21l4 6-4 6-4-6zM39 19l4 7-4 7-4-7zM13 35h34v3H13z" />
  </symbol>

  <path id="banner" d="M1 9.5A8.5 8.5 0 0 1 9.5 1H42v97L21.5 88 1 98z" />
  <symbol id="star" viewBox="0 0 100 100">
    <path stroke-linejoin="round" d="m50 6 13 28 31 4-23 22 6 31-27-15-27 15 6-31L6 38l31-4z" />
  </symbol>
  <symbol id="promotion" viewBox="0 0 100 100">
    <circle fill="#1b1b26" cx="50" cy="50" r="46" />
    <path fill="#ffb92e" d="m50 15 28 35H60v30H40V50H22z" />
  </symbol>
  <symbol id="joker-big" viewBox="0 0 70 104">
    <path fill="#b81f35" d="M3 104c0-15 9-21 24-24h16c15 3 24 9 24 24z" />
    <path fill="#1f9088" d="M35 80h8c15 3 24 9 24 24H35z" />
    <use href="#court-face" transform="translate(-1 5) scale(1.2)" />
    <path fill="#ffb92e" d="m26 79 9 4 9-4 13 5-9 4 1 9-9-5-5 10-5-10-9 5 1-9-9-4z" />
    <path fill="#fff" stroke="#8a1c22" stroke-width="1.6" d="M26 68h18c-2 9-16 9-18 0z" />
    <path fill="#1b1b26" d="M35 64c-6-4-11 5-19-4 0 11 13 11 19 8 6 3 19 3 19-8-8 9-13 0-19 4z" />
    <circle fill="#c8102e" cx="35" cy="62.5" r="3.2" />
    <path fill="#ffb92e" d="M24 46c-1-16 3-30 11-38 8 8 12 22 11 38z" />
    <path fill="#1f9088" d="M18 47c0-9-5-13-13-8 2-20 27-22 30 8z" />
    <path fill="#b81f35" d="M52 47c0-9 5-13 13-8-2-20-27-22-30 8z" />
    <path fill="#1b1b26" d="M16 44q19-5 38 0v7q-19-5-38 0z" />
    <path
      fill="#ffb92e"
      d="m35 42 3 2.5-3 2.5-3-2.500zM25 43l3 2.2-3 2.8-3-2.200zM45 43l3 2.8-3 2.2-3-2.800z"
    />
    <g fill="#ffb92e" stroke="#c47a00">
      <circle cx="5" cy="42" r="4" />
      <circle cx="65" cy="42" r="4" />
    </g>
    <circle fill="#b81f35" cx="35" cy="6" r="4.2" />
  </symbol>
  <symbol id="joker-little" viewBox="0 10 60 78">
    <path fill="#1f9088" d="M7 88c0-13 6-19 17-22h12c11 3 17 9 17 22z" />
    <use href="#court-face" />
    <path fill="#ffb92e" d="m23 65 7 3 7-3 9 5-7 3v7l-6-4-3 8-3-8-6 4v-7l-7-3z" />
    <path
      fill="none"
      stroke="#f09a7a"
      stroke-width="5"
      stroke-linecap="round"
      d="M20.5 50.500h.1M39.5 50.500h.1"
    />
    <path fill="#8a1c22" d="M25 53h10c-1 6-9 6-10 0z" />
    <path fill="#1f9088" d="M16 37c0-8-3-11-9-8 1-17 22-19 25 8z" />
    <path fill="#f07f2e" d="M44 37c0-8 3-11 9-8-1-17-22-19-25 8z" />
    <path fill="#ffb92e" d="M14 34q16-4 32 0v5q-16-4-32 0z" />
    <g fill="#ffb92e" stroke="#c47a00">
      <circle cx="7" cy="32" r="3.2" /><circle cx="53" cy="32" r="3.2" />
    </g>
  </symbol>
</svg>

<style>
  svg {
    position: absolute;
  }
</style>

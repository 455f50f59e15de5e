// In the oldest syntax, so that it runs in browsers that cannot even parse the app.
(function () {
  // (module (func (result v128) (i8x16.splat (i32.const 0))))
  var simd = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  // Each test names its feature in MDN's data. build/browsers.test.ts checks that a browser which
  // passes them all is new enough for everything else that the game uses.
  var able =
    window.WebAssembly &&
    WebAssembly.Exception && // webassembly.exception-handling
    WebAssembly.validate(new Uint8Array(simd)) && // webassembly.fixed-width-SIMD
    window.Worker && // api.Worker
    Array.prototype.toSpliced && // javascript.builtins.Array.toSpliced
    CSS.supports("selector(:has(a))"); // css.selectors.has

  if (!able) document.getElementById("too-old").removeAttribute("hidden");
  window.addEventListener("load", function () {
    if (able && !document.getElementById("app")) {
      document.getElementById("not-loaded").removeAttribute("hidden");
    }
  });
})();

/** What is wrong with the page as it is laid out now, in words. */
async () => {
  const [LEAST_TEXT, LEAST_TARGET, SLACK] = [11.95, 43.9, 1];
  const CONTROLS = "button:not([data-card]), label:has(input), summary";

  // Laying the page out asks for its fonts, and a frame lets it answer to their sizes.
  document.body.offsetHeight;
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);
  const isLayer = (element) => /fixed|sticky/.test(style(element).position);
  const isPainted = (element) =>
    element.matches(CONTROLS) || style(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  // A bubble or a stamp is meant to lie over other things for a moment.
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("svg, [inert], option, textarea, [data-fleeting]") &&
    !lineOf(element).some((each) => style(each).clipPath === "inset(50%)");

  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK;
  const juts = (box, frame) =>
    Math.max(
      frame.left - box.left,
      box.right - frame.right,
      frame.top - box.top,
      box.bottom - frame.bottom,
    ) > SLACK;

  /** Each line of each text, as high as its letters and not as its font's tall box. */
  function* texts() {
    const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    for (let node; (node = walker.nextNode()); ) {
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const size = parseFloat(style(element).fontSize);
      range.selectNodeContents(node);
      for (const { left, right, top, bottom } of range.getClientRects()) {
        const middle = (top + bottom) / 2;
        const box = { left, right, top: middle - 0.38 * size, bottom: middle + 0.28 * size };
        if (hasArea(box)) yield { element, box, size, name: `"${node.data.trim().slice(0, 30)}"` };
      }
    }
  }

  function* controls() {
    for (const element of root.querySelectorAll(CONTROLS)) {
      const name = `[${element.ariaLabel ?? element.textContent.trim().slice(0, 30)}]`;
      if (isShown(element)) yield { element, box: element.getBoundingClientRect(), name };
    }
  }

  const faults = new Set();
  const things = [...texts(), ...controls()];
  for (const thing of things) {
    const { element, name, size, box } = thing;
    const line = lineOf(element);
    const layer = (thing.layer = line.find(isLayer));
    if (size < LEAST_TEXT) faults.add(`${name} is only ${size.toFixed(1)} px high`);
    if (!size && Math.min(box.width, box.height) < LEAST_TARGET) faults.add(`${name} is too small`);

    // A label that is placed by hand may lie across an edge, and whatever scrolls may be out of view.
    let [isLoose, scrolls] = [!size, false];
    for (const frame of line.slice(0, line.indexOf(layer ?? document.body) + 1)) {
      const { overflowX, overflowY, position, display } = style(frame);
      if (/inline$|contents/.test(display) || (frame === element && !size)) continue;
      const edges = frame.getBoundingClientRect();
      const inside = {
        ...edges.toJSON(),
        ...(overflowX === "visible" && { left: -Infinity, right: Infinity }),
        ...(overflowY === "visible" && { top: -Infinity, bottom: Infinity }),
      };
      scrolls ||= /auto|scroll/.test(overflowX + overflowY);
      // Only a name that a person has typed, which is always in a `bdi`, may be cut short.
      if (!scrolls && juts(thing.box, inside) && !element.closest("bdi"))
        faults.add(`${name} is cut`);
      thing.box = common(thing.box, inside);
      if (!scrolls && !isLoose && isPainted(frame) && juts(thing.box, edges))
        faults.add(`${name} spills out`);
      isLoose ||= position === "absolute";
    }
    const isOff = thing.box.left < -SLACK || thing.box.right > innerWidth + SLACK;
    if (isOff && hasArea(thing.box)) faults.add(`${name} is off the screen`);
  }

  for (const [at, a] of things.entries()) {
    for (const b of things.slice(at + 1)) {
      if (a.layer !== b.layer || !hasArea(common(a.box, b.box))) continue;
      // A control may be stretched over its caption.
      const isCaption = a.size && !b.size && !juts(a.box, b.box);
      const isNested = b.element.contains(a.element) || a.element.contains(b.element);
      if (!isCaption && !(isNested && (!b.size || a.name === b.name))) faults.add(`${a.name} overlaps ${b.name}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
};

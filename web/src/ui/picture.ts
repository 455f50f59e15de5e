/** A canvas to write on in the page's font and the light theme's colours, and to share as a PNG. */
export const COLOURS = {
  banner: "#7d1426",
  gold: "#ffb92e",
  paper: "#fbf3e2",
  pale: "#ffe9b8",
  ink: "#2a1c1c",
  soft: "#66544c",
  lost: "#b81f35",
};

export function newPicture(width: number, height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  const { fontFamily } = getComputedStyle(document.body);

  /** Colours the whole width. */
  const band = (top: number, depth: number, colour: string) => {
    pen.fillStyle = colour;
    pen.fillRect(0, top, width, depth);
  };

  /** Text that is wider than its room is squeezed. */
  const write = (
    text: string,
    [left, middle]: [number, number],
    size: number,
    colour: string,
    room = width - 40,
    textAlign: CanvasTextAlign = "center",
  ) => {
    const font = `700 ${size}px ${fontFamily}`;
    Object.assign(pen, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    pen.fillText(text, left, middle, room);
  };

  const finish = () =>
    new Promise<Blob>((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
    );

  return { pen, band, write, finish };
}

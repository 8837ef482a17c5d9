// Plays Lottie files in Skottie and ThorVG for players.py, with no browser and no network.
//
// The argument is the folder of npm's packages. Each line of input is a request in JSON: either
// {player, text, width, height}, which opens a film, or {player, frame}. Each answer is a line of
// JSON, {length} or {fault}, and then that many bytes of RGBA, not premultiplied.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";

const packages = process.argv[2];
const require = createRequire(join(packages, "players.js"));
console.log = console.error; // the standard output is for answers alone

class Skottie {
  static library;

  static async open(text, width, height) {
    Skottie.library ??= await require("canvaskit-wasm/bin/full/canvaskit.js")();
    return new Skottie(text, width, height);
  }

  constructor(text, width, height) {
    this.film = Skottie.library.MakeManagedAnimation(text);
    if (!this.film) throw new Error("Skottie refuses the file");
    this.surface = Skottie.library.MakeSurface(width, height);
  }

  pixels(frame) {
    const { AlphaType, ColorSpace, ColorType, TRANSPARENT, XYWHRect } = Skottie.library;
    const width = this.surface.width();
    const height = this.surface.height();
    const canvas = this.surface.getCanvas();
    canvas.clear(TRANSPARENT);
    this.film.seekFrame(frame);
    this.film.render(canvas, XYWHRect(0, 0, width, height));
    return canvas.readPixels(0, 0, {
      width,
      height,
      colorType: ColorType.RGBA_8888,
      alphaType: AlphaType.Unpremul,
      colorSpace: ColorSpace.SRGB,
    });
  }

  close() {
    this.film.delete();
    this.surface.dispose();
  }
}

class ThorVG {
  static library;

  static load() {
    const { DotLottie } = require("@lottiefiles/dotlottie-web");
    // Given an address for its WebAssembly, the player never looks for it on the web.
    const wasm = join(packages, "@lottiefiles/dotlottie-web/dist/dotlottie-player.wasm");
    DotLottie.setWasmUrl(`data:application/wasm;base64,${readFileSync(wasm, "base64")}`);
    return DotLottie;
  }

  static async open(text, width, height) {
    ThorVG.library ??= ThorVG.load();
    const film = new ThorVG.library({
      canvas: { width, height },
      data: text,
      renderConfig: { devicePixelRatio: 1 },
    });
    await new Promise((resolve, reject) => {
      film.addEventListener("load", resolve);
      film.addEventListener("loadError", (event) => reject(event.error));
    });
    return new ThorVG(film);
  }

  constructor(film) {
    this.film = film;
  }

  pixels(frame) {
    this.film.setFrame(frame);
    return this.film.buffer;
  }

  close() {
    this.film.destroy();
  }
}

const PLAYERS = { skottie: Skottie, thorvg: ThorVG };
const films = new Map(); // the film that is open in each player

async function answer({ player, text, width, height, frame }) {
  if (text === undefined) return Buffer.from(films.get(player).pixels(frame));
  films.get(player)?.close();
  films.delete(player);
  films.set(player, await PLAYERS[player].open(text, width, height));
  return Buffer.alloc(0);
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    const pixels = await answer(JSON.parse(line));
    process.stdout.write(JSON.stringify({ length: pixels.length }) + "\n");
    process.stdout.write(pixels);
  } catch (error) {
    process.stdout.write(JSON.stringify({ fault: String(error?.stack ?? error) }) + "\n");
  }
}
process.exit();

// The program in a ClashJS bot's process: it loads the player, and passes it each view. See ../messages.py.
"use strict";
const { Console } = require("node:console");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { Writable } = require("node:stream");
const { inspect } = require("node:util");
const { Worker } = require("node:worker_threads");
const { loadModule } = require("./modules.cjs");

const LONGEST_TEXT = 500;
const PRINTS_A_MOVE = 20;
const GRID_SIZE = 13;
const [QUESTION, MILLISECONDS] = [0, 1];

const quit = process.reallyExit.bind(process);
const input = lines();
const briefing = JSON.parse(input.next().value);
const prefix = briefing.folder + path.sep;
const mainFile = path.join(briefing.folder, briefing.main);
// Shared with the watchdog: the number of the question, and the time allowed for it, which is 0 between questions.
const clock = new Int32Array(new SharedArrayBuffer(8));
let prints = 0;

function* lines() {
  const chunk = Buffer.alloc(1 << 16);
  let unread = Buffer.alloc(0);
  for (let size; (size = fs.readSync(0, chunk)) > 0; ) {
    unread = Buffer.concat([unread, chunk.subarray(0, size)]);
    for (let end; (end = unread.indexOf(10)) >= 0; unread = unread.subarray(end + 1)) {
      yield unread.toString("utf8", 0, end);
    }
  }
}

function send(kind, text = "", [file, line] = ["", 0]) {
  const wellFormed = Buffer.from(text.slice(0, LONGEST_TEXT)).toString();
  fs.writeSync(1, `\x1e${JSON.stringify([kind, wellFormed, file, line])}\n`);
}

function begin(seconds) {
  prints = 0;
  Atomics.add(clock, QUESTION, 1);
  Atomics.store(clock, MILLISECONDS, seconds * 1000);
}

function finish(...message) {
  Atomics.store(clock, MILLISECONDS, 0);
  send(...message);
}

// The innermost line that is the bot's own.
function placeOf(error) {
  for (const frame of String(error?.stack).split("\n")) {
    const place = frame.split(prefix)[1]?.match(/^(.+?):(\d{1,9})/);
    if (place && !place[1].includes("node_modules")) return [place[1], Number(place[2])];
  }
}

function describe(error) {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `it threw ${inspect(error)}`;
  return text.split("\n")[0].replaceAll(prefix, "");
}

function capturePrinting() {
  const stream = new Writable({ write: (_chunk, _encoding, done) => done() });
  stream.write = (data) => {
    for (const line of prints < PRINTS_A_MOVE ? String(data).trimEnd().split("\n", PRINTS_A_MOVE) : []) {
      if (++prints <= PRINTS_A_MOVE) send("print", line, placeOf(new Error()));
    }
    return true;
  };
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: stream });
  globalThis.console = new Console(stream);
}

// Mulberry32.
function seededRandom(seed) {
  let state = seed % 2 ** 32;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

// ClashJS has [row, column] where we have (x, y).
function argumentsFor(view) {
  const stateOf = ([, [x, y], direction, ammo, isAlive]) => ({ position: [y, x], direction, ammo, isAlive });
  const isMe = ([seat]) => seat === view.seat;
  const enemies = view.fighters.filter((fighter) => !isMe(fighter)).map(stateOf);
  const ammoPosition = (view.pickups ?? []).map(([x, y]) => [y, x]);
  return [
    stateOf(view.fighters.find(isMe)),
    enemies.filter((enemy) => enemy.isAlive),
    { gridSize: view.settings.size ?? GRID_SIZE, ammoPosition },
  ];
}

// JavaScript cannot tell at which line a function returned, so an odd answer is placed where `ai` begins.
function placeOfFunction(ai) {
  const source = fs.readFileSync(mainFile, "utf8");
  const start = source.indexOf(String(ai));
  return start < 0 ? undefined : [briefing.main, source.slice(0, start).split("\n").length];
}

async function load() {
  const exported = await loadModule(mainFile);
  const player = [exported, exported?.default].find((each) => typeof each?.ai === "function");
  if (!player) throw new TypeError("it must export {info, ai(playerState, enemiesStates, gameEnvironment)}");
  return player;
}

function play(player) {
  const place = placeOfFunction(player.ai);
  finish("ready");
  for (const line of input) {
    const question = argumentsFor(JSON.parse(line));
    begin(briefing.limits.move_seconds);
    try {
      const answer = player.ai(...question);
      if (typeof answer === "string") finish("answer", answer, place);
      else finish("nonsense", answer ? inspect(answer) : "", place);
    } catch (error) {
      finish("error", describe(error), placeOf(error) ?? place);
    }
  }
}

async function main() {
  const workerData = { clock, limits: briefing.limits };
  const options = { workerData, execArgv: [], stdout: true, stderr: true };
  await once(new Worker(path.join(__dirname, "watchdog.cjs"), options), "online");
  Error.stackTraceLimit = 30;
  Math.random = seededRandom(briefing.seed);
  capturePrinting();
  process.exit = () => {
    finish("exit", "it exited", placeOf(new Error()));
    quit(0);
  };
  begin(briefing.limits.start_seconds);
  await load().then(play, (error) => finish("error", describe(error), placeOf(error)));
}

main().finally(() => quit(0));

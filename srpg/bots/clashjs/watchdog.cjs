// A thread that ends the process when the bot takes too long or too much. Node is run with --trace-sigint, so the
// interrupt writes out the line at which the bot was.
"use strict";
const fs = require("node:fs");
const { workerData } = require("node:worker_threads");

const { clock, limits } = workerData;
const [QUESTION, MILLISECONDS] = [0, 1];
const GLANCE_MILLISECONDS = 20;
const LAST_WORDS_MILLISECONDS = 1000;

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function stop(reason) {
  clearInterval(watch);
  setTimeout(() => process.kill(process.pid, "SIGKILL"), LAST_WORDS_MILLISECONDS);
  try {
    fs.writeSync(2, `${reason}\n`);
  } finally {
    process.kill(process.pid, "SIGINT");
  }
}

let since = { question: 0 };
const watch = setInterval(() => {
  const [question, allowed] = [Atomics.load(clock, QUESTION), Atomics.load(clock, MILLISECONDS)];
  const [cpu, wall] = [cpuMilliseconds(), performance.now()];
  if (process.memoryUsage.rss() > limits.memory) stop("out of memory");
  else if (question !== since.question || !allowed) since = { question, cpu, wall };
  else if (cpu - since.cpu > allowed || wall - since.wall > allowed * limits.patience) stop("Timeout (watchdog)");
}, GLANCE_MILLISECONDS);

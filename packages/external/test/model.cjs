#!/usr/bin/env node
// Speaks the protocol without an adaptor. It predicts the mean target, or each class's share.
const { appendFileSync, writeFileSync } = require("node:fs");
const { createInterface } = require("node:readline");

const decode = (text) =>
  Array.from(new Float64Array(new Uint8Array(Buffer.from(text, "base64")).buffer));
const encode = (values) => Buffer.from(Float64Array.from(values).buffer).toString("base64");
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const fits = new Map();
let mark;

const faults = {
  hangs({ log }) {
    writeFileSync(`${process.env.TMPDIR}/left-behind`, "");
    appendFileSync(
      log,
      `${JSON.stringify({ hanging: process.pid, folder: process.env.TMPDIR })}\n`,
    );
    process.on("SIGTERM", () => {});
    for (;;);
  },
  garbles: () => console.log(`${mark}{`),
  chatters: () => process.stdout.write(`{"error": "not a reply"}\n\x1b[2J${Math.random()}`),
};

const handlers = {
  load: () => ({ options: ["shift", "log", "fault", "reply"] }),
  column: () => ({}),
  fit({ model, targets, classes, seed, options }) {
    faults[options.fault]?.(options);
    const y = decode(targets);
    const outputs = classes?.map((_, k) => mean(y.map((code) => Number(code === k))));
    fits.set(model, { options, outputs: outputs ?? [mean(y) + (options.shift ?? 0) * seed] });
    return {};
  },
  predict({ model, rows }) {
    const { options, outputs } = fits.get(model);
    return options.reply ?? { values: encode(decode(rows).flatMap(() => outputs)) };
  },
  drop: () => ({}),
};

const seen = [];
createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  mark ??= request.mark;
  seen.push({ pid: process.pid, do: request.do, id: request.model ?? request.id });
  const reply = handlers[request.do](request);
  const log = request.options?.log;
  if (log) writeFileSync(log, JSON.stringify(seen));
  console.log(`\n${mark}${JSON.stringify(reply)}`);
});

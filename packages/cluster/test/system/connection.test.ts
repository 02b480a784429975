import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { inspect } from "node:util";
import { startWorker } from "@bagwood/cluster";
import { expect, test } from "vitest";
import { gatedStudy, replicates } from "../gated-study.mjs";
import { createRig } from "../rig.ts";

const password = "open/sesame";
const withPassword = (scheme, port) =>
  `${scheme}://:${encodeURIComponent(password)}@127.0.0.1:${port}`;

/** The whole error as Node would print it, causes and fields included. */
const printed = (work) => work.then(expect.unreachable, (error) => inspect(error, { depth: null }));

test("rediss:// works with a password, and refuses a certificate that is not trusted", async (context) => {
  const rig = await createRig(context);
  const [cert, key] = [join(rig.folder, "cert.pem"), join(rig.folder, "key.pem")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "pipe" });
  await rig.redis(
    ...["--port", 0, "--tls-port", rig.port, "--tls-auth-clients", "no", "--requirepass", password],
    ...["--tls-cert-file", cert, "--tls-key-file", key],
  );
  const address = withPassword("rediss", rig.port);
  const env = { NODE_EXTRA_CA_CERTS: cert };
  const worker = await rig.worker({ address, env });
  const options = { log: rig.log, gate: rig.gate, freeFits: replicates };

  const submitter = rig.script("submitter.mjs", [address, JSON.stringify(options)], env);

  expect(await submitter.exited).toEqual([0, null]);
  expect(submitter.stdout).toBe(`${JSON.stringify(await gatedStudy(options))}\n`);
  expect(rig.fits()).toHaveLength(replicates);
  expect(worker.stderr + submitter.stderr).toBe("");
  expect(await printed(rig.cluster(address).executor.offers("tree"))).toMatch(/self.signed/);
});

test("a wrong or missing password is refused, and not shown", async (context) => {
  const rig = await createRig(context);
  await rig.redis("--requirepass", "another");
  const url = withPassword("redis", rig.port);

  for (const attempt of [
    () => rig.cluster(url).executor.offers("tree"),
    () => startWorker({ url, threads: 1 }),
  ]) {
    const output = await printed(attempt());
    expect(output).toContain(`Cannot use Redis at redis://127.0.0.1:${rig.port}: WRONGPASS`);
    expect(output).not.toContain("sesame");
  }
  expect(await printed(rig.cluster().executor.offers("tree"))).toContain("NOAUTH");
});

test("a server that is not there fails the call, which works once it is", async (context) => {
  const rig = await createRig(context);
  const { executor } = rig.cluster();
  await expect(executor.offers("tree")).rejects.toMatchObject({
    code: "executor-unavailable",
    message: expect.stringContaining(`Cannot use Redis at ${rig.url}: connect ECONNREFUSED`),
  });
  await rig.redis();
  expect(await executor.offers("tree")).toBe(true);
});

test("a server that never answers fails the call, and the program ends", async (context) => {
  const rig = await createRig(context);
  const silent = createServer((socket) => socket.on("error", () => {}).resume());
  await once(silent.listen(rig.port, "127.0.0.1"), "listening");
  context.onTestFinished(() => void silent.close());

  const submitter = rig.script("submitter.mjs", [withPassword("redis", rig.port), "{}"]);

  expect(await submitter.exited).toEqual([1, null]);
  expect(submitter.stderr).toContain("no answer in 5 seconds");
  expect(submitter.stderr).not.toContain("sesame");
});

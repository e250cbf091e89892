import { parseArgs } from "node:util";
import { startFakeModel } from "./server.ts";

const { values } = parseArgs({
  options: { port: { type: "string", default: "0" }, paced: { type: "boolean" } },
});
const { url } = await startFakeModel({ port: Number(values.port), paced: values.paced });
console.log(url);

import { cannotConvert } from "./model-folder.ts";

/** llama.cpp's name for a tensor. In `names`, `#` stands for the number of a layer. */
export function tensorName(stored: string, names: Record<string, string>): string {
  const [, module = "", part] = /^(.+)\.(weight|bias)$/.exec(stored) ?? [];
  const layer = /\d+/.exec(module)?.[0] ?? "";
  const name = names[module.replace(/\d+/, "#")];
  if (!name) throw cannotConvert(`it has a tensor that Practicum does not know, ${stored}`);
  return `${name.replace("#", layer)}.${part}`;
}

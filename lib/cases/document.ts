import { type ParseErrorCode, parse as parseJson, printParseErrorCode, visit } from "jsonc-parser";
import { isScalar, LineCounter, parseDocument, visit as visitYaml } from "yaml";
import { Problem } from "../problem.ts";

/** Parsers recurse, and no case is a tenth as deep. */
const MAX_DEPTH = 100;

/** More than 2,000 whole clients have. Millions of tiny values would take seconds and hundreds of megabytes. */
const MAX_VALUES = 300_000;

/** The YAML parser is far slower than the JSON one, and would hold up the server for seconds. */
const MAX_YAML_LENGTH = 200_000;

const REPEATED_FIELD = "this field's name is used twice in one object";

const JSON_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'expected a name or a text in straight double quotes (")',
  PropertyNameExpected: "expected a field's name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected: "expected the end of the file; put several clients in one [list], with commas between",
  UnexpectedEndOfString: "expected a closing quote on the same line; write a line break as \\n",
  InvalidEscapeCharacter: "expected a backslash to be written as \\\\",
  InvalidCharacter: "expected a tab or other control character to be written as an escape, such as \\t",
};

/** The data in a JSON or YAML text. */
export function readDocument(saved: string): unknown {
  // A case copied out of a chat comes in a Markdown fence. Its lines are left empty, so that line numbers hold.
  const text = saved.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
  return /^[[{/]/.test(text.trimStart()) ? readJson(text) : readYaml(text);
}

function syntaxProblem(format: string, line: number, column: number, fault: string): Problem {
  return new Problem("invalid_input", `Invalid ${format} at line ${line}, column ${column}: ${fault}.`);
}

function readJson(text: string): unknown {
  const options = { allowTrailingComma: true };
  const open: Set<string>[] = [];
  const refuse = (fault: string, line: number, column: number) => {
    throw syntaxProblem("JSON", line + 1, column + 1, fault);
  };
  let values = 0;
  const count = () => {
    if (++values <= MAX_VALUES) return;
    const limit = MAX_VALUES.toLocaleString("en");
    throw new Problem("invalid_input", `The file holds too many values: the limit is ${limit}.`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    count();
    if (open.push(new Set()) > MAX_DEPTH) refuse(`expected at most ${MAX_DEPTH} levels`, line, column);
  };
  const leave = () => open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onLiteralValue: count,
      onObjectEnd: leave,
      onArrayEnd: leave,
      // The parser would keep the last of two fields of one name, and lose the first in silence.
      onObjectProperty(name, _offset, _length, line, column) {
        if (open.at(-1)?.has(name)) refuse(REPEATED_FIELD, line, column);
        open.at(-1)?.add(name);
      },
      onError: (code: ParseErrorCode, _offset, _length, line, column) =>
        refuse(JSON_FAULTS[printParseErrorCode(code)] ?? "expected a well-formed value", line, column),
    },
    options,
  );
  return parseJson(text, [], options);
}

function readYaml(text: string): unknown {
  if (text.length > MAX_YAML_LENGTH) {
    const limit = MAX_YAML_LENGTH.toLocaleString("en");
    throw new Problem("invalid_input", `Expected JSON, or YAML of at most ${limit} characters.`);
  }
  const lineCounter = new LineCounter();
  const refuse = (fault: string, offset = 0) => {
    const { line, col } = lineCounter.linePos(offset);
    throw syntaxProblem("YAML", line, col, fault);
  };
  // The parser's own check for repeated keys takes quadratic time.
  const options = { lineCounter, uniqueKeys: false, prettyErrors: false, merge: true };
  const document = parseDocument(text.replaceAll(":\u00A0", ": "), { ...options, logLevel: "error" });
  const [error] = document.errors;
  if (error) refuse(error.message, error.pos[0]);
  visitYaml(document, {
    Map(_key, { items }) {
      const names = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (names.has(value)) refuse(REPEATED_FIELD, range?.[0]);
        names.add(value);
      }
    },
  });
  try {
    return document.toJS();
  } catch {
    throw new Problem("invalid_input", "Invalid YAML: an alias (*name) has no anchor, or is used too often.");
  }
}

// Calls a function of solution.js: `FUNCTION CASES ANSWERS`.
const fs = require("fs");
const vm = require("vm");

const NOTHING_TO_CALL = 97;
const [name, casesPath, answersPath] = process.argv.slice(2);

// Compiled as a function's body, so that a `const` at its top level can be returned too.
const body = `${fs.readFileSync("solution.js", "utf8")}
;return typeof ${name} === "function" ? ${name} : undefined;`;
const load = vm.compileFunction(body, ["require", "module", "exports"], { filename: "solution.js" });
const solutionModule = { exports: {} };
const solve = load(require, solutionModule, solutionModule.exports);
if (!solve) process.exit(NOTHING_TO_CALL);

for (const text of fs.readFileSync(casesPath, "utf8").split("\f").slice(0, -1)) {
  const answer = solve(...text.split("\n").map((line) => JSON.parse(line)));
  const isPlain = typeof answer !== "string" && typeof answer !== "object";
  fs.appendFileSync(answersPath, `${isPlain ? answer : JSON.stringify(answer)}\f`);
}

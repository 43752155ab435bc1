// ClashJS builds its players with a bundler, which allows what Node does not: `import` in any file, paths with no
// ending, names imported from CommonJS, and both styles at once. So `import` and `export` are rewritten as CommonJS,
// with every line left where it was.
"use strict";
const fs = require("node:fs");
const Module = require("node:module");
const { pathToFileURL } = require("node:url");

const IMPORT = /(?<=^|;)[ \t]*import\s*(?:([\w$\s,*]*?(?:\{[^}]*\})?)\s*from\s*)?(["'][^"'\n]+["'])/gm;
const EXPORT_LIST = /(?<=^|;)[ \t]*export\s*(\*|\{[^}]*\})(?:\s*from\s*(["'][^"'\n]+["']))?/gm;
const EXPORT_NAMED = /(?<=^|;)[ \t]*export\s+(default\s+)?((?:const|let|var|class|(?:async\s+)?function\*?)\s+([\w$]+))/gm;
const EXPORT_DEFAULT = /(?<=^|;)[ \t]*export\s+default\b/gm;

const ES_MODULE = 'Object.defineProperty(exports, "__esModule", { value: true });';
const defaultOf = (from) => `((m) => (m?.__esModule ? m.default : m))(require(${from}))`;
const getter = (name, value) => `Object.defineProperty(exports, "${name}", { enumerable: true, get: () => ${value} });`;

// "{ a, b as c }" gives [["a", "a"], ["b", "c"]].
function pairs(list) {
  const entries = list.replace(/\/\/.*|\/\*[^]*?\*\/|[{}]/g, "").split(",");
  return entries.map((entry) => entry.trim().split(/\s+as\s+/)).flatMap(([a, b = a]) => (a ? [[a, b]] : []));
}

function binding(name, from) {
  if (name === "default") return defaultOf(from);
  return name === "*" ? `require(${from})` : `require(${from}).${name}`;
}

function rewrite(source) {
  let heading = "";
  const inPlace = (make) => (whole, ...parts) => make(...parts) + "\n".repeat(whole.split("\n").length - 1);
  const imports = (clause = "", from) => {
    const named = clause.trim().replace(/^[\w$]+/, "default as $&");
    const bindings = pairs(named).map(([name, local]) => `var ${local} = ${binding(name, from)}`);
    return bindings.join(";") || `require(${from})`;
  };
  const exportList = (list, from) => {
    heading += ES_MODULE;
    if (list === "*") return `Object.assign(exports, (({ default: _, ...rest }) => rest)(require(${from})))`;
    return pairs(list).map(([name, outer]) => getter(outer, from ? binding(name, from) : name)).join("");
  };
  const exportNamed = (_whole, isDefault, declaration, name) => {
    heading += ES_MODULE + getter(isDefault ? "default" : name, name);
    return declaration;
  };
  const exportDefault = () => {
    heading += ES_MODULE;
    return "exports.default =";
  };
  const body = source
    .replace(IMPORT, inPlace(imports))
    .replace(EXPORT_LIST, inPlace(exportList))
    .replace(EXPORT_NAMED, exportNamed)
    .replace(EXPORT_DEFAULT, inPlace(exportDefault));
  return heading + body;
}

function syntaxErrorIn(source, file) {
  try {
    require("node:vm").compileFunction(source, ["exports", "require", "module"], { filename: file });
  } catch (error) {
    return error;
  }
}

function compile(module, file) {
  let source = fs.readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  if (syntaxErrorIn(source, file)) {
    const error = syntaxErrorIn((source = rewrite(source)), file);
    if (error) throw error;
  }
  module._compile(source, file);
}

// What cannot be rewritten, such as `await` at the top, is left to Node's own loader.
async function loadModule(file) {
  for (const ending of [".js", ".cjs", ".mjs"]) Module._extensions[ending] = compile;
  try {
    return require(file);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return import(pathToFileURL(file)).catch(() => Promise.reject(error));
  }
}

module.exports = { loadModule };

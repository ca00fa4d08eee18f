// Asks the type checker which of the names in src/ are Foundry's.
import { resolve } from "node:path";
import * as ast from "typescript/ast";
import { API } from "typescript/sync";

const isFoundrys = (symbol) => symbol?.declarations.some(({ path }) => path.includes("foundry-vtt-types"));
const isOverride = ({ modifiers }) => modifiers?.some(({ kind }) => kind === ast.SyntaxKind.OverrideKeyword);

/** The members that a file reads with a dot, takes apart or overrides. */
function membersIn(file, checker) {
  const [dotted, others] = [[], []];
  const memberOf = (holder, { text }) =>
    checker.getPropertyOfType(checker.getNonNullableType(checker.getTypeAtLocation(holder)), text);
  (function visit(node) {
    if (ast.isPropertyAccessExpression(node)) dotted.push(node.name);
    else if (ast.isBindingElement(node) && ast.isObjectBindingPattern(node.parent))
      others.push(memberOf(node.parent, node.propertyName ?? node.name));
    else if (isOverride(node)) {
      const [base] = node.parent.heritageClauses[0].types;
      others.push(memberOf(base, node.name) ?? memberOf(base.expression, node.name));
    }
    node.forEachChild(visit);
  })(file);
  return [...checker.getSymbolAtLocation(dotted), ...others].filter(isFoundrys).map(({ name }) => name);
}

export function foundryMembers() {
  const api = new API({ cwd: resolve(".") });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: ["tsconfig.json"] }).getProjects();
    const paths = program.getSourceFileNames().filter((path) => /\/src\/(?!rules)/.test(path));
    const ours = paths.filter((path) => !path.includes("node_modules"));
    return [...new Set(ours.flatMap((path) => membersIn(program.getSourceFile(path), checker)))];
  } finally {
    api.close();
  }
}

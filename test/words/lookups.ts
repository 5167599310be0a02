import { SyntaxKind } from 'typescript/ast';
import { openProject, stringsOf } from '../support/compiler.ts';

// Which messages the code asks for, by the compiler's account. It knows the catalogue behind each `t`, and what
// can stand in the holes of a key such as `event.${type}`.

const literally = (text) => text.replace(/[^\w-]/g, '\\$&');
const isText = ({ kind }) =>
  kind === SyntaxKind.StringLiteral || kind === SyntaxKind.NoSubstitutionTemplateLiteral;

/** The name of the catalogue behind an expression, if it is a translator. */
function catalogueOf(checker, node) {
  const type = checker.getTypeAtLocation(node);
  if (type?.getSymbol()?.name !== 'Translator') return undefined;
  return stringsOf(checker.getTypeArguments(type)[1])?.[0];
}

/** The keys that an expression can be, as a regular expression. What no type pins down is a capturing group. */
function patternOf(checker, node) {
  if (isText(node)) return literally(node.text);
  if (node.kind === SyntaxKind.ConditionalExpression)
    return `(?:${patternOf(checker, node.whenTrue)}|${patternOf(checker, node.whenFalse)})`;
  if (node.kind === SyntaxKind.TemplateExpression) {
    const holes = node.templateSpans.map(
      ({ expression, literal }) => patternOf(checker, expression) + literally(literal.text),
    );
    return literally(node.head.text) + holes.join('');
  }
  const strings = stringsOf(checker.getTypeAtLocation(node));
  return strings ? `(?:${strings.map(literally).join('|')})` : '(.+)';
}

function lookupIn(checker, { expression: callee, arguments: [key] }) {
  const isFind = callee.kind === SyntaxKind.PropertyAccessExpression && callee.name.text === 'find';
  const catalogue = key && catalogueOf(checker, isFind ? callee.expression : callee);
  if (!catalogue) return undefined;
  // A variable may be typed as any key at all, which would vouch for the whole catalogue.
  const isSpelled =
    isText(key) ||
    key.kind === SyntaxKind.TemplateExpression ||
    key.kind === SyntaxKind.ConditionalExpression;
  const pattern = patternOf(checker, key);
  return {
    catalogue,
    text: key.getText(),
    pattern: new RegExp(isSpelled ? `^${pattern}$` : `^(${pattern})$`),
  };
}

/** A string or a property's name that the running code has: one that stands only in a type does not count. */
function wordIn(node) {
  if (isText(node)) return node.parent.kind === SyntaxKind.LiteralType ? undefined : node.text;
  const isProperty =
    node.kind === SyntaxKind.PropertyAssignment || node.kind === SyntaxKind.ShorthandPropertyAssignment;
  // As a flag too, which is how a limit's name becomes a reason.
  return isProperty ? node.name.text?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) : undefined;
}

/** Every call of a translator in these projects, tests aside, and every word that their code spells out. */
export function findLookups(configs) {
  const lookups = [];
  const words = new Set();
  for (const config of configs) {
    const { program, checker } = openProject(config);
    const visit = (node) => {
      words.add(wordIn(node));
      if (node.kind === SyntaxKind.CallExpression) lookups.push(lookupIn(checker, node));
      node.forEachChild(visit);
    };
    for (const file of program.getRootFileNames())
      if (!/(\/languages\/\w+\/[\w-]+|\.test|\.test-kit)\.ts$/.test(file)) visit(program.getSourceFile(file));
  }
  return { lookups: lookups.filter(Boolean), words };
}
